//! The reasoning from clues to facts, as a chain of steps that a person can check.
//!
//! Nothing is deduced by rule of thumb: a fact follows from some clues if every code that fits them has it. What makes a
//! step easy is how little of its clues it needs, so the search tries one side of one clue first, such as its strikes.

mod elimination;
mod fact;
mod reasoner;
#[cfg(test)]
mod tests;

pub use elimination::Elimination;
pub use fact::{Fact, Facts};

use super::{Clue, Rules};
use reasoner::Reasoner;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Indices, from 0.
    pub clues: Vec<usize>,
    pub pattern: Pattern,
    /// The earlier facts that the pattern needs, and what it shows.
    pub premises: Facts,
    pub conclusion: Facts,
    pub then: Vec<Elimination>,
    /// The same two for the whole step, eliminations included. No clue or fact can be left out.
    pub using: Facts,
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pattern {
    Nothing,
    /// Only how many of the guess's digits are in matters.
    Hits,
    Strikes,
    NoBalls,
    /// Two guesses hold more than the secret has, so they must share these.
    Overlap(Vec<u8>),
    /// Guesses with no digit in common hold the whole secret between them.
    Covered,
    /// Counting across clues leaves these choices among their digits.
    Choices(Vec<Vec<u8>>),
    /// The shapes that still fit. `None` is a digit that the step does not name.
    Cases(Vec<Vec<Option<u8>>>),
}

/// Together the steps imply every fact that the clues force. There are none if no code fits.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    let Some(mut reasoner) = Reasoner::new(rules, clues) else {
        return Vec::new();
    };
    std::iter::from_fn(|| reasoner.next_step()).collect()
}

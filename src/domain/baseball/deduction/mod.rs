//! The reasoning from clues to facts, as a chain of steps that a person can check.
//!
//! Nothing is deduced by rule of thumb: a fact follows from some clues if every code that fits them has it. What makes a
//! step easy is how little of its clues it needs, so the search tries one side of one clue first, such as its strikes.

mod elimination;
mod fact;
mod reasoner;
mod step;
#[cfg(test)]
mod tests;

pub use elimination::Elimination;
pub use fact::{Fact, Facts};
pub use step::{Argument, Step};

use super::{Clue, Rules};
use reasoner::Reasoner;

/// Together the steps imply every fact that the clues force. There are none if no code fits.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    let Some(mut reasoner) = Reasoner::new(rules, clues) else {
        return Vec::new();
    };
    std::iter::from_fn(|| reasoner.next_step()).collect()
}

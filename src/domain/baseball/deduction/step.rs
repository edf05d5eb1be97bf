//! One step of a deduction: what it starts from, how it argues, and what it shows.

use super::{Elimination, Facts};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// Indices, from 0.
    pub clues: Vec<usize>,
    pub argument: Argument,
    /// The earlier facts that the argument needs, and what it shows.
    pub premises: Facts,
    pub conclusion: Facts,
    pub then: Vec<Elimination>,
    /// The same two for the whole step, eliminations included. No clue or fact can be left out.
    pub using: Facts,
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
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

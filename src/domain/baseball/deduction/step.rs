//! One step of a deduction: what it starts from, how it argues, and what it shows.

use super::{Elimination, Facts};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The clues that the step uses, as indices into the game's clues.
    pub clues: Vec<usize>,
    pub argument: Argument,
    /// The facts from earlier steps that the argument needs.
    pub premises: Facts,
    /// The facts that the argument shows.
    pub conclusion: Facts,
    /// What follows from the conclusion by elimination, in order.
    pub then: Vec<Elimination>,
    /// The earlier facts that the whole step needs, eliminations included. None of them, and no clue, can be left out.
    pub using: Facts,
    /// Everything that the whole step shows, eliminations included.
    pub facts: Facts,
}

/// How a step gets from its clues to its conclusion. Each kind is worded in its own way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The guess scored Nothing, so all its digits are out.
    Nothing,
    /// The step uses only the number of the guess's digits that are in the secret.
    Hits,
    /// The step uses only the number of strikes.
    Strikes,
    /// The guess had no ball, so each of its digits is either in that very place or out.
    NoBalls,
    /// The hits of two guesses add up to more digits than the secret has, so these digits must count in both.
    Overlap(Vec<u8>),
    /// Guesses with no digit in common hold the whole secret between them.
    Covered,
    /// Counting the hits of several clues leaves only these sets of digits.
    Choices(Vec<Vec<u8>>),
    /// Only codes of these shapes still fit. `None` stands for some digit that the step does not name.
    Cases(Vec<Vec<Option<u8>>>),
}

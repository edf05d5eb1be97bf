//! The reasoning from clues to facts, as a chain of steps that a person can check.
//!
//! Nothing is deduced by rule of thumb: a fact follows from some clues if every code that fits them has it. The less of
//! its clues a step needs, the easier it is, so the search starts with one aspect of one clue, such as its strikes.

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

/// Returns steps that together imply every fact that the clues force. There are none if no code fits the clues.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    let Some(mut reasoner) = Reasoner::new(rules, clues) else {
        return Vec::new();
    };
    std::iter::from_fn(|| reasoner.next_step()).collect()
}

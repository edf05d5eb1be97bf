//! The reasoning from clues to facts, as steps that a person could say aloud.
//!
//! A step is a proof by a named technique, put together from the demands of its clues. Trying every code only decides
//! what is worth proving, and checks that a step has no grounds to spare.

mod chain;
mod contradiction;
mod demand;
mod fact;
mod possibilities;
mod prover;
mod reasoner;
mod step;
mod technique;
#[cfg(test)]
mod tests;

pub use chain::Link;
pub use contradiction::refute;
pub use demand::Reason;
pub use fact::{Fact, Facts};
pub use possibilities::Possibilities;
pub use step::{Argument, Step};
pub use technique::Technique;

use super::{Clue, Rules};
use reasoner::Reasoner;

/// With more clues than this, those that rule no code out are passed over, because every three clues are compared.
const MOST_CLUES: usize = 20;

/// Returns steps that together imply every fact that the clues force. There are none if no code fits the clues.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    explain_from(rules, clues, Facts::default(), Facts::ALL)
}

/// Returns steps that lead from what is `noted` to as much of `wanted` as the clues force. A note that they do not
/// force is ignored.
pub fn explain_from(rules: Rules, clues: &[Clue], noted: Facts, wanted: Facts) -> Vec<Step> {
    let telling = match clues.len() {
        ..=MOST_CLUES => (0..clues.len()).collect(),
        _ => Possibilities::new(rules).telling(clues),
    };
    Reasoner::new(rules, clues, &telling, noted).map_or_else(Vec::new, |reasoner| reasoner.steps_to(wanted))
}

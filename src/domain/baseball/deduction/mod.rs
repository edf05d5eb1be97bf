//! The reasoning from clues to facts, as steps that a person could say aloud.
//!
//! A step is a proof by a named technique, put together from the demands of its clues. Trying every code only decides
//! what is worth proving, and checks that a step has no grounds to spare.

mod chain;
mod contradiction;
mod demand;
mod fact;
mod line;
mod possibilities;
mod prover;
mod reasoner;
mod step;
mod technique;
#[cfg(test)]
mod tests;
pub mod width;

pub use chain::Link;
pub use contradiction::refute;
pub use demand::Reason;
pub use fact::{Fact, Facts};
pub use line::follow;
pub use possibilities::Possibilities;
pub use step::{Argument, Step};
pub use technique::Technique;

use super::{Clue, Rules};
use reasoner::{Reasoner, Taste};

/// With more clues than this, those that rule no code out are passed over, because every three clues are compared.
const MOST_CLUES: usize = 20;

/// Returns steps that together imply every fact that the clues force. There are none if no code fits the clues.
pub fn explain(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    steps(rules, clues, Facts::default(), Facts::ALL, Taste::FewSteps)
}

/// Like `explain`, but a place is crossed off only where a clue says so outright or a later step needs it. The rest of
/// those steps are true, and of little use to a player.
pub fn explain_briefly(rules: Rules, clues: &[Clue]) -> Vec<Step> {
    let wanted = Facts::ALL.only(Fact::is_firm) | outright(clues);
    steps(rules, clues, Facts::default(), wanted, Taste::FewSteps)
}

/// Returns what the clues say with no reasoning: a Nothing rules its digits out, and a guess without strikes rules each
/// of them out of its place.
pub fn outright(clues: &[Clue]) -> Facts {
    let mut facts = Facts::default();
    for clue in clues.iter().filter(|clue| clue.score.strikes == 0) {
        for (place, &digit) in clue.guess.digits().iter().enumerate() {
            let is_nothing = clue.score.balls == 0;
            facts = facts
                | Facts::from(if is_nothing {
                    Fact::Out(digit)
                } else {
                    Fact::NotAt(digit, place)
                });
        }
    }
    facts
}

/// Returns the easiest steps that lead from what is `noted` to as much of `wanted` as the clues force. A note that they
/// do not force is ignored.
pub fn explain_from(rules: Rules, clues: &[Clue], noted: Facts, wanted: Facts) -> Vec<Step> {
    steps(rules, clues, noted, wanted, Taste::EasySteps)
}

fn steps(rules: Rules, clues: &[Clue], noted: Facts, wanted: Facts, taste: Taste) -> Vec<Step> {
    let telling = match clues.len() {
        ..=MOST_CLUES => (0..clues.len()).collect(),
        _ => Possibilities::new(rules).telling(clues),
    };
    Reasoner::new(rules, clues, &telling, noted).map_or_else(Vec::new, |reasoner| reasoner.steps_to(wanted, taste))
}

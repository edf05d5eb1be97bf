//! What the coach points at.

use crate::domain::baseball::deduction::{Facts, Step, outright};
use crate::domain::baseball::{Clue, Nudge};

#[derive(Clone, Default)]
pub struct Spotlight {
    /// Indices into the clues on the board.
    pub clues: Vec<usize>,
    /// These light up within those clues.
    pub digits: Vec<u8>,
    /// The cells of the memo in which these are marked light up.
    pub facts: Facts,
    /// The earlier marks that the step leans on.
    pub grounds: Facts,
}

impl Spotlight {
    pub fn on_step(step: &Step, clues: &[Clue]) -> Self {
        // A mark that a clue made by itself is no use to the player without that clue.
        let is_leant_on = |index: &usize| {
            !(outright(&clues[*index..=*index]) & step.grounds)
                .only(|fact| !fact.is_firm())
                .is_empty()
        };
        Self {
            clues: (0..clues.len())
                .filter(|index| step.clues.contains(index) || is_leant_on(index))
                .collect(),
            grounds: step.grounds,
            digits: (0..10).filter(|&digit| step.is_about(digit, clues)).collect(),
            facts: step.facts,
        }
    }

    /// Shows no more than the hint has told.
    pub fn on_nudge(nudge: &Nudge, clues: &[Clue]) -> Self {
        match nudge {
            Nudge::Where { step, bookkeeping } => Self {
                clues: step.clues.clone(),
                facts: marks_of(bookkeeping),
                ..Self::default()
            },
            Nudge::Bookkeeping(steps) => Self {
                facts: marks_of(steps),
                ..Self::default()
            },
            Nudge::Technique(step) => Self {
                grounds: step.grounds,
                clues: step.clues.clone(),
                ..Self::default()
            },
            Nudge::Step(step) | Nudge::Line(step) => Self::on_step(step, clues),
            Nudge::WrongMark { mark, steps } => Self {
                facts: (*mark).into(),
                ..if let [step] = &steps[..] {
                    Self::on_step(step, clues)
                } else {
                    Self::default()
                }
            },
        }
    }
}

fn marks_of(steps: &[Step]) -> Facts {
    steps.iter().flat_map(|step| step.facts.iter()).collect()
}

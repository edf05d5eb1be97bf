//! What the coach points at.

use crate::domain::baseball::deduction::{Facts, Step};
use crate::domain::baseball::{Clue, Nudge};

#[derive(Clone, Default)]
pub struct Spotlight {
    /// Indices into the clues on the board.
    pub clues: Vec<usize>,
    /// These light up within those clues.
    pub digits: Vec<u8>,
    /// The cells of the memo in which these are marked light up.
    pub facts: Facts,
}

impl Spotlight {
    pub fn on_step(step: &Step, clues: &[Clue]) -> Self {
        Self {
            clues: step.clues.clone(),
            digits: (0..10).filter(|&digit| step.is_about(digit, clues)).collect(),
            facts: step.facts,
        }
    }

    /// Shows no more than the hint has told.
    pub fn on_nudge(nudge: &Nudge, clues: &[Clue]) -> Self {
        match nudge {
            Nudge::Where(step) | Nudge::Technique(step) => Self {
                clues: step.clues.clone(),
                ..Self::default()
            },
            Nudge::Step(step) => Self::on_step(step, clues),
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

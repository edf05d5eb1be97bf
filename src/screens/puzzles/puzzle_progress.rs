//! How a player is getting on with puzzles.

use crate::domain::baseball::deduction::Technique;
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::baseball::puzzle::rating::{self, Rating};

#[derive(Default)]
pub struct PuzzleProgress {
    pub rating: Rating,
    /// In how many puzzles each technique needed a hint, the most first.
    pub help_needed: Vec<(Technique, usize)>,
}

impl PuzzleProgress {
    pub fn of<'a>(attempts: impl IntoIterator<Item = &'a Attempt> + Clone) -> Self {
        Self {
            rating: Rating::of(attempts.clone()),
            help_needed: rating::help_needed(attempts),
        }
    }
}

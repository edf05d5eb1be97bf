//! Work for the solver, which is too slow to do between two frames.

use crate::domain::baseball::{Clue, Code, Rules};
use crate::domain::solver::{self, Advice, Par, Review, Search};

/// Its answer comes back with it, so a stale one is dropped by comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolverTask {
    pub rules: Rules,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// For clues that some code fits.
    Advice(Vec<Clue>),
    Review {
        secret: Code,
        guesses: Vec<Code>,
    },
    Par,
}

pub enum SolverAnswer {
    Advice(Advice),
    Review(Review),
    Par(Par),
}

impl SolverTask {
    pub fn answer(&self, search: &Search) -> SolverAnswer {
        match &self.topic {
            Topic::Advice(clues) => {
                let candidates = solver::candidates(self.rules, clues);
                SolverAnswer::Advice(solver::advise(search, &candidates))
            }
            Topic::Review { secret, guesses } => SolverAnswer::Review(solver::review(search, *secret, guesses)),
            Topic::Par => SolverAnswer::Par(solver::par(search)),
        }
    }
}

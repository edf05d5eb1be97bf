//! Work for the solver, which is too slow to do between two frames.

use crate::domain::baseball::duel::ComputerTurn;
use crate::domain::baseball::progress::Loss;
use crate::domain::baseball::puzzle::{Deal, Puzzle};
use crate::domain::baseball::{Clue, Code, Game, Rules};
use crate::domain::solver::{self, Advice, Review, Search};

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
    Review(Box<Game>),
    /// What each game lost in all.
    Losses(Vec<Game>),
    Turn(ComputerTurn),
    Puzzle(Deal),
    /// The positions in these games at which the number was missed.
    Missed(Vec<Game>),
}

pub enum SolverAnswer {
    Advice(Advice),
    Review(Review),
    Losses(Vec<Loss>),
    Turn(Code),
    Puzzle(Option<Puzzle>),
    Missed(Vec<(Deal, Puzzle)>),
}

impl SolverTask {
    /// For a topic that brings its own rules, and needs no search.
    pub fn without_search(topic: Topic) -> Self {
        Self {
            rules: Rules::CLASSIC,
            topic,
        }
    }

    pub fn answer(&self, search: &Search) -> SolverAnswer {
        let review = |game: &Game| solver::review(search, game.secret, &game.guesses);
        match &self.topic {
            Topic::Advice(clues) => {
                let candidates = solver::candidates(self.rules, clues);
                SolverAnswer::Advice(solver::advise(search, &candidates))
            }
            Topic::Review(game) => SolverAnswer::Review(review(game)),
            Topic::Losses(games) => SolverAnswer::Losses(games.iter().map(|game| Loss::of(&review(game))).collect()),
            Topic::Turn(turn) => SolverAnswer::Turn(turn.guess(search)),
            Topic::Puzzle(deal) => SolverAnswer::Puzzle(deal.make()),
            Topic::Missed(games) => SolverAnswer::Missed(games.iter().filter_map(Deal::missed_in).collect()),
        }
    }
}

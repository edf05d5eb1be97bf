//! The statistics of one rule set, whose games are rated a few at a time.

use crate::app::SolverTask;
use crate::app::solver_task::Topic;
use crate::domain::baseball::progress::{Loss, Rated};
use crate::domain::baseball::{Game, Rules, Statistics};
use crate::screens::Context;

pub struct Summary {
    pub rules: Rules,
    pub statistics: Statistics,
    /// The latest scored wins, oldest first.
    pub trend: Vec<Rated>,
}

impl Summary {
    /// The games to rate next: the newest, and few enough for the solver's time limit.
    fn unrated(&self) -> Vec<usize> {
        let batch = if self.rules.digits() == 3 { 20 } else { 1 };
        let unrated = (0..self.trend.len())
            .rev()
            .filter(|&index| self.trend[index].loss.is_none());
        unrated.take(batch).collect()
    }

    pub(super) fn task(&self) -> Option<SolverTask> {
        let games: Vec<Game> = self
            .unrated()
            .into_iter()
            .map(|index| self.trend[index].game.clone())
            .collect();
        (!games.is_empty()).then_some(SolverTask {
            rules: self.rules,
            topic: Topic::Losses(games),
        })
    }

    pub(super) fn rate(&mut self, losses: Vec<Loss>, context: &mut Context) {
        let mut rated = Vec::new();
        for (index, loss) in self.unrated().into_iter().zip(losses) {
            self.trend[index].loss = Some(loss);
            rated.push(self.trend[index].clone());
        }
        context.store.keep_losses(&rated);
    }
}

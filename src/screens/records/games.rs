//! The games of one rule set at a time, with the statistics of each rule set.

use super::summary::Summary;
use crate::app::keys::Direction;
use crate::domain::baseball::{Game, Rules};
use crate::store::{Listing, Store};

/// How many of the latest scored wins show progress.
const TREND: usize = 60;

#[derive(Default)]
pub struct Games {
    /// Newest first.
    pub list: Listing<Game>,
    pub summaries: Vec<Summary>,
    /// With `None`, the rules of the newest game are shown.
    pub(super) rules: Option<Rules>,
}

impl Games {
    pub(super) fn read(&mut self, count: usize, store: &mut Store) {
        self.list = store.latest_games(self.rules, count);
        // The last game under those rules may have been deleted.
        if self.list.records.is_empty() && self.rules.is_some() {
            self.list = store.latest_games(None, count);
        }
        self.rules = self.list.records.first().map(|game| game.record.rules);

        // The tally knows of games beyond the rows that were read.
        let tally = store.tally();
        let statistics = self.rules.and_then(|rules| tally.by_rules.get(&rules));
        let total = statistics.map_or(0, |statistics| statistics.games);
        self.list.unread = total.saturating_sub(self.list.records.len() + self.list.damaged);

        let mut trends = store.trends(&tally, TREND);
        self.summaries.clear();
        for (rules, statistics) in tally.by_rules {
            self.summaries.push(Summary {
                rules,
                statistics,
                trend: trends.remove(&rules).unwrap_or_default(),
            });
        }
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summaries.get(self.shown())
    }

    pub(super) fn summary_mut(&mut self) -> Option<&mut Summary> {
        let shown = self.shown();
        self.summaries.get_mut(shown)
    }

    pub(super) fn turn_to_other_rules(&mut self, turn: Direction) {
        self.rules = Some(self.summaries[turn.from(self.shown(), self.summaries.len())].rules);
    }

    fn shown(&self) -> usize {
        let shown = self
            .summaries
            .iter()
            .position(|summary| Some(summary.rules) == self.rules);
        shown.unwrap_or(0)
    }
}

//! What each tab asks the store for, and what it makes of the answer.

use std::mem::take;

use super::{READ_AHEAD, Records, Tab};
use crate::app::controls::summary::Summary;
use crate::app::controls::teams::Teams;
use crate::app::{Context, Found, Lookup};

/// How many of the latest scored wins show progress.
const TREND: usize = 60;

impl Records {
    pub(in crate::app) fn first_lookups() -> Vec<Lookup> {
        vec![
            Lookup::LatestGames(None, 2 * READ_AHEAD),
            Lookup::Tally,
            Lookup::Trends(TREND),
            Lookup::Zone,
        ]
    }

    /// What the open tab shows. Reading twice as far each time keeps a long scroll linear.
    pub(in crate::app) fn lookups(&self) -> Vec<Lookup> {
        let count = 2 * (self.selected + READ_AHEAD);
        match self.tab {
            Tab::Games => vec![
                Lookup::LatestGames(self.shown_rules, count),
                Lookup::Tally,
                Lookup::Trends(TREND),
            ],
            Tab::Races => vec![Lookup::LatestRaces(count)],
            Tab::Duels => vec![Lookup::Duels],
            Tab::Teams => vec![Lookup::Teams],
        }
    }

    pub(super) fn receive(&mut self, mut found: Found, context: &mut Context) {
        let numbers: Vec<i64> = match self.tab {
            Tab::Games => {
                self.games = found.games;
                // The tally knows of damage beyond the rows that were read.
                self.games.damaged = self.games.damaged.max(found.tally.damaged);
                let asked = take(&mut self.shown_rules);
                self.shown_rules = self.games.records.first().map(|game| game.record.rules);
                let statistics = self.shown_rules.and_then(|rules| found.tally.by_rules.get(&rules));
                self.games.unread = statistics
                    .map_or(0, |statistics| statistics.games)
                    .saturating_sub(self.rows());
                // The last game under those rules has gone.
                if asked.is_some() && self.shown_rules.is_none() {
                    context.load(self.lookups());
                }
                let known = take(&mut self.summaries);
                for (rules, statistics) in found.tally.by_rules {
                    self.summaries.push(Summary {
                        rules,
                        statistics,
                        trend: found.trends.remove(&rules).unwrap_or_default(),
                        par: known
                            .iter()
                            .find(|known| known.rules == rules)
                            .and_then(|known| known.par),
                    });
                }
                self.games.records.iter().map(|game| game.number).collect()
            }
            Tab::Races => {
                self.races = found.races;
                self.races.records.iter().map(|race| race.number).collect()
            }
            Tab::Duels => {
                self.duels = found.duels;
                self.duels.records.reverse();
                self.duels.records.iter().map(|duel| duel.number).collect()
            }
            Tab::Teams => {
                self.teams = Teams::new(found, context.now);
                self.shown_tally = 0;
                Vec::new()
            }
        };
        let awaited = self.awaited.take();
        let restored = numbers.iter().position(|&number| Some(number) == awaited);
        self.selected = restored.unwrap_or(self.selected).min(numbers.len().saturating_sub(1));
        self.can_undo = !context.deleted.is_empty();
    }
}

//! The saved teams, with their tallies as of this month.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::app::{Found, Now};
use crate::domain::racing::{Ledger, Name, PickCount, Team};
use crate::records::Fault;

#[derive(Default)]
pub struct Teams {
    pub ledger: Ledger,
    pub damaged: usize,
    pub fault: Option<Fault>,
    month_start: Option<Timestamp>,
}

impl Teams {
    pub(in crate::app) fn new(found: Found, now: Now) -> Self {
        let first_day = found.zone().to_timestamp(found.date_at(now).first_of_month().into());
        Self {
            ledger: found.teams.ledger,
            damaged: found.teams.damaged,
            fault: found.teams.fault,
            month_start: first_day.ok(),
        }
    }

    pub fn put(&mut self, team: Team) {
        let teams = &mut self.ledger.teams;
        teams.retain(|known| known.name != team.name);
        teams.push(team);
        teams.sort_by(|a, b| a.name.cmp(&b.name));
    }

    pub fn named(&self, name: &Name) -> Option<&Team> {
        self.ledger.teams.iter().find(|team| team.name == *name)
    }

    /// In the order of the members. With no title, every draw counts.
    pub fn picks(&self, team: &Team, title: Option<&Name>) -> Vec<PickCount> {
        self.ledger.picks(team, title, self.month_start)
    }

    pub fn most_picked_first(&self, team: &Team, title: Option<&Name>) -> Vec<PickCount> {
        let mut picks = self.picks(team, title);
        picks.sort_by_key(|picks| Reverse((picks.ever, picks.lately)));
        picks
    }

    /// Each team as a whole, then by title where that tells more.
    pub fn tallies(&self) -> Vec<(&Team, Option<&Name>)> {
        let mut tallies = Vec::new();
        for team in &self.ledger.teams {
            let mut titles = self.ledger.titles(&team.name);
            if titles.len() != 1 {
                titles.retain(Option::is_some);
                titles.insert(0, None);
            }
            tallies.extend(titles.into_iter().map(|title| (team, title)));
        }
        tallies
    }
}

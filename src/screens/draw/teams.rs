//! The saved teams, with their tallies as of this month.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::domain::racing::{Ledger, Name, PickCount, Team};
use crate::screens::Context;
use crate::store::{Fault, SavedTeams};

#[derive(Default)]
pub struct Teams {
    /// Out of `ui`'s reach, because walking a team's draws is too slow to do on every frame.
    pub ledger: Ledger,
    pub damaged: usize,
    pub fault: Option<Fault>,
    month_start: Option<Timestamp>,
}

impl Teams {
    pub fn read(context: &mut Context) -> Self {
        let SavedTeams { ledger, damaged, fault } = context.store.teams();
        let mut month_start = None;
        if !ledger.teams.is_empty() {
            let first_day = context.today().first_of_month();
            month_start = context.zone().to_timestamp(first_day.into()).ok();
        }
        Self {
            ledger,
            damaged,
            fault,
            month_start,
        }
    }

    /// In the order of their names.
    pub fn all(&self) -> &[Team] {
        &self.ledger.teams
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
}

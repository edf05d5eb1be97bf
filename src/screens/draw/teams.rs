//! A team's tally as of this month.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::domain::racing::{Ledger, Name, PickCount, Team};
use crate::screens::Context;

pub struct TeamTally {
    pub ledger: Ledger,
    month_start: Option<Timestamp>,
}

impl TeamTally {
    pub fn read(team: &Team, context: &mut Context) -> Self {
        let first_day = context.today().first_of_month();
        Self {
            ledger: context.store.ledger(team),
            month_start: context.zone().to_timestamp(first_day.into()).ok(),
        }
    }

    /// In the order of the members. With no title, every draw counts.
    pub fn picks(&self, title: Option<&Name>) -> Vec<PickCount> {
        self.ledger.picks(title, self.month_start)
    }

    pub fn most_picked_first(&self, title: Option<&Name>) -> Vec<PickCount> {
        let mut picks = self.picks(title);
        picks.sort_by_key(|picks| Reverse((picks.ever, picks.lately)));
        picks
    }
}

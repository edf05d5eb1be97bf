//! Deciding a race and keeping it.

use jiff::Timestamp;

use super::rows::Numbering;
use super::{Store, races, teams};
use crate::domain::racing::{Race, RaceSetup};
use crate::records::Change;

impl Store {
    /// A draw without repeats depends on the draws before it, so it is read, decided and written in one transaction.
    /// The clock is read inside it too, which keeps the draws' dates in the order that they were decided.
    pub fn run_race(&mut self, id: i64, entry: &RaceSetup, now: impl Fn() -> Timestamp) -> Race {
        let mut entry = entry.clone();
        if entry.purpose.cycle.is_some() {
            let written = self.write(|connection| {
                let race = Race::run(id, teams::read(connection)?.ledger.without_repeats(&entry), now());
                races::merge(connection, &race.record, Numbering::Next)?;
                Ok(race)
            });
            match written {
                Ok(race) => return race,
                // The draw goes ahead on what can be read, and waits to be saved like any other.
                Err(_) => entry = self.teams().ledger.without_repeats(&entry),
            }
        }
        let race = Race::run(id, entry, now());
        self.stage(Change::Race(race.record.clone()));
        race
    }
}

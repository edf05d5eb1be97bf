//! Deciding a race and keeping it.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::rows::{self, Numbering};
use super::{Store, error, races, teams};
use crate::domain::racing::{Evening, Race, RaceRecord, RaceSetup, Try};
use crate::records::Change;

/// Leaves out of the draw whoever has had their turn, or has won a prize that evening. A sealed draw was narrowed
/// before it was sealed, and must stay as it is.
fn narrowed(connection: &Connection, setup: &RaceSetup) -> error::Result<RaceSetup> {
    let purpose = &setup.purpose;
    Ok(match (purpose.cycle, purpose.evening) {
        _ if purpose.sealed.is_some() => setup.clone(),
        (_, Some(id)) => races::evening(connection, id)?.without_winners(setup),
        (Some(_), None) => teams::read(connection)?.ledger.without_repeats(setup),
        (None, None) => setup.clone(),
    })
}

/// The draw as it is stored now, with that winner struck.
fn struck(connection: &Connection, draw: &RaceRecord, car: usize) -> error::Result<Option<RaceRecord>> {
    let evening = races::evening(connection, draw.evening())?;
    let index = evening.prizes.iter().position(|prize| prize.id == draw.id);
    // Only strikes from this prize on mean that someone is absent. Those struck before it may have come back.
    let since = Evening {
        prizes: evening.prizes[index.unwrap_or(0)..].to_vec(),
    };
    let stored = index.map_or(draw, |index| &evening.prizes[index]);
    Ok(stored.striking(car, &evening.winners(), &since.struck()))
}

impl Store {
    /// Who races can depend on the draws before, so that is read, decided and written in one transaction. The clock is
    /// read inside it too, which keeps the draws' dates in the order that they were decided.
    pub fn run_race(&mut self, id: i64, setup: &RaceSetup, now: impl Fn() -> Timestamp) -> Race {
        let mut setup = setup.clone();
        if setup.purpose.cycle.is_some() || setup.purpose.evening.is_some() {
            let written = self.write(|connection| {
                let race = Race::run(id, narrowed(connection, &setup)?, now());
                races::merge(connection, &race.record, Numbering::Next)?;
                Ok(race)
            });
            match written {
                Ok(race) => return race,
                // The draw goes ahead on what can be read, and waits to be saved like any other.
                Err(_) => setup = self.narrowed(&setup),
            }
        }
        let race = Race::run(id, setup, now());
        self.stage(Change::Race(race.record.clone()));
        race
    }

    /// Returns the draw among those who would race if it were held now.
    pub fn narrowed(&mut self, setup: &RaceSetup) -> RaceSetup {
        let (narrowed, _) = self.read(|connection| narrowed(connection, setup).map(Some));
        narrowed.unwrap_or_else(|| setup.clone())
    }

    /// Gives an absent winner's place to the next in the order. Returns `None` if there is nobody to take it.
    pub fn strike(&mut self, draw: &RaceRecord, car: usize) -> Option<RaceRecord> {
        let written = self.write(|connection| {
            let record = struck(connection, draw, car)?;
            if let Some(record) = &record {
                races::merge(connection, record, Numbering::Next)?;
            }
            Ok(record)
        });
        written.unwrap_or_else(|_| {
            let (record, _) = self.read(|connection| struck(connection, draw, car));
            record.inspect(|record| self.stage(Change::Race(record.clone())))
        })
    }

    pub fn evening(&mut self, id: i64) -> Evening {
        let (evening, _) = self.read(|connection| races::evening(connection, id));
        evening
    }

    /// Which try the draw is, among those of its day in that time zone.
    pub fn try_of(&mut self, draw: &RaceRecord, zone: &TimeZone) -> Try {
        let midnight = zone.to_timestamp(zone.to_datetime(draw.started_at).date().into());
        let span = [midnight.unwrap_or(draw.started_at), draw.started_at].map(Timestamp::as_second);
        let that_day = "WHERE started_at BETWEEN ? AND ? ORDER BY started_at, number";
        let ((draws, seals), _) = self.read(|connection| {
            let draws = rows::select(connection, that_day, span)?.into_records();
            Ok((draws, rows::select(connection, that_day, span)?.into_records()))
        });
        Try::of(draw, &draws, &seals)
    }
}

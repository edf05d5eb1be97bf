//! Answers the state machine's lookups.

use jiff::tz::TimeZone;

use crate::app::{Found, Lookup};
use crate::store::Store;

pub fn load(lookups: Vec<Lookup>, store: &mut Store, zone: fn() -> TimeZone) -> Box<Found> {
    let mut found = Found::nothing();
    for lookup in lookups {
        match lookup {
            Lookup::Games(filter) => found.games = store.games(filter),
            Lookup::Races => found.races = store.races(),
            Lookup::Zone => found.zone = zone(),
        }
    }
    Box::new(found)
}

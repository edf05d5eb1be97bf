//! Answers the state machine's lookups.

use jiff::tz::TimeZone;

use crate::app::{Found, Lookup};
use crate::list_file;
use crate::records::GameFilter;
use crate::store::Store;

pub fn load(lookups: Vec<Lookup>, store: &mut Store, zone: fn() -> TimeZone) -> Box<Found> {
    let mut found = Found::default();
    for lookup in lookups {
        match lookup {
            Lookup::Games(filter) => found.games = store.games(filter),
            Lookup::Dailies => {
                found.games = store.games(GameFilter::Daily);
                found.zone = (!found.games.records.is_empty()).then(zone);
            }
            Lookup::LatestGames(rules, count) => found.games = store.latest_games(rules, count),
            Lookup::Duels => found.duels = store.duels(),
            Lookup::LatestRaces(count) => found.races = store.latest_races(count),
            Lookup::Teams => {
                found.teams = store.teams();
                found.zone = (!found.teams.ledger.teams.is_empty()).then(zone);
            }
            Lookup::ListFile(written, lang) => found.list_file = Some(list_file::open_written(&written, lang)),
            Lookup::Tally => found.tally = store.tally(),
            Lookup::Trends(count) => found.trends = store.trends(&found.tally, count),
            Lookup::Zone => found.zone = Some(zone()),
        }
    }
    Box::new(found)
}

//! Answers the state machine's queries from the store.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::{Loaded, Query};
use crate::domain::records::GameFilter;
use crate::store::Store;

/// `zone` is a function because finding the system's takes longer than a whole start-up.
pub fn load(query: Query, store: &mut Store, now: Timestamp, zone: fn() -> TimeZone) -> Loaded {
    let today = || zone().to_datetime(now).date();
    match query {
        Query::Unfinished { from_menu } => Loaded::Unfinished {
            games: store.played(GameFilter::Unfinished),
            from_menu,
        },
        Query::Daily { play } => Loaded::Daily {
            games: store.played(GameFilter::Daily),
            today: today(),
            play,
        },
        Query::Earlier(game) => Loaded::Earlier {
            games: store.played(GameFilter::All),
            today: game.daily_date().map(|_| today()),
            game,
        },
        Query::Games => Loaded::Games {
            games: store.games(GameFilter::All),
            zone: zone(),
        },
        Query::Races => Loaded::Races(store.races()),
    }
}

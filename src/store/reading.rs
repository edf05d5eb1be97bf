//! Reading the records, with what is still unsaved laid over them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::Timestamp;
use rusqlite::Connection;

use super::database::Patience;
use super::games::Placement;
use super::rows::{self, Stored};
use super::{Store, error, games, losses, settings, tally};
use crate::domain::baseball::progress::Rated;
use crate::domain::baseball::{Game, Rules, Tally};
use crate::domain::racing::RaceRecord;
use crate::records::{Change, GameFilter, Listing, Numbered, Settings};

/// Up to this many games are counted faster than their tally could be written.
const QUICKLY_COUNTED: usize = 1000;

/// A game as it will be stored, and the row that it will replace.
struct UnsavedGame {
    game: Numbered<Game>,
    replaces: Option<Game>,
}

#[derive(Default)]
enum Counted {
    #[default]
    Nothing,
    Quickly(Tally),
    NotYet,
}

impl Store {
    pub fn settings(&mut self) -> Settings {
        self.read(settings::read).unwrap_or_default()
    }

    /// In the order of their numbers.
    pub fn games(&mut self, filter: GameFilter) -> Listing<Game> {
        let mut listing = self.list(|connection| games::read(connection, filter));
        for unsaved in self.unsaved_games() {
            put(&mut listing, unsaved.game);
        }
        listing.records.retain(|game| filter.admits(&game.record));
        listing.records.sort_by_key(|game| game.number);
        listing
    }

    /// Like `games`, without the numbers.
    pub fn played(&mut self, filter: GameFilter) -> Vec<Game> {
        self.games(filter).into_records()
    }

    /// In the order of their numbers.
    pub fn races(&mut self) -> Listing<RaceRecord> {
        let mut listing = self.list(|connection| rows::select(connection, "ORDER BY number", []));
        listing.records.extend(self.unsaved_races());
        listing
    }

    /// At least `count` if there are so many, newest first. With no rules given, those of the newest game are taken.
    pub fn latest_games(&mut self, rules: Option<Rules>, count: usize) -> Listing<Game> {
        let unsaved = self.unsaved_games();
        let rules = rules.or(unsaved.last().map(|unsaved| unsaved.game.record.rules));
        let mut listing = self.list(|connection| {
            let newest = rows::latest::<Game>(connection, "", [], 1)?;
            match rules.or(newest.records.first().map(|game| game.record.rules)) {
                Some(rules) => games::latest(connection, rules, count),
                None => Ok(newest),
            }
        });
        for unsaved in unsaved
            .into_iter()
            .filter(|unsaved| Some(unsaved.game.record.rules) == rules)
        {
            put(&mut listing, unsaved.game);
        }
        sort_newest_first(&mut listing, |game| game.started_at);
        listing
    }

    /// At least `count` if there are so many, newest first.
    pub fn latest_races(&mut self, count: usize) -> Listing<RaceRecord> {
        let mut listing = self.list(|connection| rows::latest(connection, "", [], count));
        listing.records.extend(self.unsaved_races());
        sort_newest_first(&mut listing, |race| race.started_at);
        listing
    }

    pub fn tally(&mut self) -> Tally {
        let mut tally = self.stored_tally();
        for unsaved in self.unsaved_games() {
            if let Some(replaced) = &unsaved.replaces {
                tally.remove(replaced);
            }
            tally.add(&unsaved.game.record);
        }
        tally
    }

    /// For each rule set in the tally, up to `count` of its latest scored wins, oldest first.
    pub fn trends(&mut self, tally: &Tally, count: usize) -> BTreeMap<Rules, Vec<Rated>> {
        let read_all = |connection: &Connection| {
            let mut trends = BTreeMap::new();
            for (&rules, statistics) in &tally.by_rules {
                // Knowing how many there are saves searching on through every unscored game.
                let wanted = count.min(statistics.scored_wins());
                trends.insert(
                    rules,
                    losses::rate(connection, games::latest_scored(connection, rules, wanted)?)?,
                );
            }
            Ok(trends)
        };
        let mut trends = self.read(read_all).unwrap_or_default();
        for unsaved in self.unsaved_games() {
            let game = unsaved.game.record;
            if game.score().is_some() {
                trends.entry(game.rules).or_default().push(Rated { game, loss: None });
            }
        }
        trends
    }

    fn stored_tally(&mut self) -> Tally {
        let quickly = |connection: &Connection| match tally::cached(connection)? {
            Some(tally) => Ok(Counted::Quickly(tally)),
            None if rows::count(connection, Game::TABLE)? <= QUICKLY_COUNTED => {
                tally::count(connection).map(Counted::Quickly)
            }
            None => Ok(Counted::NotYet),
        };
        match self.read(quickly).unwrap_or_default() {
            Counted::Nothing => Tally::default(),
            Counted::Quickly(tally) => tally,
            Counted::NotYet => {
                // A cache that cannot be written is no failure to save.
                let refreshed = self.database.write(Patience::Brief, tally::refresh);
                refreshed.or_else(|_| self.read(tally::count)).unwrap_or_default()
            }
        }
    }

    pub(super) fn list<T>(&mut self, query: impl Fn(&Connection) -> error::Result<Listing<T>>) -> Listing<T> {
        self.read(query).unwrap_or_else(|fault| Listing {
            fault: Some(fault),
            ..Listing::default()
        })
    }

    pub(super) fn last_number(&mut self, table: &str) -> i64 {
        self.read(|connection| rows::last_number(connection, table))
            .unwrap_or(0)
    }

    fn unsaved_games(&mut self) -> Vec<UnsavedGame> {
        let mut unsaved: Vec<UnsavedGame> = Vec::new();
        let mut last_number = None;
        for change in self.unsaved.clone() {
            let Change::Game(mut game) = change else { continue };
            let filter = GameFilter::same_secret_as(&game);
            let related = self.list(|connection| games::read(connection, filter)).records;
            game.check_for_repeat(related.iter().map(|stored| &stored.record));
            game.check_for_repeat(unsaved.iter().map(|earlier| &earlier.game.record));
            let (number, replaces) = match Placement::of(&game, &related) {
                Placement::Known => continue,
                Placement::Continues(stored) => (stored.number, Some(stored.record.clone())),
                Placement::New => {
                    let last = last_number.unwrap_or_else(|| self.last_number(Game::TABLE));
                    (*last_number.insert(last.saturating_add(1)), None)
                }
            };
            unsaved.push(UnsavedGame {
                game: Numbered { number, record: game },
                replaces,
            });
        }
        unsaved
    }

    fn unsaved_races(&mut self) -> Vec<Numbered<RaceRecord>> {
        let mut number = if self.has_unsaved() {
            self.last_number(RaceRecord::TABLE)
        } else {
            0
        };
        let mut races = Vec::new();
        for change in &self.unsaved {
            if let Change::Race(race) = change {
                number = number.saturating_add(1);
                races.push(Numbered {
                    number,
                    record: race.clone(),
                });
            }
        }
        races
    }
}

fn put(listing: &mut Listing<Game>, game: Numbered<Game>) {
    listing.records.retain(|stored| stored.number != game.number);
    listing.records.push(game);
}

fn sort_newest_first<T>(listing: &mut Listing<T>, started_at: fn(&T) -> Timestamp) {
    listing
        .records
        .sort_by_key(|listed| Reverse((started_at(&listed.record), listed.number)));
}

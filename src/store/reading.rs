//! The questions that the records can be asked.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::rows::Stored;
use super::{GameFilter, Listing, Store, error, games, losses, rows, tally, teams};
use crate::domain::RECENT;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::progress::Rated;
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::baseball::{Game, Rules, Tally};
use crate::domain::racing::{Ledger, Name, RaceRecord, SealedDraw, Team};

impl Store {
    /// In the order of their numbers.
    pub fn games(&mut self, filter: GameFilter) -> Listing<Game> {
        self.list(|connection| games::read(connection, filter))
    }

    /// Like `games`, without the numbers.
    pub fn played(&mut self, filter: GameFilter) -> Vec<Game> {
        self.games(filter).into_records()
    }

    /// In the order of their numbers.
    pub fn races(&mut self) -> Listing<RaceRecord> {
        self.list(|connection| rows::select(connection, "ORDER BY number", []))
    }

    /// In the order played.
    pub fn duels(&mut self) -> Listing<DuelRecord> {
        self.list(|connection| rows::select(connection, "ORDER BY started_at, number", []))
    }

    /// In the order played.
    pub fn puzzles(&mut self) -> Listing<Attempt> {
        self.list(|connection| rows::select(connection, "ORDER BY started_at, number", []))
    }

    /// In the order played.
    pub fn daily_puzzles(&mut self) -> Listing<Attempt> {
        let dailies = "INDEXED BY daily_puzzles WHERE source = 'daily' ORDER BY started_at, number";
        self.list(|connection| rows::select(connection, dailies, []))
    }

    /// In the order of their numbers.
    pub fn seals(&mut self) -> Listing<SealedDraw> {
        self.list(|connection| rows::select(connection, "ORDER BY number", []))
    }

    pub fn team(&mut self, name: &Name) -> Option<Team> {
        self.answer(|connection| teams::find(connection, name))
    }

    /// In the order of their names.
    pub fn teams(&mut self) -> Listing<Team> {
        self.list(teams::read_teams)
    }

    pub fn ledger(&mut self, team: &Team) -> Ledger {
        let draws = self.list(|connection| teams::draws(connection, &team.name));
        Ledger::new(team.clone(), draws.into_records())
    }

    /// The latest ones, in the order played. No running score or rating looks further back.
    pub fn recent_duels(&mut self) -> Vec<DuelRecord> {
        self.recent()
    }

    pub fn recent_puzzles(&mut self) -> Vec<Attempt> {
        self.recent()
    }

    fn recent<T: Stored>(&mut self) -> Vec<T> {
        let mut records = self.latest(RECENT).into_records();
        records.reverse();
        records
    }

    /// Up to `count`, newest first.
    pub fn latest<T: Stored>(&mut self, count: usize) -> Listing<T> {
        self.list(|connection| rows::latest(connection, "", [], count))
    }

    /// Those that wait or were abandoned, newest first.
    pub fn undrawn_seals(&mut self) -> Vec<SealedDraw> {
        let undrawn = "WHERE state != 'drawn' ORDER BY number DESC";
        self.list(|connection| rows::select(connection, undrawn, []))
            .into_records()
    }

    /// How many have been drawn, counting the first.
    pub fn count_prizes(&mut self, first_prize: i64) -> usize {
        let query = "SELECT count(*) FROM races WHERE id = ?1 OR evening = ?1";
        self.answer(|connection| Ok(connection.query_row(query, [first_prize], |row| row.get::<_, u32>(0))?)) as usize
    }

    /// Up to `count`, newest first. With no rules given, those of the newest game are taken.
    pub fn latest_games(&mut self, rules: Option<Rules>, count: usize) -> Listing<Game> {
        self.list(|connection| {
            let newest = rows::latest::<Game>(connection, "", [], 1)?;
            match rules.or(newest.records.first().map(|game| game.record.rules)) {
                Some(rules) => games::latest(connection, rules, count),
                None => Ok(newest),
            }
        })
    }

    pub fn tally(&mut self) -> Tally {
        self.answer(tally::count)
    }

    /// For each rule set in the tally, up to `count` of its latest scored wins, oldest first.
    pub fn trends(&mut self, tally: &Tally, count: usize) -> BTreeMap<Rules, Vec<Rated>> {
        self.answer(|connection| {
            let mut trends = BTreeMap::new();
            for (&rules, statistics) in &tally.by_rules {
                // Knowing how many there are saves searching on through every unscored game.
                let games = games::latest_scored(connection, rules, count.min(statistics.scored_wins()))?;
                trends.insert(rules, losses::rate(connection, games)?);
            }
            Ok(trends)
        })
    }

    pub fn keep_losses(&mut self, games: &[Rated]) {
        self.write_cache(|connection| losses::write(connection, games));
    }

    /// A cache that cannot be written is no failure to save, so it leaves no fault.
    fn write_cache(&mut self, write: impl Fn(&Connection) -> error::Result<()>) {
        let _ = match &self.memory_copy {
            Some(memory_copy) => write(&memory_copy.connection),
            None if self.fault.is_none() => self.database.write(write),
            None => Ok(()),
        };
    }

    pub(super) fn answer<T: Default>(&mut self, query: impl Fn(&Connection) -> error::Result<T>) -> T {
        let (answer, _) = self.read(query);
        answer
    }

    fn list<T>(&mut self, query: impl Fn(&Connection) -> error::Result<Listing<T>>) -> Listing<T> {
        let (listing, fault) = self.read(query);
        Listing { fault, ..listing }
    }
}

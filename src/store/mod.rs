//! The records, in SQLite. A change waits in memory until it is safely on disk, and reads see it either way, so a
//! failed save loses nothing and `--no-save` is simply a store that never writes.

mod database;
mod games;
mod races;
mod rows;
mod settings;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::time::Duration;

use crate::domain::baseball::Game;
use crate::domain::racing::RaceRecord;
use crate::domain::records::{Change, Fault, FaultKind, GameFilter, Numbered, Settings};
use database::{Database, DatabaseError};

const FILE_NAME: &str = "homestretch.db";
/// How long to wait for another program's lock. Short enough for a read and a write within one second.
const LOCK_WAIT: Duration = Duration::from_millis(400);
/// How many such waits to allow while other copies are visibly taking turns.
const QUEUE_WAITS: usize = 50;

pub enum Location {
    Folder(PathBuf),
    /// The system has no data folder for this user.
    Unknown,
    Nowhere,
}

pub struct Store {
    database: Option<Database>,
    unsaved: Vec<Change>,
    fault: Option<Fault>,
}

impl Store {
    /// Touches nothing until it is used, and creates nothing until the first save.
    pub fn new(location: Location) -> Self {
        let (database, fault) = match location {
            Location::Folder(folder) => (Some(Database::new(folder.join(FILE_NAME))), None),
            Location::Unknown => (
                None,
                Some(Fault {
                    kind: FaultKind::NoFolder,
                    path: PathBuf::new(),
                }),
            ),
            Location::Nowhere => (None, None),
        };
        Self {
            database,
            unsaved: Vec::new(),
            fault,
        }
    }

    /// Notes a change for the next `flush`. A game with no guess is not kept.
    pub fn stage(&mut self, change: Change) {
        let replaces = |old: &Change| match (old, &change) {
            (Change::Game(old), Change::Game(new)) => new.continues(old),
            (Change::Setting(old, _), Change::Setting(new, _)) => old == new,
            _ => false,
        };
        if change == Change::ClearRecords {
            self.unsaved.retain(|change| matches!(change, Change::Setting(..)));
        }
        match self.unsaved.iter().rposition(replaces) {
            Some(index) => self.unsaved[index] = change,
            None if matches!(&change, Change::Game(game) if game.guesses.is_empty()) => {}
            None => self.unsaved.push(change),
        }
    }

    /// Writes every staged change, or keeps them all for another try.
    pub fn flush(&mut self) {
        let wait = self.lock_wait();
        let Some(database) = self.database.as_mut().filter(|_| !self.unsaved.is_empty()) else {
            return;
        };
        let check_rows = |connection: &rusqlite::Connection| {
            games::read(connection, GameFilter::All)
                .and(races::read(connection))
                .map(drop)
        };
        let written = database.write(wait, check_rows, |transaction| {
            self.unsaved.iter().try_for_each(|change| match change {
                Change::Game(game) => games::write(transaction, game),
                Change::Race(race) => races::write(transaction, race),
                Change::Setting(setting, value) => settings::write(transaction, *setting, value),
                Change::ClearRecords => Ok(transaction.execute_batch("DELETE FROM games; DELETE FROM races")?),
            })
        });
        self.fault = written.err();
        if self.fault.is_none() {
            self.unsaved.clear();
        }
    }

    /// Like `flush`, but keeps its place in the queue for as long as other copies are getting their turns.
    pub fn flush_patiently(&mut self) {
        for _ in 0..QUEUE_WAITS {
            let written = |store: &Self| store.database.as_ref().and_then(Database::last_written);
            let before = written(self);
            self.flush();
            if !self.is_locked_out() || written(self) == before {
                return;
            }
            self.fault = None;
        }
        self.flush();
    }

    /// The last try before exit, which waits for a lock even if an earlier wait was in vain.
    pub fn close(&mut self) {
        if self.is_locked_out() && self.has_unsaved() {
            self.fault = None;
        }
        self.flush_patiently();
        self.database = None;
    }

    pub fn has_unsaved(&self) -> bool {
        self.database.is_some() && !self.unsaved.is_empty()
    }

    /// What went wrong with the latest read or write.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    pub fn settings(&mut self) -> Settings {
        self.read(settings::read)
    }

    /// Oldest first.
    pub fn games(&mut self, filter: GameFilter) -> Vec<Numbered<Game>> {
        let mut games = self.read(|connection| games::read(connection, filter));
        for change in &self.unsaved {
            match change {
                Change::Game(game) => {
                    let mut game = game.clone();
                    game.check_for_repeat(games.iter().map(|stored| &stored.record));
                    put(&mut games, game, Game::continues);
                }
                Change::ClearRecords => games.clear(),
                Change::Race(_) | Change::Setting(..) => {}
            }
        }
        games.retain(|game| filter.admits(&game.record));
        games
    }

    /// Like `games`, without the numbers.
    pub fn played(&mut self, filter: GameFilter) -> Vec<Game> {
        self.games(filter).into_iter().map(|game| game.record).collect()
    }

    /// Oldest first.
    pub fn races(&mut self) -> Vec<Numbered<RaceRecord>> {
        let mut races = self.read(races::read);
        for change in &self.unsaved {
            match change {
                Change::Race(race) => put(&mut races, race.clone(), |race, stored| race.id == stored.id),
                Change::ClearRecords => races.clear(),
                Change::Game(_) | Change::Setting(..) => {}
            }
        }
        races
    }

    fn is_locked_out(&self) -> bool {
        self.fault.as_ref().is_some_and(|fault| fault.kind == FaultKind::Locked)
    }

    /// Waiting again for a lock that outlasted one wait would slow every key.
    fn lock_wait(&self) -> Duration {
        if self.is_locked_out() {
            Duration::ZERO
        } else {
            LOCK_WAIT
        }
    }

    fn read<T: Default>(&mut self, query: impl Fn(&rusqlite::Connection) -> Result<T, DatabaseError>) -> T {
        let wait = self.lock_wait();
        let Some(database) = &mut self.database else {
            return T::default();
        };
        for waits_left in (0..QUEUE_WAITS).rev() {
            let before = database.last_written();
            match database.read(wait, &query) {
                Ok(found) => {
                    self.fault.take_if(|_| self.unsaved.is_empty());
                    return found;
                }
                Err(fault)
                    if fault.kind == FaultKind::Locked && waits_left > 0 && database.last_written() != before => {}
                Err(fault) => {
                    self.fault = Some(fault);
                    break;
                }
            }
        }
        T::default()
    }
}

fn put<T>(list: &mut Vec<Numbered<T>>, record: T, replaces: fn(&T, &T) -> bool) {
    match list.iter().rposition(|stored| replaces(&record, &stored.record)) {
        Some(index) => list[index].record = record,
        None => list.push(Numbered {
            number: list.last().map_or(0, |last| last.number).saturating_add(1),
            record,
        }),
    }
}

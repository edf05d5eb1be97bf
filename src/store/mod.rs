//! The records, in SQLite.
//!
//! A change waits in memory until it is safely on disk. While it cannot be written, reads are answered by a copy of the
//! file in memory to which the waiting changes have been applied, so no reader knows the difference.

mod backup;
mod database;
mod draws;
mod duels;
mod edits;
mod error;
mod fault;
mod format;
mod games;
mod import;
mod imported;
mod live;
mod losses;
mod members;
mod merge;
mod place;
mod prizes;
mod puzzles;
mod races;
mod reading;
mod records;
mod rescue;
mod rows;
mod salvage;
mod seals;
mod setting_rows;
mod settings;
mod tally;
mod teams;
#[cfg(test)]
mod tests;
mod tries;
mod upgrade;
mod words;

use std::time::SystemTime;

use rusqlite::Connection;

use database::Database;
pub use database::{Location, Patience};
pub use draws::Occasion;
pub use fault::*;
pub use imported::*;
pub use records::*;
pub use rescue::{ImportError, MAX_IMPORT_BYTES, starts_like_a_database};
pub use settings::{Settings, SolverClues};

pub struct Store {
    database: Database,
    unsaved: Vec<Change>,
    memory_copy: Option<MemoryCopy>,
    fault: Option<Fault>,
}

/// What the file would hold if it could be written.
struct MemoryCopy {
    connection: Connection,
    /// The file's time of last change when it was copied.
    file_written: Option<SystemTime>,
}

impl Store {
    /// Touches nothing until it is used, and creates nothing until the first save.
    pub fn new(location: Location) -> Self {
        Self {
            database: Database::new(location),
            unsaved: Vec::new(),
            memory_copy: None,
            fault: None,
        }
    }

    pub fn location(&self) -> &Location {
        &self.database.location
    }

    pub fn set_patience(&mut self, patience: Patience) {
        self.database.set_patience(patience);
    }

    /// Notes a change for the next `flush` or read. A game with no guess is not kept.
    pub fn stage(&mut self, change: Change) {
        if matches!(&change, Change::Game(game) if game.guesses.is_empty()) {
            return;
        }
        // A copy that missed a change is of no use, and the next read makes another.
        self.memory_copy
            .take_if(|memory_copy| apply(&memory_copy.connection, &change).is_err());
        match self.unsaved.iter().rposition(|earlier| change.replaces(earlier)) {
            Some(index) => self.unsaved[index] = change,
            None => self.unsaved.push(change),
        }
    }

    /// Writes every staged change, or keeps them all for another try. `fault` says which.
    pub fn flush(&mut self) {
        if self.has_unsaved() {
            let _ = self.write(|_| Ok(()));
        }
    }

    /// The last try before exit, which waits for a lock even if an earlier wait was in vain.
    pub fn close(&mut self) {
        self.set_patience(Patience::Dialogue);
        self.flush();
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Gives up on what could not be saved.
    pub fn take_unsaved(&mut self) -> Vec<Change> {
        self.memory_copy = None;
        std::mem::take(&mut self.unsaved)
    }

    /// What has gone wrong since the last save that worked.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    /// One transaction: whatever is staged, and then the change.
    fn write<T>(&mut self, change: impl Fn(&Connection) -> error::Result<T>) -> Result<T, Fault> {
        let outcome = self.database.write(|connection| {
            apply_all(connection, &self.unsaved)?;
            change(connection)
        });
        let outcome = outcome.map_err(|error| self.database.fault(error));
        self.fault = outcome.as_ref().err().cloned();
        if outcome.is_ok() {
            self.take_unsaved();
        }
        outcome
    }

    /// Where the file cannot be read, the fault comes with an answer that holds only the unsaved changes.
    fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> error::Result<T>) -> (T, Option<Fault>) {
        match self.read_file_or_memory_copy(&query) {
            Ok(answer) => (answer, None),
            Err(error) => {
                self.fault = Some(self.database.fault(error));
                let answer = format::blank().and_then(|blank| {
                    apply_all(&blank, &self.unsaved)?;
                    query(&blank)
                });
                (answer.unwrap_or_default(), self.fault.clone())
            }
        }
    }

    fn read_file_or_memory_copy<T: Default>(
        &mut self,
        query: impl Fn(&Connection) -> error::Result<T>,
    ) -> error::Result<T> {
        let file_written = self.database.last_written();
        self.memory_copy
            .take_if(|memory_copy| memory_copy.file_written != file_written);
        if let Some(memory_copy) = &self.memory_copy {
            return query(&memory_copy.connection);
        }
        self.flush();
        if !self.has_unsaved()
            && let Ok(answer) = self.database.read(&query)
        {
            self.fault.take_if(|fault| fault.kind == FaultKind::Locked);
            return Ok(answer);
        }
        let copy = self.database.copy()?;
        apply_all(&copy, &self.unsaved)?;
        let answer = query(&copy)?;
        self.memory_copy = Some(MemoryCopy {
            connection: copy,
            file_written,
        });
        Ok(answer)
    }
}

fn apply_all(connection: &Connection, changes: &[Change]) -> error::Result<()> {
    changes.iter().try_for_each(|change| apply(connection, change))
}

fn apply(connection: &Connection, change: &Change) -> error::Result<()> {
    match change {
        Change::Game(game) => merge::save(connection, game),
        Change::Duel(duel) => merge::save(connection, duel),
        Change::Puzzle(attempt) => merge::save(connection, attempt),
        Change::Race(race) => merge::save(connection, race),
        Change::Team(team) => teams::save(connection, team).map(drop),
        Change::EarlierTeam(team) => teams::restore(connection, team).map(drop),
        Change::Members(name, edit) => teams::change(connection, name, |team| team.members.apply(edit)),
        Change::Guests(id, edit) => prizes::edit_guests(connection, *id, edit),
        Change::UsualDraw(name, usual_draw) => {
            teams::change(connection, name, |team| team.remember(usual_draw.clone()))
        }
        Change::Setting(key, value) => setting_rows::write(connection, key, value),
    }
}

//! The records, in SQLite. A change waits in memory until it is safely on disk, and reads see it either way, so a
//! failed save loses nothing.

mod backup;
mod database;
mod duels;
mod edits;
mod error;
mod format;
mod games;
mod import;
mod losses;
mod races;
mod reading;
mod rescue;
mod rows;
mod salvage;
mod settings;
mod tally;
mod teams;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use rusqlite::Connection;

pub use import::ImportError;
pub use rescue::starts_like_a_database;

use crate::records::{Change, Fault};
use database::{Database, Patience};
use rows::Numbering;

pub enum Location {
    Folder(PathBuf),
    /// The system has no data folder for this user.
    Unknown,
    /// Records last until exit.
    Nowhere,
}

pub struct Store {
    database: Database,
    unsaved: Vec<Change>,
    fault: Option<Fault>,
}

impl Store {
    /// Touches nothing until it is used, and creates nothing until the first save.
    pub fn new(location: Location) -> Self {
        Self {
            database: Database::new(location),
            unsaved: Vec::new(),
            fault: None,
        }
    }

    pub fn location(&self) -> &Location {
        &self.database.location
    }

    /// Notes a change for the next `flush`. A game with no guess is not kept.
    pub fn stage(&mut self, change: Change) {
        let replaces = |old: &Change| match (old, &change) {
            (Change::Game(old), Change::Game(new)) => new.continues(old),
            (Change::Duel(old), Change::Duel(new)) => new.continues(old),
            (Change::Team(old), Change::Team(new)) => old.name == new.name,
            (Change::Setting(old, _), Change::Setting(new, _)) => old == new,
            _ => false,
        };
        match self.unsaved.iter().rposition(replaces) {
            Some(index) => self.unsaved[index] = change,
            None if matches!(&change, Change::Game(game) if game.guesses.is_empty()) => {}
            None => self.unsaved.push(change),
        }
    }

    /// Writes every staged change, or keeps them all for another try.
    pub fn flush(&mut self) {
        self.flush_with(Patience::Brief);
    }

    /// Like `flush`, but keeps its place in the queue for as long as other copies are getting their turns.
    pub fn flush_patiently(&mut self) {
        self.flush_with(Patience::Queue);
    }

    /// The last try before exit, which waits for a lock even if an earlier wait was in vain.
    pub fn close(&mut self) {
        self.database.renew_patience();
        self.flush_patiently();
    }

    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    /// Gives up on what could not be saved.
    pub fn abandon_unsaved(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.unsaved)
    }

    /// What has gone wrong since the last save that worked.
    pub fn fault(&self) -> Option<&Fault> {
        self.fault.as_ref()
    }

    fn flush_with(&mut self, patience: Patience) {
        if self.has_unsaved() {
            // The fault is kept for whoever asks.
            let _ = self.write(patience, |_| Ok(()));
        }
    }

    /// One transaction: whatever is staged, and then the change.
    fn write<T>(&mut self, patience: Patience, change: impl Fn(&Connection) -> error::Result<T>) -> Result<T, Fault> {
        let outcome = self.database.write(patience, |connection| {
            for staged in &self.unsaved {
                match staged {
                    Change::Game(game) => games::save(connection, game)?,
                    Change::Duel(duel) => duels::save(connection, duel)?,
                    Change::Race(race) => _ = races::merge(connection, race, Numbering::Next)?,
                    Change::Team(team) => teams::save(connection, team)?,
                    Change::Setting(setting, value) => settings::write(connection, *setting, value)?,
                }
            }
            change(connection)
        });
        self.fault = outcome.as_ref().err().cloned();
        if outcome.is_ok() {
            self.unsaved.clear();
        }
        outcome
    }

    fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> error::Result<T>) -> Result<T, Fault> {
        let outcome = self.database.read(query);
        if let Err(fault) = &outcome {
            self.fault = Some(fault.clone());
        }
        outcome
    }
}

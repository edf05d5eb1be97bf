//! Deleting, restoring and erasing. An edit is never kept for a retry, because the file may have been replaced by
//! then.

use rusqlite::Connection;

use super::backup::Backup;
use super::merge::{self, Arrival};
use super::rows::{self, Stored};
use super::{Edit, Edited, Fault, LeftOut, Record};
use super::{Store, error, prizes, teams};
use crate::domain::baseball::Game;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::racing::{RaceRecord, SealedDraw, Team};

const ERASED_TABLES: [&str; 5] = [
    Game::TABLE,
    DuelRecord::TABLE,
    Attempt::TABLE,
    RaceRecord::TABLE,
    SealedDraw::TABLE,
];

impl Store {
    pub fn edit(&mut self, edit: &Edit) -> Result<Edited, Fault> {
        self.database.renew_patience();
        match edit {
            Edit::Delete(record) => self.write(|connection| delete(connection, record)),
            Edit::Restore(record) => self.write(|connection| restore(connection, record)),
            Edit::RenameTeam { from, to } => self.write(|connection| teams::rename(connection, from, to)),
            Edit::DeleteTeam(name) => self.write(|connection| teams::delete(connection, name)),
            Edit::EraseAll { occasion } => self.erase(occasion),
        }
    }

    /// Saves the team only if `may_lose` allows for the members that this would drop, and otherwise gives those.
    pub fn save_team(&mut self, team: &Team, may_lose: bool) -> Result<Result<Team, LeftOut>, Fault> {
        self.write(|connection| {
            let lost = teams::find(connection, &team.name)?.and_then(|stored| LeftOut::of(&stored, team));
            Ok(match lost {
                Some(lost) if !may_lose => Err(lost),
                _ => Ok(teams::save(connection, team)?),
            })
        })
    }

    fn erase(&mut self, occasion: &str) -> Result<Edited, Fault> {
        // Staged changes are committed first, so that the backup has them. Rows are erased only up to these numbers,
        // so that those which another copy adds meanwhile survive.
        let last_numbers: Vec<i64> = self.write(|connection| {
            ERASED_TABLES
                .iter()
                .map(|table| rows::last_number(connection, table))
                .collect()
        })?;
        let path = self.database.path();
        let backup = self.write(|connection| {
            let backup = path.as_ref().map(|path| Backup::write(path, occasion)).transpose()?;
            for (table, last) in ERASED_TABLES.iter().zip(&last_numbers) {
                connection.execute(&format!("DELETE FROM {table} WHERE number <= ?"), [last])?;
            }
            connection.execute_batch("DELETE FROM retired_numbers")?;
            Ok(backup)
        })?;
        Ok(Edited::Erased {
            backup: backup.map(Backup::keep),
        })
    }
}

fn delete(connection: &Connection, record: &Record) -> error::Result<Edited> {
    let deleted = match record {
        Record::Game(game) => rows::delete(connection, game.number, game.record.id)?.map(Record::Game),
        Record::Duel(duel) => rows::delete(connection, duel.number, duel.record.id)?.map(Record::Duel),
        Record::Puzzle(puzzle) => rows::delete(connection, puzzle.number, puzzle.record.id)?.map(Record::Puzzle),
        Record::Race(race) => rows::delete(connection, race.number, race.record.id)?.map(Record::Race),
    };
    Ok(deleted.map_or(Edited::AlreadyGone, Edited::Deleted))
}

fn restore(connection: &Connection, record: &Record) -> error::Result<Edited> {
    match record {
        Record::Game(game) => _ = merge::merge(connection, &game.record, Arrival::Restored(game.number))?,
        Record::Duel(duel) => _ = merge::merge(connection, &duel.record, Arrival::Restored(duel.number))?,
        Record::Puzzle(puzzle) => _ = merge::merge(connection, &puzzle.record, Arrival::Restored(puzzle.number))?,
        Record::Race(race) => {
            if prizes::read(connection, race.record.first_prize())?.clashes_with(&race.record) {
                return Ok(Edited::WouldWinTwice);
            }
            merge::merge(connection, &race.record, Arrival::Restored(race.number))?;
        }
    }
    Ok(Edited::Restored(record.clone()))
}

//! Merging another database into this one.

use std::path::Path;
use std::{fs, io};

use rusqlite::Connection;

use super::database::{FILE_NAME, Patience};
use super::games::Merged;
use super::rescue::{Rescued, rescue};
use super::rows::Numbering;
use super::{Store, error, games, races, settings, tally};
use crate::domain::baseball::Game;
use crate::domain::racing::RaceRecord;
use crate::domain::records::{Fault, GameFilter, ImportCounts, Imported, Listing, Setting, Settings};

#[derive(Debug)]
pub enum ImportError {
    Unreadable(io::Error),
    NotADatabase,
    Newer,
    NoWorkingCopy(io::Error),
    CannotSave(Fault),
}

impl Store {
    /// All or nothing. `path` may also be the folder that holds the file.
    pub fn import(&mut self, path: &Path) -> Result<Imported, ImportError> {
        let inside = path.join(FILE_NAME);
        let path = if inside.is_file() { &inside } else { path };
        let Rescued {
            games,
            races,
            settings: choices,
            has_damaged_pages,
        } = rescue(path)?;
        let nothing_new = Imported {
            games: all_skipped(&games),
            races: all_skipped(&races),
            settings: 0,
            has_damaged_pages,
            new_repeats: 0,
        };
        let own_path = self.database.path().and_then(|own| fs::canonicalize(own).ok());
        if own_path.is_some() && own_path == fs::canonicalize(path).ok() {
            return Ok(nothing_new);
        }
        let merged = self.write(Patience::Queue, |connection| {
            // Counting once at the end is cheaper than keeping count.
            tally::forget(connection)?;
            let scored_dailies = |connection| -> error::Result<Vec<i64>> {
                let dailies = games::read(connection, GameFilter::Daily)?.records;
                Ok(dailies
                    .iter()
                    .filter(|game| !game.record.is_repeat)
                    .map(|game| game.number)
                    .collect())
            };
            let scored_before = scored_dailies(connection)?;
            let mut imported = Imported {
                games: merge_games(connection, &games)?,
                races: merge_races(connection, &races)?,
                settings: merge_settings(connection, &choices)?,
                ..nothing_new
            };
            let scored_now = scored_dailies(connection)?;
            imported.new_repeats = scored_before
                .iter()
                .filter(|number| scored_now.binary_search(number).is_err())
                .count();
            tally::refresh(connection)?;
            Ok(imported)
        });
        merged.map_err(ImportError::CannotSave)
    }
}

fn all_skipped<T>(rescued: &Listing<T>) -> ImportCounts {
    ImportCounts {
        skipped: rescued.records.len(),
        damaged: rescued.damaged,
        ..ImportCounts::default()
    }
}

fn merge_games(connection: &Connection, rescued: &Listing<Game>) -> error::Result<ImportCounts> {
    let mut counts = ImportCounts {
        skipped: 0,
        ..all_skipped(rescued)
    };
    for game in &rescued.records {
        match games::merge(connection, &game.record, Numbering::Foreign(game.number))? {
            Merged::Added => counts.added += 1,
            Merged::PlayedFurther => counts.played_further += 1,
            Merged::Skipped => counts.skipped += 1,
        }
    }
    Ok(counts)
}

fn merge_races(connection: &Connection, rescued: &Listing<RaceRecord>) -> error::Result<ImportCounts> {
    let mut counts = all_skipped(rescued);
    for race in &rescued.records {
        if races::insert(connection, &race.record, Numbering::Foreign(race.number))? {
            counts.added += 1;
            counts.skipped -= 1;
        }
    }
    Ok(counts)
}

/// A choice that was made here stands.
fn merge_settings(connection: &Connection, theirs: &Settings) -> error::Result<usize> {
    let ours = settings::read(connection)?;
    let mut added = 0;
    for setting in Setting::PORTABLE {
        if let (None, Some(value)) = (ours.get(setting), theirs.get(setting)) {
            settings::write(connection, setting, value)?;
            added += 1;
        }
    }
    Ok(added)
}

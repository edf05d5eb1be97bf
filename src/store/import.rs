//! Merging another database into this one.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::database::FILE_NAME;
use super::merge::{self, Arrival, Merged};
use super::rescue::{ImportError, Rescued, rescue};
use super::settings::Settings;
use super::{GameFilter, ImportCounts, Imported, Listing};
use super::{Store, error, games, prizes, setting_rows, teams};

impl Store {
    /// All or nothing. `path` may also be the folder that holds the file.
    pub fn import(&mut self, path: &Path) -> Result<Imported, ImportError> {
        let inside = path.join(FILE_NAME);
        let path = if inside.is_file() { &inside } else { path };
        let Rescued {
            games,
            duels,
            puzzles,
            races,
            seals,
            teams,
            guest_lists,
            settings: choices,
            has_damaged_pages,
        } = rescue(path)?;
        let nothing_new = Imported {
            games: all_skipped(&games),
            duels: all_skipped(&duels),
            puzzles: all_skipped(&puzzles),
            races: all_skipped(&races),
            seals: all_skipped(&seals),
            teams: all_skipped(&teams),
            left_out: Vec::new(),
            settings: 0,
            has_damaged_pages,
            new_repeats: 0,
        };
        let own_path = self.database.path().and_then(|own| fs::canonicalize(own).ok());
        if own_path.is_some() && own_path == fs::canonicalize(path).ok() {
            return Ok(nothing_new);
        }
        let merged = self.write(|connection| {
            let scored_dailies = |connection| -> error::Result<Vec<i64>> {
                let dailies = games::read(connection, GameFilter::Daily)?.records;
                Ok(dailies
                    .iter()
                    .filter(|game| !game.record.is_repeat)
                    .map(|game| game.number)
                    .collect())
            };
            let scored_before = scored_dailies(connection)?;
            let mut left_out = Vec::new();
            let teams = {
                let mut merge_team = teams::merger(connection, &mut left_out)?;
                merge_all(&teams, |team, _| merge_team(team))?
            };
            let mut imported = Imported {
                games: merge_all(&games, |record, arrival| merge::merge(connection, record, arrival))?,
                duels: merge_all(&duels, |record, arrival| merge::merge(connection, record, arrival))?,
                puzzles: merge_all(&puzzles, |record, arrival| merge::merge(connection, record, arrival))?,
                races: merge_all(&races, |record, arrival| merge::merge(connection, record, arrival))?,
                seals: merge_all(&seals, |record, arrival| merge::merge(connection, record, arrival))?,
                teams,
                left_out,
                settings: merge_settings(connection, &choices)?,
                ..nothing_new
            };
            for guests in &guest_lists.records {
                prizes::merge_guests(connection, &guests.record)?;
            }
            let scored_now = scored_dailies(connection)?;
            imported.new_repeats = scored_before
                .iter()
                .filter(|number| scored_now.binary_search(number).is_err())
                .count();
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

fn merge_all<T>(
    rescued: &Listing<T>,
    mut merge: impl FnMut(&T, Arrival) -> error::Result<Merged>,
) -> error::Result<ImportCounts> {
    let mut counts = ImportCounts {
        damaged: rescued.damaged,
        ..ImportCounts::default()
    };
    for listed in &rescued.records {
        match merge(&listed.record, Arrival::Imported(listed.number))? {
            Merged::Added => counts.added += 1,
            Merged::PlayedFurther => counts.played_further += 1,
            Merged::Skipped => counts.skipped += 1,
        }
    }
    Ok(counts)
}

/// Never overwrites a setting that this file already has.
fn merge_settings(connection: &Connection, theirs: &setting_rows::SettingRows) -> error::Result<usize> {
    let ours = setting_rows::read(connection)?;
    let mut added = 0;
    for (key, value) in theirs {
        if Settings::is_imported(key, value) && !ours.contains_key(key) {
            setting_rows::write(connection, key, value)?;
            added += 1;
        }
    }
    Ok(added)
}

//! Merging another database into this one.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use super::database::FILE_NAME;
use super::records::{GameFilter, ImportCounts, Imported, Listing};
use super::rescue::{ImportError, Rescued, rescue};
use super::rows::{Merged, Numbering};
use super::settings::Settings;
use super::{Store, error, games, prizes, races, resumable, setting_rows, tally, teams};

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
            let mut left_out = Vec::new();
            let teams = {
                let mut merge_team = teams::merger(connection, &mut left_out)?;
                merge_all(&teams, |team, _| merge_team(team))?
            };
            let mut imported = Imported {
                games: merge_all(&games, |game, number| games::merge(connection, game, number))?,
                duels: merge_all(&duels, |duel, number| resumable::merge(connection, duel, number))?,
                puzzles: merge_all(&puzzles, |puzzle, number| resumable::merge(connection, puzzle, number))?,
                races: merge_all(&races, |race, number| races::merge(connection, race, number))?,
                seals: merge_all(&seals, |seal, number| resumable::merge(connection, seal, number))?,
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

fn merge_all<T>(
    rescued: &Listing<T>,
    mut merge: impl FnMut(&T, Numbering) -> error::Result<Merged>,
) -> error::Result<ImportCounts> {
    let mut counts = ImportCounts {
        damaged: rescued.damaged,
        ..ImportCounts::default()
    };
    for listed in &rescued.records {
        match merge(&listed.record, Numbering::Foreign(listed.number))? {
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
        if Settings::is_imported(key) && !ours.contains_key(key) {
            setting_rows::write(connection, key, value)?;
            added += 1;
        }
    }
    Ok(added)
}

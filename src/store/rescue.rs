//! Reads another database without changing it, and gets from a damaged one every row that can still be read.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use super::error::{self, DatabaseError};
use super::rows::{self, Stored};
use super::salvage::{PAGE_SIZE, salvage};
use super::{database, format, settings};
use crate::domain::baseball::Game;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::racing::{RaceRecord, Team};
use crate::records::{Fault, FaultKind, Listing, Settings};

const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";
/// A file that does not even start like a database is searched only up to this size.
const LARGEST_HEADLESS: u64 = 256 << 20;

#[derive(Debug)]
pub enum ImportError {
    Unreadable(io::Error),
    NotADatabase,
    Newer,
    NoWorkingCopy(io::Error),
    CannotSave(Fault),
}

#[derive(Default)]
pub struct Rescued {
    pub games: Listing<Game>,
    pub duels: Listing<DuelRecord>,
    pub races: Listing<RaceRecord>,
    pub teams: Listing<Team>,
    pub settings: Settings,
    /// Then there may be lost rows that could not even be counted.
    pub has_damaged_pages: bool,
}

/// Works on a copy, since SQLite would finish an interrupted write in the original.
pub fn rescue(path: &Path) -> Result<Rescued, ImportError> {
    let file = fs::metadata(path).map_err(ImportError::Unreadable)?;
    let has_header = starts_like_a_database(path).map_err(ImportError::Unreadable)?;
    let is_worth_searching = file.is_file() && (PAGE_SIZE..LARGEST_HEADLESS).contains(&file.len());
    if !has_header && !is_worth_searching {
        return Err(ImportError::NotADatabase);
    }
    let folder = TempDir::new().map_err(ImportError::NoWorkingCopy)?;
    let copy = folder.path().join("source.db");
    copy_with_journal(path, &copy).map_err(ImportError::NoWorkingCopy)?;
    let mut rescued = Rescued::default();
    match read(&copy, &mut rescued) {
        Ok(()) => return Ok(rescued),
        Err(DatabaseError(FaultKind::Newer)) => return Err(ImportError::Newer),
        Err(_) => rescued.has_damaged_pages = true,
    }
    add_salvage(&copy, &mut rescued.games);
    add_salvage(&copy, &mut rescued.duels);
    add_salvage(&copy, &mut rescued.races);
    add_salvage(&copy, &mut rescued.teams);
    let Rescued {
        games,
        duels,
        races,
        teams,
        ..
    } = &rescued;
    if games.records.len() + duels.records.len() + races.records.len() + teams.records.len() == 0 {
        return Err(ImportError::NotADatabase);
    }
    Ok(rescued)
}

/// Fills in as much as it can before it fails.
fn read(copy: &Path, rescued: &mut Rescued) -> error::Result<()> {
    let connection = Connection::open(copy)?;
    // This lets SQLite read a file that was cut short.
    connection.execute_batch("PRAGMA writable_schema = ON")?;
    format::migrate(&connection, format::of(&connection)?)?;
    rescued.settings = settings::read(&connection).unwrap_or_default();
    let games = rows::select(&connection, "ORDER BY number", []).map(|games| rescued.games = games);
    let races = rows::select(&connection, "ORDER BY number", []).map(|races| rescued.races = races);
    let duels = rows::select(&connection, "ORDER BY number", []).map(|duels| rescued.duels = duels);
    let teams = rows::select(&connection, "ORDER BY number", []).map(|teams| rescued.teams = teams);
    games
        .and(races)
        .and(duels)
        .and(teams)
        .and(database::check_pages(&connection))
}

/// A page that was given up can hold an earlier state of a row, so what was read in the usual way takes precedence.
fn add_salvage<T: Stored>(copy: &Path, listing: &mut Listing<T>) {
    let mut by_number = BTreeMap::new();
    for record in salvage(copy)
        .unwrap_or_default()
        .into_iter()
        .chain(listing.records.drain(..))
    {
        by_number.insert(record.number, record);
    }
    listing.records = by_number.into_values().collect();
}

pub fn starts_like_a_database(path: &Path) -> io::Result<bool> {
    if !fs::metadata(path)?.is_file() {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?
        .take(SQLITE_HEADER.len() as u64)
        .read_to_end(&mut start)?;
    Ok(start == SQLITE_HEADER)
}

/// `fs::copy` would carry over a read-only mode.
fn copy_with_journal(from: &Path, to: &Path) -> io::Result<()> {
    let beside = |path: &Path, suffix: &str| OsString::from_iter([path.as_os_str(), suffix.as_ref()]);
    for suffix in ["-journal", "-wal"] {
        if let Ok(mut journal) = File::open(beside(from, suffix)) {
            io::copy(&mut journal, &mut File::create(beside(to, suffix))?)?;
        }
    }
    io::copy(&mut File::open(from)?, &mut File::create(to)?).map(drop)
}

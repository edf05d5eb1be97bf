//! Reads another database without changing it, and gets from a damaged one every row that can still be read.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::{Connection, MAIN_DB};
use tempfile::TempDir;

use super::error::{self, DatabaseError};
use super::rows::{self, Stored};
use super::salvage::{PAGE_SIZE, salvage};
use super::setting_rows::{self, SettingRows};
use super::{Fault, FaultKind, Listing};
use super::{database, format};
use crate::domain::baseball::Game;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::racing::{GuestList, RaceRecord, SealedDraw, Team};
use crate::system::platform;

/// The file is read into memory. This is room for millions of games.
pub const MAX_IMPORT_BYTES: u64 = 1 << 30;
/// A file that does not even start like a database is searched only up to this size.
const LARGEST_HEADLESS: u64 = 256 << 20;
/// The two bytes of the header that say which kind of journal the file has.
const JOURNAL_KIND: std::ops::Range<usize> = 18..20;
const ROLLBACK_JOURNAL: u8 = 1;

#[derive(Debug)]
pub enum ImportError {
    Unreadable(io::Error),
    NotADatabase,
    TooLarge,
    Newer,
    NoWorkingCopy(io::Error),
    CannotSave(Fault),
}

pub struct Rescued {
    pub games: Listing<Game>,
    pub duels: Listing<DuelRecord>,
    pub puzzles: Listing<Attempt>,
    pub races: Listing<RaceRecord>,
    pub seals: Listing<SealedDraw>,
    pub teams: Listing<Team>,
    pub guest_lists: Listing<GuestList>,
    pub settings: SettingRows,
    /// If so, there may be lost rows that could not even be counted.
    pub has_damaged_pages: bool,
}

/// Works in memory, so that an import that is interrupted leaves nothing behind.
pub fn rescue(path: &Path) -> Result<Rescued, ImportError> {
    let file = read_whole(path)?;
    let connection = match open(&file) {
        Ok(connection) => Some(connection),
        Err(DatabaseError(FaultKind::Newer)) => return Err(ImportError::Newer),
        Err(DatabaseError(FaultKind::Foreign)) if !mentions_our_schema(&file) => return Err(ImportError::NotADatabase),
        Err(_) => None,
    };
    let connection = connection.as_ref();
    let rescued = Rescued {
        games: table(connection, &file),
        duels: table(connection, &file),
        puzzles: table(connection, &file),
        races: table(connection, &file),
        seals: table(connection, &file),
        teams: table(connection, &file),
        guest_lists: table(connection, &file),
        settings: connection
            .and_then(|sound| setting_rows::read(sound).ok())
            .unwrap_or_default(),
        has_damaged_pages: connection.is_none_or(|sound| database::check_pages(sound).is_err()),
    };
    let others = rescued.games.records.len()
        + rescued.duels.records.len()
        + rescued.puzzles.records.len()
        + rescued.races.records.len();
    // Any program's row of two texts looks like a team, so teams alone do not show that a file is ours.
    let has_our_teams = || !rescued.teams.records.is_empty() && mentions_our_schema(&file);
    if connection.is_none() && others == 0 && !has_our_teams() {
        return Err(ImportError::NotADatabase);
    }
    Ok(rescued)
}

/// A copy in the latest format.
fn open(file: &[u8]) -> error::Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    connection.deserialize_read_exact(MAIN_DB, file, file.len(), false)?;
    // This lets SQLite read a file that was cut short.
    connection.execute_batch("PRAGMA writable_schema = ON")?;
    let found = format::of(&connection)?;
    if found == format::EMPTY {
        return Err(DatabaseError(FaultKind::Foreign));
    }
    if found < format::LATEST {
        format::migrate(&connection, found)?;
    }
    Ok(connection)
}

/// Only a table that cannot be read in the usual way is searched for.
fn table<T: Stored>(connection: Option<&Connection>, file: &[u8]) -> Listing<T> {
    let usual = connection.and_then(|connection| rows::select(connection, "ORDER BY number", []).ok());
    usual.unwrap_or_else(|| Listing {
        records: salvage(file).unwrap_or_default(),
        ..Listing::default()
    })
}

/// SQLite keeps the text of the schema in the file, where it outlasts a lost first page.
fn mentions_our_schema(file: &[u8]) -> bool {
    let mentions = |text: &[u8]| file.windows(text.len()).any(|window| window == text);
    mentions(b"CREATE INDEX daily_games") || mentions(b"CREATE INDEX team_draws")
}

pub fn starts_like_a_database(path: &Path) -> io::Result<bool> {
    if !fs::metadata(path)?.is_file() {
        return Ok(false);
    }
    let mut start = Vec::new();
    File::open(path)?
        .take(format::HEADER.len() as u64)
        .read_to_end(&mut start)?;
    Ok(start == format::HEADER)
}

fn read_whole(path: &Path) -> Result<Vec<u8>, ImportError> {
    let metadata = fs::metadata(path).map_err(ImportError::Unreadable)?;
    let has_header = starts_like_a_database(path).map_err(ImportError::Unreadable)?;
    let is_worth_searching = metadata.is_file() && (PAGE_SIZE as u64..LARGEST_HEADLESS).contains(&metadata.len());
    if !has_header && !is_worth_searching {
        return Err(ImportError::NotADatabase);
    }
    if metadata.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let mut file = match ["-journal", "-wal"]
        .into_iter()
        .find(|suffix| fs::exists(beside(path, suffix)).unwrap_or(false))
    {
        Some(suffix) => read_with_journal(path, suffix).map_err(ImportError::NoWorkingCopy)?,
        None => fs::read(path).map_err(ImportError::Unreadable)?,
    };
    // SQLite cannot keep a database in memory whose header asks for a write-ahead log.
    if let Some(kind) = file.get_mut(JOURNAL_KIND) {
        kind.fill(ROLLBACK_JOURNAL);
    }
    Ok(file)
}

/// A journal holds a write that was interrupted. SQLite settles that only on disk, so it is given a copy for a moment.
fn read_with_journal(path: &Path, suffix: &str) -> io::Result<Vec<u8>> {
    let folder = TempDir::new()?;
    let copy = folder.path().join("source.db");
    for suffix in ["", suffix] {
        // `fs::copy` would carry over a read-only mode.
        io::copy(
            &mut File::open(beside(path, suffix))?,
            &mut platform::create_private_file(beside(&copy, suffix).as_ref())?,
        )?;
    }
    // If this fails, the file is damaged, and is searched as it is.
    let _ = Connection::open(&copy).and_then(|copy| copy.execute_batch("PRAGMA journal_mode = DELETE"));
    fs::read(copy)
}

fn beside(path: &Path, suffix: &str) -> OsString {
    OsString::from_iter([path.as_os_str(), suffix.as_ref()])
}

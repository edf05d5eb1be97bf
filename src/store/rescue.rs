//! Reads another database without changing it, and gets from a damaged one every row that can still be read.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use super::error::DatabaseError;
use super::rows::{self, Stored};
use super::{ImportError, format, settings};
use crate::domain::baseball::Game;
use crate::domain::racing::RaceRecord;
use crate::domain::records::{FaultKind, Numbered, Settings};

const SQLITE_HEADER: &[u8] = b"SQLite format 3\0";
/// No row is smaller, so the file's size bounds how many numbers a damaged stretch can hold.
const SMALLEST_ROW: u64 = 32;

pub struct Source {
    connection: Connection,
    most_rows: u64,
    /// Dropped after the connection.
    _folder: TempDir,
}

pub struct Rescued<T> {
    pub records: Vec<Numbered<T>>,
    pub damaged: usize,
    /// Some rows could not even be counted.
    pub has_lost_pages: bool,
}

impl Source {
    /// Works on a copy, since SQLite would finish an interrupted write in the original.
    pub fn open(path: &Path) -> Result<Self, ImportError> {
        if !starts_like_a_database(path).map_err(ImportError::Unreadable)? {
            return Err(ImportError::NotADatabase);
        }
        let folder = TempDir::new().map_err(ImportError::NoWorkingCopy)?;
        let copy = folder.path().join("source.db");
        let size = copy_with_journal(path, &copy).map_err(ImportError::NoWorkingCopy)?;
        let connection = open_copy(&copy).map_err(|DatabaseError(kind)| match kind {
            FaultKind::Newer => ImportError::Newer,
            _ => ImportError::NotADatabase,
        })?;
        Ok(Self {
            connection,
            most_rows: size / SMALLEST_ROW,
            _folder: folder,
        })
    }

    pub fn settings(&self) -> Settings {
        settings::read(&self.connection).unwrap_or_default()
    }

    /// A scan stops at a damaged page, so it is started again at each later number until it gets past.
    pub fn rescue<T: Stored>(&self) -> Rescued<T> {
        let mut records = Vec::new();
        let mut damaged = BTreeSet::new();
        let mut has_lost_pages = false;
        let mut from = i64::MIN;
        let mut tries_left = self.most_rows;
        let query = format!("SELECT * FROM {} WHERE number >= ? ORDER BY number", T::TABLE);
        let mut statement = self.connection.prepare(&query);
        while let Ok(statement) = &mut statement {
            let scanned = rows::each(statement, [from], |row| {
                match row.numbered::<T>() {
                    Some(record) if record.number < from => {}
                    Some(record) => {
                        from = record.number.saturating_add(1);
                        records.push(record);
                    }
                    None => _ = damaged.insert(row.get::<i64>("number")),
                }
                true
            });
            has_lost_pages |= scanned.is_err();
            if scanned.is_ok() || tries_left == 0 {
                break;
            }
            tries_left -= 1;
            from = from.max(0).saturating_add(1);
        }
        Rescued {
            records,
            damaged: damaged.len(),
            has_lost_pages: has_lost_pages || statement.is_err(),
        }
    }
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

/// Gives the size. `fs::copy` would carry over a read-only mode.
fn copy_with_journal(from: &Path, to: &Path) -> io::Result<u64> {
    let beside = |path: &Path, suffix: &str| OsString::from_iter([path.as_os_str(), suffix.as_ref()]);
    for suffix in ["-journal", "-wal"] {
        if let Ok(mut journal) = File::open(beside(from, suffix)) {
            io::copy(&mut journal, &mut File::create(beside(to, suffix))?)?;
        }
    }
    io::copy(&mut File::open(from)?, &mut File::create(to)?)
}

fn open_copy(path: &Path) -> super::error::Result<Connection> {
    let connection = Connection::open(path)?;
    // This lets SQLite read a file that was cut short. One transaction spares a lock for each try.
    connection.execute_batch("PRAGMA writable_schema = ON; BEGIN")?;
    format::of(&connection)?;
    for table in [Game::TABLE, RaceRecord::TABLE] {
        connection.prepare(&format!("SELECT number, id, started_at FROM {table}"))?;
    }
    Ok(connection)
}

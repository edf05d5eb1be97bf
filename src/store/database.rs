//! The file: opening it, waiting for its lock, checking that it is ours and whole, and migrating it.
//!
//! It is opened anew for each transaction, so a file that is moved, mended or replaced is simply the next one found.

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use std::{fs, io, thread};

use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::backup::Backup;
use super::error::{DAMAGED, DatabaseError, Result};
use super::{Location, format, tally};
use crate::records::{Fault, FaultKind};

pub const FILE_NAME: &str = "homestretch.db";
const SMALLEST_DATABASE: u64 = 512;
/// Up to this size, checking every page costs less than the write that it guards.
const LARGEST_CHECKED: u64 = 1 << 20;
/// How long to wait for another program's lock. Short enough for a read and a write within one second.
const LOCK_WAIT: Duration = Duration::from_millis(400);
/// SQLite's own handler backs off to long sleeps, and so starves behind busy copies.
const LOCK_POLL: Duration = Duration::from_millis(2);
/// How many waits to allow while other copies are visibly taking turns.
const QUEUE_WAITS: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// One wait, since a screen is held up.
    Brief,
    /// For as long as other copies are getting their turns.
    Queue,
}

pub struct Database {
    pub location: Location,
    /// What stands in for the file at `Location::Nowhere`.
    memory: Option<Connection>,
    /// Waiting again for a lock that outlasted one wait would slow every key.
    is_locked_out: bool,
    /// When this copy last wrote the file. If that is still its latest write, it needs no check.
    own_write: Option<SystemTime>,
}

impl Database {
    pub fn new(location: Location) -> Self {
        Self {
            location,
            memory: None,
            is_locked_out: false,
            own_write: None,
        }
    }

    pub fn path(&self) -> Option<PathBuf> {
        match &self.location {
            Location::Folder(folder) => Some(folder.join(FILE_NAME)),
            Location::Unknown | Location::Nowhere => None,
        }
    }

    /// Makes the next try wait for a lock even if an earlier wait was in vain.
    pub fn renew_patience(&mut self) {
        self.is_locked_out = false;
    }

    /// A file that is missing or still empty holds the default.
    pub fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> Result<T>) -> std::result::Result<T, Fault> {
        let is_missing =
            |path: &Path| fs::metadata(path).is_err_and(|error| error.kind() != io::ErrorKind::PermissionDenied);
        let has_nothing = match self.location {
            Location::Folder(_) => self.path().is_some_and(|path| is_missing(&path)),
            Location::Nowhere => self.memory.is_none(),
            Location::Unknown => false,
        };
        if has_nothing {
            return Ok(T::default());
        }
        self.attempt(Patience::Queue, |connection| {
            let transaction = connection.transaction()?;
            match format::of(&transaction)? {
                format::EMPTY => Ok(T::default()),
                _ => query(&transaction),
            }
        })
    }

    /// One transaction, which first brings an older format up to date.
    pub fn write<T>(
        &mut self,
        patience: Patience,
        change: impl Fn(&Connection) -> Result<T>,
    ) -> std::result::Result<T, Fault> {
        if let Location::Folder(folder) = &self.location {
            fs::create_dir_all(folder).map_err(|error| self.fault(error.into()))?;
        }
        let path = self.path();
        let size = path
            .as_ref()
            .and_then(|path| fs::metadata(path).ok())
            .map_or(0, |file| file.len());
        let is_worth_checking = size <= LARGEST_CHECKED && self.last_written() != self.own_write;
        let outcome = self.attempt(patience, |connection| {
            // A deferred transaction that reads first would fail at once instead of waiting its turn to write.
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let found = format::of(&transaction)?;
            if is_worth_checking || found < format::LATEST {
                check_pages(&transaction)?;
            }
            let mut backup = None;
            if found < format::LATEST {
                if let Some(path) = path.as_ref().filter(|_| found != format::EMPTY) {
                    backup = Some(Backup::write(path, &format!("format-{found}"))?);
                }
                format::migrate(&transaction, found)?;
                tally::refresh(&transaction)?;
            }
            let outcome = change(&transaction)?;
            transaction.commit()?;
            backup.map(Backup::keep);
            Ok(outcome)
        })?;
        self.own_write = self.last_written();
        Ok(outcome)
    }

    fn last_written(&self) -> Option<SystemTime> {
        fs::metadata(self.path()?).and_then(|file| file.modified()).ok()
    }

    fn attempt<T>(
        &mut self,
        patience: Patience,
        work: impl Fn(&mut Connection) -> Result<T>,
    ) -> std::result::Result<T, Fault> {
        let mut waits_left = match patience {
            Patience::Brief => 1,
            Patience::Queue => QUEUE_WAITS,
        };
        loop {
            let before = self.last_written();
            let outcome = self.connect(&work);
            let is_locked = matches!(outcome, Err(DatabaseError(FaultKind::Locked)));
            waits_left -= 1;
            let is_queue_moving = self.last_written() != before;
            if !is_locked || !is_queue_moving || waits_left == 0 {
                self.is_locked_out = is_locked;
                return outcome.map_err(|error| self.fault(error));
            }
        }
    }

    fn connect<T>(&mut self, work: impl Fn(&mut Connection) -> Result<T>) -> Result<T> {
        match &self.location {
            Location::Folder(folder) => {
                let wait = if self.is_locked_out { Duration::ZERO } else { LOCK_WAIT };
                work(&mut open(&folder.join(FILE_NAME), wait)?)
            }
            Location::Nowhere => match &mut self.memory {
                Some(connection) => work(connection),
                None => work(self.memory.insert(Connection::open_in_memory()?)),
            },
            Location::Unknown => Err(DatabaseError(FaultKind::NoFolder)),
        }
    }

    fn fault(&self, DatabaseError(kind): DatabaseError) -> Fault {
        Fault {
            kind,
            path: self.path().unwrap_or_default(),
        }
    }
}

fn open(path: &Path, mut wait: Duration) -> Result<Connection> {
    // SQLite would take a very short file for an empty database, and write over it.
    if fs::metadata(path).is_ok_and(|file| (1..SMALLEST_DATABASE).contains(&file.len())) {
        return Err(DAMAGED);
    }
    let mut connection = Connection::open_with_flags(path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?;
    connection.busy_handler(Some(move |_| {
        wait = wait.saturating_sub(LOCK_POLL);
        thread::sleep(LOCK_POLL.min(wait));
        !wait.is_zero()
    }))?;
    Ok(connection)
}

/// Writing into a damaged file could spoil what can still be rescued from it.
pub fn check_pages(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(DAMAGED) }
}

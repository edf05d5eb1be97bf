//! The file: opening it, waiting for its lock, checking that it is ours and whole, and migrating it.
//!
//! It is opened anew for each transaction, so a file that is moved, mended or replaced is simply the next one found.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use rusqlite::{Connection, TransactionBehavior};

use super::backup::{self, Backup};
use super::error::{DAMAGED, DatabaseError, Result};
use super::{Fault, FaultKind};
use super::{format, place};

pub const FILE_NAME: &str = "homestretch.db";
const SMALLEST_DATABASE: u64 = 512;
/// Up to this size, checking every page costs less than the write that it guards.
const LARGEST_CHECKED: u64 = 1 << 20;
/// How long to wait for another program's lock. Short enough for a read and a write within one second.
const LOCK_WAIT: Duration = Duration::from_millis(400);
/// SQLite's own handler backs off to long sleeps, and so starves behind busy copies.
const LOCK_POLL: Duration = Duration::from_millis(2);
/// How long a command waits for a lock while nothing is written to the file.
const COMMAND_WAIT: Duration = Duration::from_secs(30);
/// How long a command waits before it says why.
const SILENT_WAIT: Duration = Duration::from_secs(2);

pub enum Location {
    Folder(PathBuf),
    /// The system has no data folder for this user.
    Unknown,
    /// Records last until exit.
    Nowhere,
}

/// How long to wait for another program's lock.
pub enum Patience {
    /// One short wait, since a key is held up. The change is tried again later.
    Screen,
    /// Keeps trying while the file's time of last change keeps moving, which shows that others are getting through.
    Dialogue,
    /// Waits even for another copy's long import, since a command cannot try again later. `on_long_wait` can say why.
    Command { on_long_wait: Option<Box<dyn FnOnce()>> },
}

pub struct Database {
    pub location: Location,
    /// What stands in for the file at `Location::Nowhere`.
    memory: Option<Connection>,
    patience: Patience,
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
            patience: Patience::Dialogue,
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

    pub fn last_written(&self) -> Option<SystemTime> {
        fs::metadata(self.path()?).and_then(|file| file.modified()).ok()
    }

    pub fn set_patience(&mut self, patience: Patience) {
        // If start-up has already waited in vain for a lock, the full screen does not wait for it again.
        self.is_locked_out &= matches!(patience, Patience::Screen);
        self.patience = patience;
    }

    /// Makes the next try wait for a lock even if an earlier wait was in vain.
    pub fn renew_patience(&mut self) {
        self.is_locked_out = false;
    }

    /// Runs the query on the latest format, migrating the file first if it is older. A file that is missing or still
    /// empty holds the default, and is not created.
    pub fn read<T: Default>(&mut self, query: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        if self.is_missing()? {
            return Ok(T::default());
        }
        let path = self.path();
        let answer = self.attempt(|connection| {
            let transaction = connection.transaction()?;
            let found = format::of(&transaction)?;
            if let Some(path) = path.as_ref().filter(|_| found != format::EMPTY) {
                place::keep_private(path);
            }
            match found {
                format::EMPTY => Ok(Some(T::default())),
                format::LATEST => query(&transaction).map(Some),
                _ => Ok(None),
            }
        })?;
        match answer {
            Some(answer) => Ok(answer),
            None => self.write(query),
        }
    }

    /// One transaction, which first brings an older format up to date.
    pub fn write<T>(&mut self, change: impl Fn(&Connection) -> Result<T>) -> Result<T> {
        let path = self.path();
        if let Some(path) = &path {
            place::prepare(path)?;
        }
        let size = path
            .as_ref()
            .and_then(|path| fs::metadata(path).ok())
            .map_or(0, |file| file.len());
        let is_worth_checking = size <= LARGEST_CHECKED && self.last_written() != self.own_write;
        let outcome = self.attempt(|connection| {
            // A deferred transaction that reads first would fail at once instead of waiting its turn to write.
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let found = format::of(&transaction)?;
            if let Some(path) = &path {
                place::keep_private(path);
            }
            if is_worth_checking || found < format::LATEST {
                check_pages(&transaction)?;
            }
            let mut backup = None;
            if found < format::LATEST {
                if let Some(path) = path.as_ref().filter(|_| found != format::EMPTY) {
                    backup = Some(Backup::write(path, &format!("format-{found}"))?);
                }
                format::migrate(&transaction, found)?;
            }
            let outcome = change(&transaction)?;
            transaction.commit()?;
            if backup.map(Backup::keep).is_some() {
                // An older format may still hold what was deleted from it. The change stands even if this fails.
                let _ = connection.execute_batch("VACUUM");
            }
            Ok(outcome)
        })?;
        self.own_write = self.last_written();
        Ok(outcome)
    }

    /// The records in memory and in the latest format, for when the file cannot be written.
    pub fn copy(&mut self) -> Result<Connection> {
        if self.is_missing()? {
            return format::blank();
        }
        self.attempt(|connection| {
            let transaction = connection.transaction()?;
            let found = format::of(&transaction)?;
            let mut copy = Connection::open_in_memory()?;
            backup::copy_pages(&transaction, &mut copy)?;
            format::migrate(&copy, found)?;
            Ok(copy)
        })
    }

    pub fn fault(&self, DatabaseError(kind): DatabaseError) -> Fault {
        Fault {
            kind,
            path: self.path().unwrap_or_default(),
        }
    }

    fn is_missing(&self) -> Result<bool> {
        Ok(match &self.location {
            Location::Folder(folder) => !place::exists(&folder.join(FILE_NAME))?,
            Location::Nowhere => self.memory.is_none(),
            Location::Unknown => false,
        })
    }

    /// Repeats the work for as long as it meets a lock that is worth waiting for.
    fn attempt<T>(&mut self, work: impl Fn(&mut Connection) -> Result<T>) -> Result<T> {
        let began = Instant::now();
        let mut last_moved = began;
        loop {
            let before = self.last_written();
            let outcome = self.connect(&work);
            let is_locked = matches!(outcome, Err(DatabaseError(FaultKind::Locked)));
            let has_moved = self.last_written() != before;
            if has_moved {
                last_moved = Instant::now();
            }
            let goes_on = match &mut self.patience {
                _ if !is_locked || self.is_locked_out => false,
                Patience::Screen => false,
                Patience::Dialogue => has_moved,
                Patience::Command { on_long_wait } => {
                    if let Some(tell) = on_long_wait.take_if(|_| began.elapsed() > SILENT_WAIT) {
                        tell();
                    }
                    last_moved.elapsed() < COMMAND_WAIT
                }
            };
            if !goes_on {
                self.is_locked_out = is_locked;
                return outcome;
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
}

fn open(path: &Path, mut wait: Duration) -> Result<Connection> {
    // SQLite would take a very short file for an empty database, and write over it.
    if fs::metadata(path).is_ok_and(|file| (1..SMALLEST_DATABASE).contains(&file.len())) {
        return Err(DAMAGED);
    }
    let mut connection = Connection::open(path)?;
    connection.busy_handler(Some(move |_| {
        wait = wait.saturating_sub(LOCK_POLL);
        thread::sleep(LOCK_POLL.min(wait));
        !wait.is_zero()
    }))?;
    // Otherwise what is deleted stays readable in the file.
    connection.pragma_update(None, "secure_delete", true)?;
    Ok(connection)
}

/// Writing into a damaged file could spoil what can still be rescued from it.
pub fn check_pages(connection: &Connection) -> Result<()> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(DAMAGED) }
}

//! The file: opening it, checking that it is ours and whole, migrating it, and naming what went wrong.

use std::path::PathBuf;
use std::time::{Duration, SystemTime};
use std::{fs, io, thread};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::domain::records::{Fault, FaultKind};

/// `PRAGMA user_version` counts how many of these have been applied.
const MIGRATIONS: [&str; 1] = [include_str!("../../assets/migrations/0001-games-races-settings.sql")];
const SMALLEST_DATABASE: u64 = 512;
/// SQLite's own handler backs off to long sleeps, and so starves behind busy copies.
const LOCK_POLL: Duration = Duration::from_millis(2);

pub struct DatabaseError(pub FaultKind);

/// A stored value that this format cannot hold.
pub const DAMAGED: DatabaseError = DatabaseError(FaultKind::Damaged);

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => FaultKind::Locked,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => FaultKind::ReadOnly,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => FaultKind::DiskFull,
            _ => FaultKind::Damaged,
        })
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        let full = matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded);
        Self(if full { FaultKind::DiskFull } else { FaultKind::ReadOnly })
    }
}

pub struct Database {
    path: PathBuf,
    /// Dropped at any fault, so that the next try sees a file that has been moved or mended.
    connection: Option<Connection>,
    was_checked: bool,
}

impl Database {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            connection: None,
            was_checked: false,
        }
    }

    pub fn last_written(&self) -> Option<SystemTime> {
        fs::metadata(&self.path).and_then(|file| file.modified()).ok()
    }

    /// A file that is missing or still empty holds the default.
    pub fn read<T: Default>(
        &mut self,
        wait: Duration,
        query: impl Fn(&Connection) -> Result<T, DatabaseError>,
    ) -> Result<T, Fault> {
        self.attempt(|database| {
            if fs::metadata(&database.path).is_err_and(|error| error.kind() != io::ErrorKind::PermissionDenied) {
                return Ok(T::default());
            }
            let transaction = database.open(wait)?.transaction()?;
            if version(&transaction)? == 0 {
                Ok(T::default())
            } else {
                query(&transaction)
            }
        })
    }

    pub fn write(
        &mut self,
        wait: Duration,
        check_rows: fn(&Connection) -> Result<(), DatabaseError>,
        change: impl Fn(&Connection) -> Result<(), DatabaseError>,
    ) -> Result<(), Fault> {
        self.attempt(|database| {
            if !database.path.exists() {
                database.connection = None;
                database.path.parent().map(fs::create_dir_all).transpose()?;
            }
            let was_checked = database.was_checked;
            // A deferred transaction that reads first would fail at once instead of waiting its turn to write.
            let transaction = database
                .open(wait)?
                .transaction_with_behavior(TransactionBehavior::Immediate)?;
            let applied = version(&transaction)?;
            // Writing into a damaged file could spoil what can still be rescued from it.
            if !was_checked
                && transaction.query_row("PRAGMA quick_check(1)", [], |row| row.get::<_, String>(0))? != "ok"
            {
                return Err(DAMAGED);
            }
            for (migration, version) in MIGRATIONS.iter().zip(1..).skip(applied) {
                transaction.execute_batch(migration)?;
                transaction.pragma_update(None, "user_version", version as u32)?;
            }
            if !was_checked {
                check_rows(&transaction)?;
            }
            change(&transaction)?;
            transaction.commit()?;
            database.was_checked = true;
            Ok(())
        })
    }

    fn attempt<T>(&mut self, work: impl FnOnce(&mut Self) -> Result<T, DatabaseError>) -> Result<T, Fault> {
        work(self).map_err(|DatabaseError(kind)| {
            (self.connection, self.was_checked) = (None, false);
            Fault {
                kind,
                path: self.path.clone(),
            }
        })
    }

    fn open(&mut self, wait: Duration) -> Result<&mut Connection, DatabaseError> {
        let mut connection = match self.connection.take() {
            Some(connection) => connection,
            // SQLite would take a very short file for an empty database, and write over it.
            None if fs::metadata(&self.path).is_ok_and(|file| (1..SMALLEST_DATABASE).contains(&file.len())) => {
                return Err(DAMAGED);
            }
            None => Connection::open_with_flags(&self.path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI)?,
        };
        let mut left = wait;
        connection.busy_handler(Some(move |_| {
            left = left.saturating_sub(LOCK_POLL);
            thread::sleep(LOCK_POLL.min(left));
            !left.is_zero()
        }))?;
        Ok(self.connection.insert(connection))
    }
}

fn version(connection: &Connection) -> Result<usize, DatabaseError> {
    let version: i64 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    match usize::try_from(version) {
        // Tables with no version are some other program's.
        Ok(0) if connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? => Err(DAMAGED),
        Ok(version) if version <= MIGRATIONS.len() => Ok(version),
        Ok(_) => Err(DatabaseError(FaultKind::Newer)),
        Err(_) => Err(DAMAGED),
    }
}

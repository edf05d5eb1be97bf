//! A copy of the database beside it, made before a change that cannot be taken back.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::error::Result;
use crate::system::platform;

/// Removed again unless it is kept, so that a change that keeps failing does not fill the folder.
pub struct Backup {
    path: PathBuf,
    is_kept: bool,
}

impl Backup {
    /// The caller holds the write lock, and has changed nothing yet. An earlier backup is never replaced.
    pub fn write(database: &Path, occasion: &str) -> Result<Self> {
        let mut path = database.with_file_name(format!("homestretch-{occasion}.db"));
        let mut number = 1;
        while path.exists() {
            number += 1;
            path.set_file_name(format!("homestretch-{occasion}-{number}.db"));
        }
        // It gets its name only when it is whole.
        let mut backup = Self {
            path: database.with_file_name("homestretch-backup.partial"),
            is_kept: false,
        };
        // A copy that was killed may have left one.
        let _ = fs::remove_file(&backup.path);
        platform::create_private_file(&backup.path)?;
        copy(database, &backup.path)?;
        fs::rename(&backup.path, &path)?;
        backup.path = path;
        Ok(backup)
    }

    pub fn keep(mut self) -> PathBuf {
        self.is_kept = true;
        self.path.clone()
    }
}

impl Drop for Backup {
    fn drop(&mut self) {
        if !self.is_kept {
            let _ = fs::remove_file(&self.path);
        }
    }
}

pub fn all_beside(database: &Path) -> Vec<PathBuf> {
    let is_backup = |entry: &fs::DirEntry| {
        let name = entry.file_name().to_string_lossy().into_owned();
        let is_named_so = name.starts_with("homestretch-format-") || name.starts_with("homestretch-backup-");
        is_named_so && name.ends_with(".db") && entry.file_type().is_ok_and(|kind| kind.is_file())
    };
    let entries = database.parent().and_then(|folder| fs::read_dir(folder).ok());
    let entries = entries.into_iter().flatten().flatten();
    entries.filter(is_backup).map(|entry| entry.path()).collect()
}

/// Through SQLite, because closing any other handle on the file would drop this process's lock on it.
fn copy(from: &Path, to: &Path) -> Result<()> {
    let source = Connection::open_with_flags(from, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    let mut target = Connection::open_with_flags(to, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    copy_pages(&source, &mut target)
}

/// The caller holds a lock on the source, so this never has to wait for one.
pub fn copy_pages(source: &Connection, target: &mut Connection) -> Result<()> {
    let backup = rusqlite::backup::Backup::new(source, target)?;
    Ok(backup.run_to_completion(i32::MAX, Duration::ZERO, None)?)
}

//! The file's place on the disk, before SQLite opens it.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::FaultKind;
use super::backup;
use super::error::{DatabaseError, Result};
use crate::system::platform;

/// Whether the file has been made. One that cannot be reached is a fault, since it may well hold records.
pub fn exists(file: &Path) -> Result<bool> {
    for path in file.ancestors() {
        let is_the_file = path == file;
        let fault = match fs::metadata(path) {
            Ok(found) if is_the_file && found.is_dir() => FaultKind::NotAFile,
            Ok(_) if is_the_file => return Ok(true),
            Ok(found) if found.is_dir() => return Ok(false),
            Ok(_) => FaultKind::NotAFolder(path.to_owned()),
            Err(error) if error.kind() == ErrorKind::PermissionDenied => FaultKind::ReadOnly,
            Err(_) if path.is_symlink() => FaultKind::BrokenLink(path.to_owned()),
            Err(_) => continue,
        };
        return Err(DatabaseError(fault));
    }
    // Not even its drive is there.
    let drive = file.ancestors().last().unwrap_or(file);
    Err(DatabaseError(FaultKind::BrokenLink(drive.to_owned())))
}

/// Makes the file and its folder, unless they are there. SQLite would make a file that every user can read.
pub fn prepare(file: &Path) -> Result<()> {
    if exists(file)? {
        return Ok(());
    }
    if let Some(folder) = file.parent() {
        platform::create_private_folder(folder)?;
    }
    match platform::create_private_file(file) {
        // Another copy of the program may have just made it.
        Err(error) if error.kind() != ErrorKind::AlreadyExists => Err(error.into()),
        _ => Ok(()),
    }
}

/// Keeps other users out of a database that is known to be ours, and out of the backups that were made with its
/// permissions. A file that belongs to someone else cannot be changed, and can still be used.
pub fn keep_private(file: &Path) {
    if platform::make_private(file).unwrap_or(false) {
        for backup in backup::all_beside(file) {
            let _ = platform::make_private(&backup);
        }
    }
}

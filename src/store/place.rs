//! The file's place on the disk, before SQLite opens it.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use super::error::{DatabaseError, Result};
use crate::records::FaultKind;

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

/// Makes the file's folder, unless the file is there.
pub fn prepare(file: &Path) -> Result<()> {
    if !exists(file)?
        && let Some(folder) = file.parent()
    {
        fs::create_dir_all(folder)?;
    }
    Ok(())
}

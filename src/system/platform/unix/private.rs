//! Files and folders that other users of the machine cannot read.

use std::fs::{self, DirBuilder, File, Permissions};
use std::io;
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

const OWNER: u32 = 0o700;
const OWNER_READS_AND_WRITES: u32 = 0o600;

/// Folders that exist already stay as they are.
pub fn create_private_folder(path: &Path) -> io::Result<()> {
    DirBuilder::new().recursive(true).mode(OWNER).create(path)
}

/// Fails if the file exists.
pub fn create_private_file(path: &Path) -> io::Result<File> {
    File::options()
        .write(true)
        .create_new(true)
        .mode(OWNER_READS_AND_WRITES)
        .open(path)
}

/// Returns whether others had any access to the file.
pub fn make_private(path: &Path) -> io::Result<bool> {
    let mode = fs::metadata(path)?.permissions().mode() & 0o777;
    let is_shared = mode & !OWNER != 0;
    if is_shared {
        fs::set_permissions(path, Permissions::from_mode(mode & OWNER))?;
    }
    Ok(is_shared)
}

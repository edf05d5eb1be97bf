//! On Windows a new file takes the access rules of its folder, and those of a user's folders keep others out.

use std::fs::{self, File};
use std::io;
use std::path::Path;

pub fn create_private_folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)
}

/// Fails if the file exists.
pub fn create_private_file(path: &Path) -> io::Result<File> {
    File::create_new(path)
}

pub fn make_private(_: &Path) -> io::Result<bool> {
    Ok(false)
}

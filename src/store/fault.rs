//! Why the records could not be read or changed.

use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaultKind {
    /// SQLite found the file corrupt.
    Damaged,
    /// The file is a sound database, but not one of ours.
    Foreign,
    Newer,
    Locked,
    ReadOnly,
    DiskFull,
    NoFolder,
    /// This link on the way to the file leads nowhere, as when a drive is not mounted.
    BrokenLink(PathBuf),
    /// This file stands where a folder should be.
    NotAFolder(PathBuf),
    /// A folder stands where the file should be.
    NotAFile,
    /// Anything else, in SQLite's own words.
    Other(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub path: PathBuf,
}

/// Why a draw was not held, sealed or changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NotDrawn {
    Unsaved(Fault),
    SealIsSpent,
    /// Since a draw without repeats was sealed, others have changed whose turn it is.
    TurnsHaveMoved,
    /// Too few of an evening's guests have no prize yet.
    TooFewLeft,
    DrawIsGone,
    NoStandIn,
}

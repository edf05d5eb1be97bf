//! What went wrong with the file, in the terms that a person can act on.

use std::io;

use rusqlite::ErrorCode;

use super::FaultKind;

pub struct DatabaseError(pub FaultKind);

pub type Result<T> = std::result::Result<T, DatabaseError>;

pub const DAMAGED: DatabaseError = DatabaseError(FaultKind::Damaged);

impl From<rusqlite::Error> for DatabaseError {
    fn from(error: rusqlite::Error) -> Self {
        Self(match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => FaultKind::Locked,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => FaultKind::ReadOnly,
            Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => FaultKind::DiskFull,
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => FaultKind::Damaged,
            _ => FaultKind::Other(error.to_string()),
        })
    }
}

impl From<io::Error> for DatabaseError {
    fn from(error: io::Error) -> Self {
        Self(match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => FaultKind::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => FaultKind::ReadOnly,
            _ => FaultKind::Other(error.to_string()),
        })
    }
}

//! The formats of the file, and the way from each to the next.

use rusqlite::Connection;

use super::error::{DAMAGED, DatabaseError, Result};
use crate::records::FaultKind;

/// `PRAGMA user_version` counts how many of these have been applied.
const MIGRATIONS: [&str; 5] = [
    include_str!("../../assets/migrations/0001-games-races-settings.sql"),
    include_str!("../../assets/migrations/0002-dates-numbers-tally.sql"),
    include_str!("../../assets/migrations/0003-losses.sql"),
    include_str!("../../assets/migrations/0004-duels.sql"),
    include_str!("../../assets/migrations/0005-teams.sql"),
];
pub const EMPTY: usize = 0;
pub const LATEST: usize = MIGRATIONS.len();

pub fn of(connection: &Connection) -> Result<usize> {
    let version: i64 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    match usize::try_from(version) {
        // Tables with no version are some other program's.
        Ok(EMPTY) if connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? => Err(DAMAGED),
        Ok(format @ ..=LATEST) => Ok(format),
        Ok(_) => Err(DatabaseError(FaultKind::Newer)),
        Err(_) => Err(DAMAGED),
    }
}

/// Belongs inside a transaction, so that the file is only ever in one format.
pub fn migrate(connection: &Connection, from: usize) -> Result<()> {
    for migration in &MIGRATIONS[from..] {
        connection.execute_batch(migration)?;
    }
    Ok(connection.pragma_update(None, "user_version", LATEST as u32)?)
}

/// Readers do not migrate, so each asks before it reads a table that format 1 lacks.
pub fn has_table(connection: &Connection, table: &str) -> Result<bool> {
    let mut statement = connection.prepare("SELECT 1 FROM sqlite_schema WHERE type = 'table' AND name = ?")?;
    Ok(statement.exists([table])?)
}

//! The formats of the file, and the way from each to the next.

use rusqlite::Connection;

use super::error::{DatabaseError, Result};
use super::{FaultKind, upgrade};

/// `PRAGMA user_version` counts how many of these have been applied.
const MIGRATIONS: [&str; 11] = [
    include_str!("../../assets/migrations/0001-games-races-settings.sql"),
    include_str!("../../assets/migrations/0002-dates-numbers-tally.sql"),
    include_str!("../../assets/migrations/0003-losses.sql"),
    include_str!("../../assets/migrations/0004-duels.sql"),
    include_str!("../../assets/migrations/0005-teams.sql"),
    include_str!("../../assets/migrations/0006-puzzles.sql"),
    include_str!("../../assets/migrations/0007-prizes-seals-rituals.sql"),
    include_str!("../../assets/migrations/0008-live-duels.sql"),
    include_str!("../../assets/migrations/0009-tries-turns-guests.sql"),
    include_str!("../../assets/migrations/0010-plain-store.sql"),
    include_str!("../../assets/migrations/0011-times-and-lessons.sql"),
];
/// How every SQLite file starts.
pub const HEADER: &[u8] = b"SQLite format 3\0";
pub const EMPTY: usize = 0;
pub const LATEST: usize = MIGRATIONS.len();

pub fn of(connection: &Connection) -> Result<usize> {
    let version: i64 = connection.query_row("PRAGMA user_version", [], |row| row.get(0))?;
    match usize::try_from(version) {
        Ok(EMPTY) if !connection.prepare("SELECT 1 FROM sqlite_schema")?.exists([])? => Ok(EMPTY),
        Ok(format @ 1..=LATEST) if has_our_games(connection)? => Ok(format),
        Ok(format) if format > LATEST => Err(DatabaseError(FaultKind::Newer)),
        _ => Err(DatabaseError(FaultKind::Foreign)),
    }
}

/// Other programs number their formats too, so the version alone does not show that a file is ours.
fn has_our_games(connection: &Connection) -> Result<bool> {
    let query = "SELECT 1 FROM sqlite_schema WHERE name = 'daily_games' AND tbl_name = 'games'";
    Ok(connection.prepare(query)?.exists([])?)
}

/// Belongs inside a transaction, so that the file is only ever in one format.
pub fn migrate(connection: &Connection, from: usize) -> Result<()> {
    for migration in &MIGRATIONS[from..] {
        connection.execute_batch(migration)?;
    }
    if (1..10).contains(&from) {
        upgrade::records(connection)?;
        upgrade::settings(connection)?;
    }
    if from == 10 {
        upgrade::lessons(connection)?;
    }
    Ok(connection.pragma_update(None, "user_version", LATEST as u32)?)
}

/// A database in memory, with every table and no rows.
pub fn blank() -> Result<Connection> {
    let connection = Connection::open_in_memory()?;
    migrate(&connection, EMPTY)?;
    Ok(connection)
}

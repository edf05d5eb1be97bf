//! Remembered choices as rows.

use rusqlite::{Connection, Row};

use super::database::DatabaseError;
use super::rows::read_rows;
use crate::domain::records::{Setting, Settings};

pub fn read(connection: &Connection) -> Result<Settings, DatabaseError> {
    let pair = |row: &Row| Some((row.get(0).ok()?, row.get(1).ok()?));
    Ok(Settings(
        read_rows(connection, "SELECT key, value FROM settings", [], pair)?
            .into_iter()
            .collect(),
    ))
}

pub fn write(connection: &Connection, setting: Setting, value: &str) -> Result<(), DatabaseError> {
    connection.execute(
        "INSERT OR REPLACE INTO settings (key, value) VALUES (?, ?)",
        [setting.key(), value],
    )?;
    Ok(())
}

//! Remembered choices as rows.

use rusqlite::Connection;

use super::error::Result;
use super::rows;
use crate::records::{Setting, Settings};

pub fn read(connection: &Connection) -> Result<Settings> {
    let mut settings = Settings::default();
    rows::each(&mut connection.prepare("SELECT * FROM settings")?, [], |row| {
        settings.0.extend(row.get("key").zip(row.get("value")));
        true
    })?;
    Ok(settings)
}

pub fn write(connection: &Connection, setting: Setting, value: &str) -> Result<()> {
    connection.execute(
        "REPLACE INTO settings (key, value) VALUES (?, ?)",
        [setting.key(), value],
    )?;
    Ok(())
}

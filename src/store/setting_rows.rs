//! Remembered choices as rows of a key and a text.

use std::collections::BTreeMap;

use rusqlite::Connection;

use super::error::Result;
use super::rows;

pub type SettingRows = BTreeMap<String, String>;

pub fn read(connection: &Connection) -> Result<SettingRows> {
    let mut settings = BTreeMap::new();
    rows::each(&mut connection.prepare("SELECT * FROM settings")?, [], |row| {
        settings.extend(row.get("key").zip(row.get("value")));
        true
    })?;
    Ok(settings)
}

pub fn write(connection: &Connection, key: &str, value: &str) -> Result<()> {
    connection.execute("REPLACE INTO settings (key, value) VALUES (?, ?)", [key, value])?;
    Ok(())
}

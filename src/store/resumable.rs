//! Saving a record that grows move by move, and that another copy of the program may have played too.

use rusqlite::Connection;

use super::error::Result;
use super::rows::{self, Merged, Numbering, Stored};

pub trait Resumable: Stored {
    fn id(&self) -> i64;
    /// Whether this is the same record, at the same point or further on.
    fn continues(&self, earlier: &Self) -> bool;
    /// Replaces the row of that number.
    fn write(&self, connection: &Connection, number: Option<i64>) -> Result<()>;
}

/// Where another copy has played it differently, both are kept.
pub fn save<T: Resumable>(connection: &Connection, record: &T) -> Result<()> {
    let related = rows::select::<T>(connection, "WHERE id = ?", [record.id()])?.records;
    match related.iter().find(|stored| record.continues(&stored.record)) {
        Some(stored) => record.write(connection, Some(stored.number)),
        None => merge(connection, record, Numbering::Next).map(drop),
    }
}

/// Like `save`, but a record that has got no further leaves the stored memos alone.
pub fn merge<T: Resumable>(connection: &Connection, record: &T, numbering: Numbering) -> Result<Merged> {
    let related = rows::select::<T>(connection, "WHERE id = ?", [record.id()])?.records;
    if related.iter().any(|stored| stored.record.continues(record)) {
        return Ok(Merged::Skipped);
    }
    let (number, merged) = match related.iter().find(|stored| record.continues(&stored.record)) {
        Some(stored) => (Some(stored.number), Merged::PlayedFurther),
        None => (numbering.choose(connection, T::TABLE)?, Merged::Added),
    };
    record.write(connection, number)?;
    Ok(merged)
}

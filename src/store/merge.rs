//! The one way in which a record gets into its table, whether it was just played, imported or brought back.

use rusqlite::{Connection, ToSql, params_from_iter};

use super::error::Result;
use super::rows::{self, Stored};

/// Each column's name and value.
pub type Columns<'a> = Vec<(&'static str, Box<dyn ToSql + 'a>)>;

macro_rules! columns {
    ($($name:literal: $value:expr,)*) => {
        vec![$(($name, Box::new($value) as Box<dyn rusqlite::ToSql>)),*]
    };
}
pub(super) use columns;

/// A record that can grow, and that another copy of the program may have gone on with too.
pub trait Mergeable: Stored + Clone {
    fn id(&self) -> i64;
    /// Whether this is the same record, at the same point or further on.
    fn continues(&self, earlier: &Self) -> bool;
    /// All but its number.
    fn columns(&self) -> Columns<'_>;
    /// The record as it should be stored, given the version that it replaces and whatever else is in the file.
    fn settled(&self, _: &Connection, _earlier: Option<&Self>, _: Arrival) -> Result<Self> {
        Ok(self.clone())
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Played,
    /// With the number that it had before it was deleted.
    Restored(i64),
    /// With its number in the other file, so that a file imported into an empty one reads the same.
    Imported(i64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merged {
    Added,
    PlayedFurther,
    Skipped,
}

pub fn save<T: Mergeable>(connection: &Connection, record: &T) -> Result<()> {
    merge(connection, record, Arrival::Played).map(drop)
}

/// A record is never set back, and where two copies went on with it differently, both are kept.
pub fn merge<T: Mergeable>(connection: &Connection, record: &T, arrival: Arrival) -> Result<Merged> {
    let versions = rows::select::<T>(connection, "WHERE id = ?", [record.id()])?.records;
    let earlier = versions.iter().rfind(|stored| record.continues(&stored.record));
    // What was just played may have a newer memo, even if it has got no further.
    let is_news = arrival == Arrival::Played && earlier.is_some();
    if !is_news && versions.iter().any(|stored| stored.record.continues(record)) {
        return Ok(Merged::Skipped);
    }
    let (number, merged) = match earlier {
        Some(stored) => (Some(stored.number), Merged::PlayedFurther),
        None => (free_number(connection, T::TABLE, arrival)?, Merged::Added),
    };
    let settled = record.settled(connection, earlier.map(|stored| &stored.record), arrival)?;
    write(connection, &settled, number)?;
    Ok(merged)
}

/// Replaces the row of that number.
pub fn write<T: Mergeable>(connection: &Connection, record: &T, number: Option<i64>) -> Result<()> {
    let mut row = record.columns();
    row.push(("number", Box::new(number)));
    let (names, values): (Vec<_>, Vec<_>) = row.into_iter().unzip();
    let (names, places) = (names.join(", "), vec!["?"; values.len()].join(", "));
    let statement = format!("REPLACE INTO {} ({names}) VALUES ({places})", T::TABLE);
    connection.execute(&statement, params_from_iter(values))?;
    Ok(())
}

/// `None` once the numbers have run out, and then SQLite finds a free one.
fn free_number(connection: &Connection, table: &str, arrival: Arrival) -> Result<Option<i64>> {
    let last = rows::last_number(connection, table)?;
    let is_taken = |number| {
        connection
            .prepare(&format!("SELECT 1 FROM {table} WHERE number = ?"))?
            .exists([number])
    };
    Ok(match arrival {
        Arrival::Restored(number) if !is_taken(number)? => Some(number),
        Arrival::Imported(number) if number > last => Some(number),
        Arrival::Played | Arrival::Restored(_) | Arrival::Imported(_) => last.checked_add(1),
    })
}

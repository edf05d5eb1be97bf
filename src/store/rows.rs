//! What the tables of numbered records have in common. A row that makes no sense is counted and left as it is.

use rusqlite::types::{FromSql, ValueRef};
use rusqlite::{Connection, OptionalExtension, Params, Statement, params};

use super::error::Result;
use super::{Listing, Numbered};

/// A kind of record, with a table of its own.
pub trait Stored: Sized {
    const TABLE: &str;

    fn decode(row: &Row) -> Option<Self>;
}

/// A row whose columns are found by name. A value of the wrong type reads as missing.
pub struct Row<'a> {
    values: &'a rusqlite::Row<'a>,
    names: &'a [String],
}

impl<'a> Row<'a> {
    pub fn value(&self, column: &str) -> Option<ValueRef<'a>> {
        let index = self.names.iter().position(|name| name == column)?;
        self.values.get_ref(index).ok()
    }

    pub fn get<T: FromSql>(&self, column: &str) -> Option<T> {
        T::column_result(self.value(column)?).ok()
    }

    /// Borrows the text, which spares an allocation for each of many rows.
    pub fn text(&self, column: &str) -> Option<&'a str> {
        self.value(column)?.as_str().ok()
    }

    /// For a column that may be empty. Gives `None` if it holds something that `read` cannot accept, which makes the
    /// whole record damaged: without that field it would be another record.
    pub fn optional<V: FromSql, T>(&self, column: &str, read: impl FnOnce(V) -> Option<T>) -> Option<Option<T>> {
        match self.get::<Option<V>>(column)? {
            Some(value) => read(value).map(Some),
            None => Some(None),
        }
    }

    pub fn optional_text<T>(&self, column: &str, read: impl FnOnce(&str) -> Option<T>) -> Option<Option<T>> {
        self.optional(column, |text: String| read(&text))
    }

    /// An empty column has no lines.
    pub fn lines<T>(&self, column: &str, read: impl FnMut(&str) -> Option<T>) -> Option<Vec<T>> {
        let lines = self.optional_text(column, |text| text.lines().map(read).collect())?;
        Some(lines.unwrap_or_default())
    }

    pub fn numbered<T: Stored>(&self) -> Option<Numbered<T>> {
        Some(Numbered {
            number: self.get("number")?,
            record: T::decode(self)?,
        })
    }
}

/// Hands over each row for as long as `wants_more` says so.
pub fn each(
    statement: &mut Statement,
    parameters: impl Params,
    mut wants_more: impl FnMut(&Row) -> bool,
) -> Result<()> {
    let names: Vec<String> = statement.column_names().map(str::to_owned).collect();
    let mut rows = statement.query(parameters)?;
    while let Some(values) = rows.next()? {
        if !wants_more(&Row { values, names: &names }) {
            break;
        }
    }
    Ok(())
}

/// `clauses` follow the table's name.
pub fn select<T: Stored>(connection: &Connection, clauses: &str, parameters: impl Params) -> Result<Listing<T>> {
    let mut statement = connection.prepare(&format!("SELECT * FROM {} {clauses}", T::TABLE))?;
    let mut listing = Listing::default();
    each(&mut statement, parameters, |row| {
        match row.numbered() {
            Some(record) => listing.records.push(record),
            None => listing.damaged += 1,
        }
        true
    })?;
    Ok(listing)
}

/// Newest first, by the dates played. What is left unread is counted only where there is no condition.
pub fn latest<T: Stored>(
    connection: &Connection,
    condition: &str,
    parameters: impl Params,
    count: usize,
) -> Result<Listing<T>> {
    let mut statement = connection.prepare(&format!(
        "SELECT * FROM {} {condition} ORDER BY started_at DESC, number DESC",
        T::TABLE
    ))?;
    let mut listing = Listing::default();
    each(&mut statement, parameters, |row| {
        match row.numbered() {
            Some(record) => listing.records.push(record),
            None => listing.damaged += 1,
        }
        listing.records.len() < count
    })?;
    if condition.is_empty() {
        listing.unread = self::count(connection, T::TABLE)?.saturating_sub(listing.records.len() + listing.damaged);
    }
    Ok(listing)
}

pub fn count(connection: &Connection, table: &str) -> Result<usize> {
    let count: i64 = connection.query_row(&format!("SELECT count(*) FROM {table}"), [], |row| row.get(0))?;
    Ok(count as usize)
}

/// The highest number that the table has ever given.
pub fn last_number(connection: &Connection, table: &str) -> Result<i64> {
    let highest: Option<i64> =
        connection.query_row(&format!("SELECT max(number) FROM {table}"), [], |row| row.get(0))?;
    let query = "SELECT number FROM retired_numbers WHERE name = ?";
    let retired = connection.query_row(query, [table], |row| row.get(0)).optional()?;
    Ok(highest.max(retired).unwrap_or(0))
}

/// Gives what was deleted. The identifier guards against a file that was replaced since the number was read.
pub fn delete<T: Stored>(connection: &Connection, number: i64, id: i64) -> Result<Option<Numbered<T>>> {
    let found = select::<T>(connection, "WHERE number = ? AND id = ?", [number, id])?
        .records
        .pop();
    if found.is_some() {
        let last = last_number(connection, T::TABLE)?;
        connection.execute(
            "REPLACE INTO retired_numbers (name, number) VALUES (?, ?)",
            params![T::TABLE, last],
        )?;
        connection.execute(&format!("DELETE FROM {} WHERE number = ?", T::TABLE), [number])?;
    }
    Ok(found)
}

pub fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

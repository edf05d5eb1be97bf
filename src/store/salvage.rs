//! Finds the rows of a table that SQLite can no longer read through.
//!
//! Reading on by ranges of rows would get past a lost page of rows, but not past a lost page that leads to others, and
//! that would cost the whole table. So every page of rows is tried. SQLite still does the decoding: the file's first
//! page is swapped for one that describes a single table, whose root is then pointed at each page in turn.

use std::collections::HashSet;

use rusqlite::types::Value;
use rusqlite::{Connection, MAIN_DB, params_from_iter};

use super::Numbered;
use super::error::Result;
use super::rows::{self, Stored};
use super::{format, upgrade};

/// SQLite's default, which every release has used.
pub const PAGE_SIZE: usize = 4096;
/// The first byte of a page that holds a table's rows.
const TABLE_LEAF: u8 = 0x0d;
/// Where the header gives the count of pages. With zero there, SQLite goes by the file's size.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;
/// Where the header names the first page of the list of free pages.
const FREE_LIST: usize = 32;

/// The records of one kind on any page of the file that is in use, in the order of their numbers.
pub fn salvage<T: Stored>(file: &[u8]) -> Result<Vec<Numbered<T>>> {
    let mut bytes = first_page(T::TABLE)?;
    bytes.extend(file.get(PAGE_SIZE..).unwrap_or_default());
    bytes.resize(bytes.len().next_multiple_of(PAGE_SIZE), 0);
    let mut connection = Connection::open_in_memory()?;
    connection.deserialize_read_exact(MAIN_DB, &bytes[..], bytes.len(), false)?;

    let free = free_pages(file);
    // The rows may be of any format, so they pass through a sound database that brings them up to date.
    let sound = format::blank()?;
    let columns = columns_of(&sound, T::TABLE)?;
    let places = vec!["?"; columns.split(',').count()].join(", ");
    let mut insert = sound.prepare(&format!(
        "REPLACE INTO {} (number, {columns}) VALUES (?, {places})",
        T::TABLE
    ))?;
    for (content, page) in bytes.chunks(PAGE_SIZE).zip(1..).skip(1) {
        if content[0] != TABLE_LEAF || free.contains(&page) {
            continue;
        }
        connection.execute_batch("PRAGMA writable_schema = ON")?;
        connection.execute("UPDATE sqlite_schema SET rootpage = ?", [page])?;
        connection.execute_batch("PRAGMA writable_schema = RESET")?;
        // A page does not say whose it is, so a row is taken only if it has the shape of this table's rows.
        let query =
            format!("SELECT rowid, {columns} FROM found WHERE first_column IS NULL AND one_too_many = 'absent'");
        let mut statement = connection.prepare(&query)?;
        let count = statement.column_count();
        let values = |row: &rusqlite::Row| {
            (0..count)
                .map(|index| row.get(index))
                .collect::<rusqlite::Result<Vec<Value>>>()
        };
        // A page that is itself damaged gives what it can, and the table refuses a row whose types are another's.
        for row in statement.query_map([], values)?.take(PAGE_SIZE).flatten() {
            let _ = insert.execute(params_from_iter(row));
        }
    }
    upgrade::records(&sound)?;
    Ok(rows::select(&sound, "ORDER BY number", [])?.records)
}

fn columns_of(connection: &Connection, table: &str) -> Result<String> {
    let query = "SELECT group_concat(name ORDER BY cid) FROM pragma_table_info(?) WHERE name != 'number'";
    Ok(connection.query_row(query, [table], |row| row.get(0))?)
}

/// Describes the table as the latest format has it, which fits older rows too, since columns are only ever appended.
///
/// A row's number is its key, and SQLite stores NULL in that column's place. A row with more columns than ours puts
/// something in `one_too_many`.
fn first_page(table: &str) -> Result<Vec<u8>> {
    let columns = columns_of(&format::blank()?, table)?;
    let mut scratch = Connection::open_in_memory()?;
    scratch.execute_batch(&format!(
        "PRAGMA page_size = {PAGE_SIZE};
        CREATE TABLE found (first_column, {columns}, one_too_many DEFAULT 'absent')"
    ))?;
    let mut page = scratch.serialize(MAIN_DB)?[..PAGE_SIZE].to_vec();
    page[PAGE_COUNT].fill(0);
    Ok(page)
}

/// Deleted rows stay on a page that was given up, and must not come back. SQLite lists such pages on a chain of pages,
/// each of which holds the number of the next, a count, and that many page numbers.
fn free_pages(file: &[u8]) -> HashSet<u32> {
    let numbers_in =
        |bytes: &[u8]| -> Vec<u32> { bytes.as_chunks().0.iter().copied().map(u32::from_be_bytes).collect() };
    let page = |number: u32| file.chunks(PAGE_SIZE).nth((number as usize).checked_sub(1)?);
    let mut free = HashSet::new();
    let header = file
        .get(FREE_LIST..FREE_LIST + 4)
        .filter(|_| file.starts_with(format::HEADER));
    let mut next = numbers_in(header.unwrap_or_default()).pop().unwrap_or(0);
    while let Some([following, count, listed @ ..]) = page(next).map(numbers_in).as_deref()
        && let Some(listed) = listed.get(..*count as usize)
        && free.insert(next)
    {
        free.extend(listed);
        next = *following;
    }
    free
}

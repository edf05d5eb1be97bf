//! Gets rows out of pages that a damaged file no longer leads to.
//!
//! SQLite does the decoding. The file's first page is swapped for one that describes a single table, and that table's
//! root is pointed at each leaf page in turn. Rows of other tables then simply make no sense.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::Path;

use rusqlite::Connection;

use super::error::Result;
use super::format;
use super::rows::{self, Stored};
use crate::records::Numbered;

/// SQLite's default, which every release has used.
pub const PAGE_SIZE: u64 = 4096;
const TABLE_LEAF: u8 = 0x0d;
/// Where the header gives the count of pages. With zero there, SQLite goes by the file's size.
const PAGE_COUNT: std::ops::Range<usize> = 28..32;

/// Ruins `copy`. It can also find rows that were deleted, where their page has not been used again.
pub fn salvage<T: Stored>(copy: &Path) -> Result<Vec<Numbered<T>>> {
    let mut file = File::options().read(true).write(true).open(copy)?;
    let pages = file.metadata()?.len().div_ceil(PAGE_SIZE);
    file.set_len(pages * PAGE_SIZE)?;
    file.write_all(&first_page(T::TABLE, &copy.with_extension(T::TABLE))?)?;
    let mut leaves = Vec::new();
    for page in 2..=pages {
        let mut kind = [0];
        file.seek(SeekFrom::Start((page - 1) * PAGE_SIZE))?;
        file.read_exact(&mut kind)?;
        if kind == [TABLE_LEAF] {
            leaves.push(page as i64);
        }
    }
    drop(file);

    let connection = Connection::open(copy)?;
    connection.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
    let mut records = Vec::new();
    for page in leaves {
        connection.execute_batch("PRAGMA writable_schema = ON")?;
        connection.execute("UPDATE sqlite_schema SET rootpage = ?", [page])?;
        connection.execute_batch("PRAGMA writable_schema = RESET")?;
        let mut statement = connection.prepare(&format!("SELECT * FROM {}", T::TABLE))?;
        // A page that is itself damaged gives what it can.
        let _ = rows::each(&mut statement, [], |row| {
            records.extend(row.numbered());
            true
        });
    }
    Ok(records)
}

/// Formats only ever add columns at the end, so the latest describes the rows of them all.
fn first_page(table: &str, scratch: &Path) -> Result<Vec<u8>> {
    let latest = Connection::open_in_memory()?;
    format::migrate(&latest, format::EMPTY)?;
    let mut statement = latest.prepare("SELECT name FROM pragma_table_info(?) WHERE name != 'number' ORDER BY cid")?;
    let columns: Vec<String> = statement
        .query_map([table], |row| row.get("name"))?
        .collect::<rusqlite::Result<_>>()?;
    let definition = format!(
        "CREATE TABLE {table} (number INTEGER PRIMARY KEY, {})",
        columns.join(", ")
    );
    Connection::open(scratch)?.execute_batch(&format!("PRAGMA page_size = {PAGE_SIZE}; {definition}"))?;
    let mut page = fs::read(scratch)?;
    page.resize(PAGE_SIZE as usize, 0);
    page[PAGE_COUNT].fill(0);
    Ok(page)
}

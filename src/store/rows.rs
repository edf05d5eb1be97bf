//! Reading and writing columns.

use rusqlite::{Connection, Row};

use super::database::{DAMAGED, DatabaseError};

/// Reads every row. `decode` gives `None` for a row that makes no sense, which means that the file is damaged.
pub fn read_rows<T>(
    connection: &Connection,
    sql: &str,
    parameters: impl rusqlite::Params,
    decode: impl Fn(&Row) -> Option<T>,
) -> Result<Vec<T>, DatabaseError> {
    connection
        .prepare(sql)?
        .query_and_then(parameters, |row| decode(row).ok_or(DAMAGED))?
        .collect()
}

/// Borrows a column's text, which spares an allocation for each of many rows.
pub fn text<'a>(row: &'a Row, column: usize) -> Option<&'a str> {
    row.get_ref(column).ok()?.as_str().ok()
}

pub fn spaced(items: &[impl ToString]) -> String {
    items.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

//! An evening's prizes, and its guest list as a row.

use rusqlite::{Connection, params};

use super::error::Result;
use super::rows::{self, Row, Stored};
use super::{members, races};
use crate::domain::racing::{GuestEdit, GuestList, Name, Prizes};

pub fn read(connection: &Connection, id: i64) -> Result<Prizes> {
    let in_order = "WHERE id = ?1 OR evening = ?1 ORDER BY started_at, number";
    let prizes = rows::select(connection, in_order, [id])?.into_records();
    let guests = rows::select(connection, "WHERE evening = ?", [id])?
        .into_records()
        .pop();
    Ok(Prizes::new(id, prizes, guests))
}

pub fn edit_guests(connection: &Connection, id: i64, edit: &GuestEdit) -> Result<()> {
    let mut prizes = read(connection, id)?;
    if prizes.drawn.is_empty() {
        return Ok(());
    }
    prizes.edit_guests(edit);
    write_guests(connection, &prizes.guests)
}

pub fn write_guests(connection: &Connection, guests: &GuestList) -> Result<()> {
    insert(connection, "REPLACE", guests)
}

/// An evening that has a list here keeps it.
pub fn merge_guests(connection: &Connection, guests: &GuestList) -> Result<()> {
    insert(connection, "IGNORE", guests)
}

fn insert(connection: &Connection, on_conflict: &str, guests: &GuestList) -> Result<()> {
    connection.execute(
        &format!("INSERT OR {on_conflict} INTO guest_lists (evening, members, absent) VALUES (?, ?, ?)"),
        params![
            guests.first_prize,
            members::written(&guests.members),
            races::lines(&guests.absent)
        ],
    )?;
    Ok(())
}

impl Stored for GuestList {
    const TABLE: &str = "guest_lists";

    fn decode(row: &Row) -> Option<Self> {
        Some(Self {
            first_prize: row.get("evening")?,
            members: row.members()?,
            absent: row.lines("absent", Name::from_record)?.into_iter().collect(),
        })
    }
}

//! Counting the tries of a day.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::{Connection, params};

use super::error::Result;
use super::{races, rows};
use crate::domain::racing::{RaceRecord, RaceSetup, SealedDraw, Tries, Try};

/// Which try the draw would be if it were held now.
pub fn next(connection: &Connection, draw: &RaceSetup, now: Timestamp, zone: &TimeZone) -> Result<Try> {
    // Lists of the same names have the same length, which spares reading most others. Turns shorten a list.
    let (midnight, length) = (
        midnight(now, zone),
        races::lines(draw.entrants()).unwrap_or_default().len() as u32,
    );
    let is_as_long = "(?3 OR cycle IS NOT NULL OR octet_length(names) + coalesce(octet_length(owed) + 1, 0) = ?2)";
    let parameters = params![midnight, length, draw.avoids_repeats()];
    let draws = &format!("WHERE started_at >= ?1 AND pick IS NOT NULL AND {is_as_long}");
    let was_waiting_today = "state = 'waiting' OR state = 'abandoned' AND coalesce(ended_at, started_at) >= ?1";
    let seals = &format!("WHERE ({was_waiting_today}) AND {is_as_long}");
    let mut tries = Tries::default();
    for draw in rows::select::<RaceRecord>(connection, draws, parameters)?.into_records() {
        tries.note_draw(&draw.setup, draw.which_try);
    }
    for seal in rows::select::<SealedDraw>(connection, seals, parameters)?.into_records() {
        let is_its_own = draw
            .circumstances
            .sealed
            .as_ref()
            .is_some_and(|sealed| sealed.key == seal.key);
        if !is_its_own {
            tries.note_undrawn_seal(&seal.setup);
        }
    }
    Ok(tries.next(draw))
}

/// Numbers the draws of a format that did not store their tries.
pub fn number_all(connection: &Connection) -> Result<()> {
    if connection.execute("UPDATE races SET try = 1, is_replay = FALSE WHERE try IS NULL", [])? == 0 {
        return Ok(());
    }
    let in_order = "WHERE pick IS NOT NULL ORDER BY started_at, number";
    let draws = rows::select::<RaceRecord>(connection, in_order, [])?.into_records();
    if draws.is_empty() {
        return Ok(());
    }
    let zone = TimeZone::system();
    let abandoned = rows::select::<SealedDraw>(connection, "WHERE state = 'abandoned' ORDER BY started_at", [])?;
    let mut abandoned = abandoned.into_records().into_iter().peekable();
    let mut update = connection.prepare("UPDATE races SET try = ?, is_replay = ? WHERE id = ?")?;
    let day_of = |time| zone.to_datetime(time).date();
    for day in draws.chunk_by(|draw, next| day_of(draw.started_at) == day_of(next.started_at)) {
        let mut tries = Tries::default();
        for draw in day {
            while let Some(seal) = abandoned.next_if(|seal| seal.started_at <= draw.started_at) {
                if day_of(seal.started_at) == day_of(draw.started_at) {
                    tries.note_undrawn_seal(&seal.setup);
                }
            }
            let which = tries.next(&draw.setup);
            tries.note_draw(&draw.setup, which);
            update.execute(params![which.number as u32, which.is_replay, draw.id])?;
        }
    }
    Ok(())
}

fn midnight(time: Timestamp, zone: &TimeZone) -> i64 {
    let midnight = zone.to_timestamp(zone.to_datetime(time).date().into());
    midnight.unwrap_or(time).as_second()
}

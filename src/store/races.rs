//! Races and draws as rows. The dice are not stored when a seed gives them again.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use super::database::DatabaseError;
use super::rows::{read_rows, spaced, text};
use crate::domain::racing::{Dice, Entry, Name, Pick, RaceRecord, Rounds, Stake};
use crate::domain::records::Numbered;
use crate::domain::seed::Seed;

const COLUMNS: &str = "id, names, rounds, seed, rolls, pick, distances, winners, started_at";

pub fn read(connection: &Connection) -> Result<Vec<Numbered<RaceRecord>>, DatabaseError> {
    read_rows(
        connection,
        &format!("SELECT {COLUMNS}, number FROM races ORDER BY number"),
        [],
        decode,
    )
}

pub fn write(connection: &Connection, race: &RaceRecord) -> Result<(), DatabaseError> {
    let entry = &race.entry;
    connection.execute(
        &format!("INSERT INTO races ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING"),
        params![
            race.id,
            entry.names.iter().map(Name::as_str).collect::<Vec<_>>().join("\n"),
            entry.rounds.count() as u32,
            entry.dice().seed().map(Seed::as_str),
            entry.dice().written_rolls(),
            entry.stake().map(|stake| stake.pick.keyword()),
            spaced(&race.distances),
            spaced(&race.winners),
            race.started_at.as_second(),
        ],
    )?;
    Ok(())
}

fn decode(row: &Row) -> Option<Numbered<RaceRecord>> {
    let numbers = |column| {
        text(row, column)?
            .split(' ')
            .map(|number| number.parse().ok())
            .collect::<Option<Vec<usize>>>()
    };
    let names: Vec<Name> = text(row, 1)?
        .split('\n')
        .map(Name::from_record)
        .collect::<Option<_>>()?;
    let (distances, winners) = (numbers(6)?, numbers(7)?);
    if distances.len() != names.len() || winners.len() > names.len() || winners.iter().any(|&car| car >= names.len()) {
        return None;
    }
    let rounds = Rounds::new(row.get::<_, u16>(2).ok()?.into()).ok()?;
    let stake = match text(row, 5) {
        Some(pick) => Some(Stake {
            pick: Pick::from_keyword(pick)?,
            count: winners.len(),
        }),
        None => None,
    };
    let entry = match text(row, 3) {
        Some(seed) => Entry::seeded(names, rounds, Seed::from_record(seed)?, stake),
        None => Entry::race(names, rounds, Dice::parse_rolls(text(row, 4)?).ok()?).ok()?,
    };
    let started_at = Timestamp::from_second(row.get(8).ok()?).ok()?;
    let race = RaceRecord {
        id: row.get(0).ok()?,
        entry,
        started_at,
        distances,
        winners,
    };
    Some(Numbered {
        number: row.get(9).ok()?,
        record: race,
    })
}

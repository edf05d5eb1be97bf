//! Races and draws as rows. The dice are not stored when a seed gives them again.

use std::collections::HashSet;

use jiff::Timestamp;
use rusqlite::{Connection, named_params};

use super::error::Result;
use super::rows::{Merged, Numbering, Row, Stored, spaced};
use crate::domain::racing::{Dice, Entry, MAX_CARS, Name, Pick, RaceRecord, Rounds, Stake};
use crate::domain::seed::Seed;

pub fn merge(connection: &Connection, race: &RaceRecord, numbering: Numbering) -> Result<Merged> {
    let entry = &race.entry;
    let names: Vec<&str> = entry.names.iter().map(Name::as_str).collect();
    let added = connection.execute(
        "INSERT INTO races (number, id, names, rounds, seed, rolls, pick, distances, winners, started_at)
        VALUES (:number, :id, :names, :rounds, :seed, :rolls, :pick, :distances, :winners, :started_at)
        ON CONFLICT (id) DO NOTHING",
        named_params! {
            ":number": numbering.choose(connection, RaceRecord::TABLE)?,
            ":id": race.id,
            ":names": names.join("\n"),
            ":rounds": entry.rounds.count() as u32,
            ":seed": entry.dice().seed().map(Seed::as_str),
            ":rolls": entry.dice().written_rolls(),
            ":pick": entry.stake().map(|stake| stake.pick.keyword()),
            ":distances": spaced(&race.distances),
            ":winners": spaced(&race.winners),
            ":started_at": race.started_at.as_second(),
        },
    )?;
    Ok(if added > 0 { Merged::Added } else { Merged::Skipped })
}

impl Stored for RaceRecord {
    const TABLE: &str = "races";

    fn decode(row: &Row) -> Option<Self> {
        let numbers =
            |column| -> Option<Vec<usize>> { row.text(column)?.split(' ').map(|number| number.parse().ok()).collect() };
        let names: Vec<Name> = row
            .text("names")?
            .split('\n')
            .map(Name::from_record)
            .collect::<Option<_>>()?;
        let distances = numbers("distances")?;
        let winners = numbers("winners")?;
        let cars = names.len();
        // Cars with one name would roll alike, and a replay's sudden death would never end.
        let are_distinct = names.iter().collect::<HashSet<_>>().len() == cars;
        let are_winners_cars = winners.len() <= cars && winners.iter().all(|&car| car < cars);
        if cars > MAX_CARS || !are_distinct || distances.len() != cars || !are_winners_cars {
            return None;
        }
        let rounds = Rounds::new(row.get::<u16>("rounds")?.into()).ok()?;
        let stake = match row.text("pick") {
            Some(pick) => Some(Stake {
                pick: Pick::from_keyword(pick)?,
                count: winners.len(),
            }),
            None => None,
        };
        let entry = match row.text("seed") {
            Some(seed) => Entry::seeded(names, rounds, Seed::from_record(seed)?, stake),
            None => Entry::race(names, rounds, Dice::parse_rolls(row.text("rolls")?).ok()?).ok()?,
        };
        Some(Self {
            id: row.get("id")?,
            entry,
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            distances,
            winners,
        })
    }
}

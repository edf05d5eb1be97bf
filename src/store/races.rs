//! Races and draws as rows. The dice are not stored when a seed gives them again.

use std::collections::HashSet;

use jiff::Timestamp;
use rusqlite::{Connection, named_params};

use super::error::Result;
use super::rows::{Merged, Numbering, Row, Stored, spaced};
use crate::domain::racing::{Cycle, Dice, DrawPurpose, MAX_CARS, Name, Pick, RaceRecord, RaceSetup, Rounds, Stake};
use crate::domain::seed::Seed;

const CYCLES: [(&str, Cycle); 2] = [("starts", Cycle::Starts), ("goes-on", Cycle::GoesOn)];

pub fn merge(connection: &Connection, race: &RaceRecord, numbering: Numbering) -> Result<Merged> {
    let entry = &race.entry;
    let purpose = &entry.purpose;
    let names: Vec<&str> = entry.names.iter().map(Name::as_str).collect();
    let added = connection.execute(
        "INSERT INTO races (number, id, names, rounds, seed, rolls, pick, distances, winners, started_at, title,
            team, cycle, groups)
        VALUES (:number, :id, :names, :rounds, :seed, :rolls, :pick, :distances, :winners, :started_at, :title,
            :team, :cycle, :groups)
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
            ":title": purpose.title.as_ref().map(Name::as_str),
            ":team": purpose.team.as_ref().map(Name::as_str),
            ":cycle": CYCLES.iter().find(|&&(_, cycle)| Some(cycle) == purpose.cycle).map(|&(keyword, _)| keyword),
            ":groups": purpose.groups.map(|groups| groups as u32),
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
            Some(seed) => RaceSetup::seeded(names, rounds, Seed::from_record(seed)?, stake),
            None => RaceSetup::race(names, rounds, Dice::parse_rolls(row.text("rolls")?).ok()?).ok()?,
        };
        let purpose = DrawPurpose {
            title: row.text("title").and_then(Name::from_record),
            team: row.text("team").and_then(Name::from_record),
            cycle: CYCLES
                .iter()
                .find(|&&(keyword, _)| Some(keyword) == row.text("cycle"))
                .map(|&(_, cycle)| cycle),
            groups: row
                .get::<u16>("groups")
                .map(usize::from)
                .filter(|groups| entry.is_order() && (2..=cars).contains(groups)),
        };
        Some(Self {
            id: row.get("id")?,
            entry: entry.with(purpose),
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            distances,
            winners,
        })
    }
}

//! Sealed draws as rows.

use jiff::Timestamp;
use rusqlite::{Connection, named_params};

use super::error::Result;
use super::races::lines;
use super::resumable::Resumable;
use super::rows::{Row, Stored};
use crate::domain::racing::{Name, Pick, RaceSetup, SealedDraw, Stake};
use crate::domain::seed::Seed;

impl Resumable for SealedDraw {
    fn id(&self) -> i64 {
        self.id
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.continues(earlier)
    }

    fn write(&self, connection: &Connection, number: Option<i64>) -> Result<()> {
        let (setup, purpose) = (&self.setup, &self.setup.purpose);
        connection.execute(
            "REPLACE INTO seals (number, id, state, key, names, rounds, pick, count, title, team, cycle, groups, evening,
                started_at, ended_at, owed, left_out)
            VALUES (:number, :id, :state, :key, :names, :rounds, :pick, :count, :title, :team, :cycle, :groups, :evening,
                :started_at, :ended_at, :owed, :left_out)",
            named_params! {
                ":number": number,
                ":id": self.id,
                ":state": self.state.into_str(),
                ":key": self.key.as_str(),
                ":names": lines(&setup.names),
                ":owed": lines(&purpose.owed),
                ":left_out": lines(&purpose.left_out),
                ":rounds": setup.rounds.count() as u32,
                ":pick": setup.stake().map(|stake| stake.pick.into_str()),
                ":count": setup.stake().map(|stake| stake.count as u32),
                ":title": purpose.title.as_ref().map(Name::as_str),
                ":team": purpose.team.as_ref().map(Name::as_str),
                ":cycle": purpose.cycle.map(<&str>::from),
                ":groups": purpose.groups.map(|groups| groups as u32),
                ":evening": purpose.first_prize,
                ":started_at": self.started_at.as_second(),
                ":ended_at": self.ended_at.map(Timestamp::as_second),
            },
        )?;
        Ok(())
    }
}

impl Stored for SealedDraw {
    const TABLE: &str = "seals";

    fn decode(row: &Row) -> Option<Self> {
        let (names, key) = (row.names()?, Seed::from_record(row.text("key")?)?);
        let stake = Stake {
            pick: row.text("pick")?.parse::<Pick>().ok()?,
            count: Some(usize::from(row.get::<u16>("count")?)).filter(|count| (1..=names.len()).contains(count))?,
        };
        Some(Self {
            id: row.get("id")?,
            setup: row.with_purpose(RaceSetup::seeded(names, row.rounds()?, key.clone(), Some(stake)))?,
            key,
            state: row.text("state")?.parse().ok()?,
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            ended_at: row.optional("ended_at", |second| Timestamp::from_second(second).ok())?,
        })
    }
}

//! Duels as rows.

use jiff::Timestamp;
use rusqlite::{Connection, named_params};

use super::error::Result;
use super::games::memo_bytes;
use super::resumable::Resumable;
use super::rows::{Row, Stored, spaced};
use crate::domain::baseball::Code;
use crate::domain::baseball::duel::{Duel, DuelRecord, Opponent, Rival, Side};
use crate::domain::racing::Name;
use crate::domain::seed::Seed;

impl Resumable for DuelRecord {
    fn id(&self) -> i64 {
        self.id
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.continues(earlier)
    }

    fn write(&self, connection: &Connection, number: Option<i64>) -> Result<()> {
        write(connection, self, number)
    }
}

fn write(connection: &Connection, record: &DuelRecord, number: Option<i64>) -> Result<()> {
    let duel = &record.duel;
    let mut turns = Vec::new();
    for (inning, clue) in duel.clues(duel.first()).iter().enumerate() {
        turns.push(clue.guess);
        turns.extend(duel.clues(duel.first().other()).get(inning).map(|reply| reply.guess));
    }
    let names = match &record.rival {
        Rival::Computer(_) => None,
        Rival::Friend([first, second]) => Some(format!("{first}\n{second}")),
    };
    connection.execute(
        "REPLACE INTO duels (number, id, digits, zero, against, names, seed, first, secrets, turns, resigned,
            player_memo, rival_memo, started_at)
        VALUES (:number, :id, :digits, :zero, :against, :names, :seed, :first, :secrets, :turns, :resigned,
            :player_memo, :rival_memo, :started_at)",
        named_params! {
            ":number": number,
            ":id": record.id,
            ":digits": duel.rules().digits() as u8,
            ":zero": duel.rules().zero().keyword(),
            ":against": record.rival.opponent().keyword(),
            ":names": names,
            ":seed": record.seed.as_str(),
            ":first": duel.first() as u8,
            ":secrets": spaced(&record.secrets),
            ":turns": spaced(&turns),
            ":resigned": duel.resigned().map(|side| side as u8),
            ":player_memo": memo_bytes(record.memos[Side::Player]),
            ":rival_memo": memo_bytes(record.memos[Side::Rival]),
            ":started_at": record.started_at.as_second(),
        },
    )?;
    Ok(())
}

impl Stored for DuelRecord {
    const TABLE: &str = "duels";

    fn decode(row: &Row) -> Option<Self> {
        let rules = row.rules()?;
        let side = |number: u8| Side::BOTH.get(usize::from(number)).copied();
        let codes = |column| -> Option<Vec<Code>> {
            let words = row.text(column)?.split_whitespace();
            words.map(|word| Code::parse(word, rules).ok()).collect()
        };
        let rival = match Opponent::from_keyword(row.text("against")?)? {
            Opponent::Computer(level) => Rival::Computer(level),
            Opponent::Friend => {
                let (first, second) = row.text("names")?.split_once('\n')?;
                Rival::Friend([Name::from_record(first)?, Name::from_record(second)?])
            }
        };
        let mut record = Self {
            id: row.get("id")?,
            rival,
            seed: Seed::from_record(row.text("seed")?)?,
            secrets: codes("secrets")?.try_into().ok()?,
            memos: [row.memo("player_memo")?, row.memo("rival_memo")?],
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            duel: Duel::new(rules, side(row.get("first")?)?),
        };
        for guess in codes("turns")? {
            record.play(guess)?;
        }
        if let Some(resigned) = row.get("resigned")? {
            record.duel.resign(side(resigned)?);
        }
        Some(record)
    }
}

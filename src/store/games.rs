//! Baseball games as rows.

use jiff::Timestamp;
use rusqlite::{Connection, params};

use super::error::Result;
use super::merge::{self, Arrival, Columns, Mergeable, columns};
use super::rows::{self, Row, Stored, spaced};
use super::{GameFilter, Listing, Numbered, tally};
use crate::domain::baseball::{Code, Game, Memo, Origin, Outcome, Rules, ZeroRule};
use crate::domain::seed::Seed;

pub fn read(connection: &Connection, filter: GameFilter) -> Result<Listing<Game>> {
    let select = |condition: &str, parameters: &[&dyn rusqlite::ToSql]| {
        rows::select(connection, &format!("{condition} ORDER BY number"), parameters)
    };
    match filter {
        GameFilter::All => select("", &[]),
        GameFilter::Unfinished => select("INDEXED BY unfinished_games WHERE outcome = 'unfinished'", &[]),
        GameFilter::Daily => select("INDEXED BY daily_games WHERE daily IS NOT NULL", &[]),
        GameFilter::SameSecret { id, daily } => {
            let daily = daily.map(|date| date.to_string());
            let numbers = "SELECT number FROM games WHERE id = ? UNION SELECT number FROM games WHERE daily = ?";
            select(&format!("WHERE number IN ({numbers})"), params![id, daily])
        }
    }
}

/// Newest first.
pub fn latest(connection: &Connection, rules: Rules, count: usize) -> Result<Listing<Game>> {
    rows::latest(
        connection,
        "WHERE digits = ? AND zero = ?",
        params![rules.digits() as u8, rules.zero().into_str()],
        count,
    )
}

/// The latest scored wins under those rules, oldest first.
pub fn latest_scored(connection: &Connection, rules: Rules, count: usize) -> Result<Vec<Game>> {
    let condition = format!(
        "WHERE digits = ? AND zero = ? AND outcome = 'won' AND {}",
        tally::IS_SCORED
    );
    let parameters = params![rules.digits() as u8, rules.zero().into_str()];
    let mut games = rows::latest(connection, &condition, parameters, count)?.into_records();
    games.reverse();
    Ok(games)
}

impl Mergeable for Game {
    fn id(&self) -> i64 {
        self.id
    }

    fn continues(&self, earlier: &Self) -> bool {
        self.continues(earlier)
    }

    /// Only the first to finish a secret counts. That is checked inside the transaction, so two copies cannot both be
    /// first. A game that comes from elsewhere may have been played before those that are here.
    fn settled(&self, connection: &Connection, earlier: Option<&Self>, arrival: Arrival) -> Result<Self> {
        if let Some(finished) = earlier.filter(|earlier| earlier.is_over()) {
            return Ok(finished.clone());
        }
        let mut game = self.clone();
        game.hints = game.hints.max(earlier.map_or(0, |earlier| earlier.hints));
        let related = read(connection, GameFilter::same_secret_as(self))?.records;
        let came_first =
            |other: &Numbered<Self>| arrival == Arrival::Played || other.record.started_at <= self.started_at;
        let (before, after): (Vec<_>, Vec<_>) = related.into_iter().partition(came_first);
        game.check_for_repeat(before.iter().map(|other| &other.record));
        for mut later in after {
            later.record.check_for_repeat([&game]);
            merge::write(connection, &later.record, Some(later.number))?;
        }
        Ok(game)
    }

    fn columns(&self) -> Columns<'_> {
        let (origin, started_on) = match self.origin {
            Origin::Random(_) => ("random", None),
            Origin::ChosenSeed(_) => ("chosen-seed", None),
            Origin::SetSecret => ("set-secret", None),
            Origin::Challenge { .. } => ("challenge", None),
            Origin::Daily { started_on, .. } => ("daily", Some(started_on.to_string())),
        };
        columns! {
            "id": self.id,
            "digits": self.rules.digits() as u8,
            "zero": self.rules.zero().into_str(),
            "secret": self.secret.to_string(),
            "origin": origin,
            "seed": self.seed().map(Seed::as_str),
            "daily": self.daily_date().map(|date| date.to_string()),
            "started_on": started_on,
            "started_at": self.started_at.as_second(),
            "guesses": spaced(&self.guesses),
            "outcome": self.outcome.into_str(),
            "hints": self.hints,
            "memo": memo_bytes(self.memo),
            "is_repeat": self.is_repeat,
            "to_beat": self.challenge().and_then(|challenge| challenge.to_beat).map(|attempts| attempts as u32),
        }
    }
}

/// The sure marks of an open supposition follow the others.
pub fn memo_bytes(memo: Memo) -> Vec<u8> {
    let rows = [memo.rows].into_iter().chain(memo.sure).flatten();
    rows.flat_map(u16::to_le_bytes).collect()
}

impl Row<'_> {
    pub fn rules(&self) -> Option<Rules> {
        let zero = self.text("zero")?.parse::<ZeroRule>().ok()?;
        Rules::new(self.get::<u8>("digits")?.into(), zero)
    }

    pub fn memo(&self, column: &str) -> Option<Memo> {
        let (rows, _) = self.value(column)?.as_blob().ok()?.as_chunks();
        let rows: Vec<u16> = rows.iter().copied().map(u16::from_le_bytes).collect();
        match rows.as_chunks() {
            (&[rows], []) => Some(Memo { rows, sure: None }),
            (&[rows, sure], []) => Some(Memo { rows, sure: Some(sure) }),
            _ => None,
        }
    }
}

impl Stored for Game {
    const TABLE: &str = "games";

    fn decode(row: &Row) -> Option<Self> {
        let rules = row.rules()?;
        let code = |digits| Code::parse(digits, rules).ok();
        let seed = || Seed::from_record(row.text("seed")?);
        let date = |column| row.text(column)?.parse().ok();
        let origin = match row.text("origin")? {
            "random" => Origin::Random(seed()?),
            "chosen-seed" => Origin::ChosenSeed(seed()?),
            "set-secret" => Origin::SetSecret,
            "challenge" => Origin::Challenge {
                to_beat: row.get::<Option<u16>>("to_beat")?.map(usize::from),
            },
            "daily" => Origin::Daily {
                date: date("daily")?,
                started_on: date("started_on")?,
            },
            _ => return None,
        };
        Some(Self {
            id: row.get("id")?,
            rules,
            secret: code(row.text("secret")?)?,
            origin,
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            guesses: row.text("guesses")?.split(' ').map(code).collect::<Option<_>>()?,
            outcome: row.text("outcome")?.parse::<Outcome>().ok()?,
            hints: row.get("hints")?,
            memo: row.memo("memo")?,
            is_repeat: row.get("is_repeat")?,
        })
    }
}

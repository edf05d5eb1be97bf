//! Baseball games as rows.

use jiff::Timestamp;
use rusqlite::{Connection, named_params, params};

use super::error::Result;
use super::records::{GameFilter, Listing, Numbered};
use super::rows::{self, Merged, Numbering, Row, Stored, spaced};
use super::tally;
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
    let query = "SELECT * FROM games WHERE digits = ? AND zero = ? ORDER BY started_at DESC, number DESC";
    let mut games = Vec::new();
    rows::each(
        &mut connection.prepare(query)?,
        params![rules.digits() as u8, rules.zero().into_str()],
        |row| {
            games.extend(Game::decode(row).filter(|game| game.score().is_some()));
            games.len() < count
        },
    )?;
    games.reverse();
    Ok(games)
}

/// What a save does with a game, given the stored games that have its secret.
enum Placement<'a> {
    /// The file already holds it, or holds it played further.
    Known,
    Continues(&'a Numbered<Game>),
    /// It is new, or another copy has played it differently.
    New,
}

impl<'a> Placement<'a> {
    fn of(game: &Game, related: &'a [Numbered<Game>]) -> Self {
        let earlier_states = related.iter().filter(|stored| game.continues(&stored.record));
        match earlier_states.max_by_key(|stored| (stored.record.attempts(), stored.record.is_over())) {
            Some(stored) if stored.record.is_over() => Self::Known,
            Some(stored) => Self::Continues(stored),
            None if related.iter().any(|stored| stored.record.continues(game)) => Self::Known,
            None => Self::New,
        }
    }
}

pub fn save(connection: &Connection, game: &Game) -> Result<()> {
    let related = read(connection, GameFilter::same_secret_as(game))?.records;
    let mut game = game.clone();
    // Checked inside the transaction, so that two copies cannot both finish first.
    game.check_for_repeat(related.iter().map(|stored| &stored.record));
    match Placement::of(&game, &related) {
        Placement::Known => Ok(()),
        Placement::Continues(stored) => update(connection, stored, game),
        Placement::New => insert(connection, &game, Numbering::Next),
    }
}

/// Like `save`, for a game that may have been played before those that are stored.
pub fn merge(connection: &Connection, game: &Game, numbering: Numbering) -> Result<Merged> {
    let related = read(connection, GameFilter::same_secret_as(game))?.records;
    if related.iter().any(|stored| stored.record.continues(game)) {
        return Ok(Merged::Skipped);
    }
    let mut game = game.clone();
    let started_earlier = related
        .iter()
        .filter(|stored| stored.record.started_at <= game.started_at);
    let started_earlier: Vec<&Game> = started_earlier.map(|stored| &stored.record).collect();
    game.check_for_repeat(started_earlier);
    for later in related
        .iter()
        .filter(|stored| stored.record.started_at > game.started_at)
    {
        let mut checked = later.record.clone();
        checked.check_for_repeat([&game]);
        if checked != later.record {
            update(connection, later, checked)?;
        }
    }
    match Placement::of(&game, &related) {
        Placement::Known => Ok(Merged::Skipped),
        Placement::Continues(stored) => update(connection, stored, game).map(|()| Merged::PlayedFurther),
        Placement::New => insert(connection, &game, numbering).map(|()| Merged::Added),
    }
}

pub fn delete(connection: &Connection, game: &Numbered<Game>) -> Result<Option<Numbered<Game>>> {
    tally::keep_up(connection, |tally| {
        let deleted = rows::delete::<Game>(connection, game.number, game.record.id)?;
        if let Some(deleted) = &deleted {
            tally.remove(&deleted.record);
        }
        Ok(deleted)
    })
}

fn insert(connection: &Connection, game: &Game, numbering: Numbering) -> Result<()> {
    tally::keep_up(connection, |tally| {
        tally.add(game);
        write(connection, game, numbering.choose(connection, Game::TABLE)?)
    })
}

fn update(connection: &Connection, stored: &Numbered<Game>, mut game: Game) -> Result<()> {
    game.hints = game.hints.max(stored.record.hints);
    tally::keep_up(connection, |tally| {
        tally.remove(&stored.record);
        tally.add(&game);
        write(connection, &game, Some(stored.number))
    })
}

fn write(connection: &Connection, game: &Game, number: Option<i64>) -> Result<()> {
    let (origin, started_on) = match game.origin {
        Origin::Random(_) => ("random", None),
        Origin::ChosenSeed(_) => ("chosen-seed", None),
        Origin::SetSecret => ("set-secret", None),
        Origin::Challenge { .. } => ("challenge", None),
        Origin::Daily { started_on, .. } => ("daily", Some(started_on.to_string())),
    };
    connection.execute(
        "REPLACE INTO games (number, id, digits, zero, secret, origin, seed, daily, started_on, started_at, guesses,
            outcome, hints, memo, is_repeat, to_beat)
        VALUES (:number, :id, :digits, :zero, :secret, :origin, :seed, :daily, :started_on, :started_at, :guesses,
            :outcome, :hints, :memo, :is_repeat, :to_beat)",
        named_params! {
            ":number": number,
            ":id": game.id,
            ":digits": game.rules.digits() as u8,
            ":zero": game.rules.zero().into_str(),
            ":secret": game.secret.to_string(),
            ":origin": origin,
            ":seed": game.seed().map(Seed::as_str),
            ":daily": game.daily_date().map(|date| date.to_string()),
            ":started_on": started_on,
            ":started_at": game.started_at.as_second(),
            ":guesses": spaced(&game.guesses),
            ":outcome": game.outcome.into_str(),
            ":hints": game.hints,
            ":memo": memo_bytes(game.memo),
            ":is_repeat": game.is_repeat,
            ":to_beat": game.challenge().and_then(|challenge| challenge.to_beat).map(|attempts| attempts as u32),
        },
    )?;
    Ok(())
}

pub fn memo_bytes(memo: Memo) -> Vec<u8> {
    memo.0.map(u16::to_le_bytes).concat()
}

impl Row<'_> {
    pub fn rules(&self) -> Option<Rules> {
        let zero = self.text("zero")?.parse::<ZeroRule>().ok()?;
        Rules::new(self.get::<u8>("digits")?.into(), zero)
    }

    /// An older memo has fewer rows.
    pub fn memo(&self, column: &str) -> Option<Memo> {
        let mut memo = Memo::default();
        let (rows, _) = self.value(column)?.as_blob().ok()?.as_chunks();
        for (bits, &bytes) in memo.0.iter_mut().zip(rows) {
            *bits = u16::from_le_bytes(bytes);
        }
        Some(memo)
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

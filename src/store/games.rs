//! Baseball games as rows.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use super::database::{Failure, read_rows, spaced, text};
use crate::domain::baseball::{Code, Game, Memo, Origin, Outcome, Rules, ZeroRule};
use crate::domain::records::{GameFilter, Numbered};
use crate::domain::seed::Seed;

const COLUMNS: &str =
    "id, digits, zero, secret, origin, seed, daily, started_on, started_at, guesses, outcome, hints, memo";

pub fn read(connection: &Connection, filter: GameFilter) -> Result<Vec<Numbered<Game>>, Failure> {
    let condition = match filter {
        GameFilter::All => "",
        GameFilter::Unfinished => "INDEXED BY unfinished_games WHERE outcome = 'unfinished'",
        GameFilter::Daily => "INDEXED BY daily_games WHERE daily IS NOT NULL",
    };
    read_rows(connection, &format!("SELECT {COLUMNS}, number FROM games {condition} ORDER BY number"), [], decode)
}

/// Stores the game under `id`. If another copy has played that one differently, both are kept: this one gets a row of
/// its own, and its new id is returned.
pub fn write(connection: &Connection, game: &Game, id: i64) -> Result<Option<i64>, Failure> {
    let stored = read_rows(connection, &format!("SELECT {COLUMNS}, number FROM games WHERE id = ?"), [id], decode)?;
    let stored = stored.first().map(|stored| &stored.record);
    let fork = match stored {
        Some(stored) if !game.continues(stored) => Some(connection.query_row("SELECT random()", [], |row| row.get(0))?),
        Some(stored) if stored.is_over() => return Ok(None),
        _ => None,
    };
    let id = fork.unwrap_or(id);
    let (origin, daily, started_on) = match game.origin {
        Origin::Random(_) => ("random", None, None),
        Origin::ChosenSeed(_) => ("chosen-seed", None, None),
        Origin::SetSecret => ("set-secret", None, None),
        // Decided inside the transaction, so that two copies cannot both finish first.
        Origin::Daily { date, started_on, repeat } => {
            let mut finished = connection.prepare("SELECT 1 FROM games WHERE daily = ? AND outcome != 'unfinished'")?;
            let origin = if repeat || finished.exists([date.to_string()])? { "daily-repeat" } else { "daily" };
            (origin, Some(date.to_string()), Some(started_on.to_string()))
        }
    };
    connection.execute(
        &format!(
            "INSERT INTO games ({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
             (origin, guesses, outcome, memo, hints) =
             (excluded.origin, excluded.guesses, excluded.outcome, excluded.memo, max(hints, excluded.hints))"
        ),
        params![
            id,
            game.rules.digits() as u8,
            game.rules.zero().keyword(),
            game.secret.to_string(),
            origin,
            game.seed().map(Seed::as_str),
            daily,
            started_on,
            game.started_at.as_second(),
            spaced(&game.guesses),
            game.outcome.keyword(),
            game.hints,
            game.memo.0.map(u16::to_le_bytes).concat(),
        ],
    )?;
    Ok(fork)
}

fn decode(row: &Row) -> Option<Numbered<Game>> {
    let rules = Rules::new(row.get::<_, u8>(1).ok()?.into(), ZeroRule::from_keyword(text(row, 2)?)?)?;
    let code = |digits| Code::parse(digits, rules).ok();
    let seed = || Seed::from_record(text(row, 5)?);
    let date = |column| text(row, column)?.parse().ok();
    let origin = match text(row, 4)? {
        "random" => Origin::Random(seed()?),
        "chosen-seed" => Origin::ChosenSeed(seed()?),
        "set-secret" => Origin::SetSecret,
        "daily" => Origin::Daily { date: date(6)?, started_on: date(7)?, repeat: false },
        "daily-repeat" => Origin::Daily { date: date(6)?, started_on: date(7)?, repeat: true },
        _ => return None,
    };
    let mut memo = Memo::default();
    let (rows, _) = row.get_ref(12).ok()?.as_blob().ok()?.as_chunks();
    memo.0.iter_mut().zip(rows).for_each(|(bits, &bytes)| *bits = u16::from_le_bytes(bytes));
    let game = Game {
        id: row.get(0).ok()?,
        rules,
        secret: code(text(row, 3)?)?,
        origin,
        started_at: Timestamp::from_second(row.get(8).ok()?).ok()?,
        guesses: text(row, 9)?.split(' ').map(code).collect::<Option<_>>()?,
        outcome: Outcome::from_keyword(text(row, 10)?)?,
        hints: row.get(11).ok()?,
        memo,
    };
    Some(Numbered { number: row.get(13).ok()?, record: game })
}

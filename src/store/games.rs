//! Baseball games as rows.

use jiff::Timestamp;
use rusqlite::{Connection, Row, params};

use super::database::DatabaseError;
use super::rows::{read_rows, spaced, text};
use crate::domain::baseball::{Code, Game, Memo, Origin, Outcome, Rules, ZeroRule};
use crate::domain::records::{GameFilter, Numbered};
use crate::domain::seed::Seed;

const COLUMNS: &str =
    "id, digits, zero, secret, origin, seed, daily, started_on, started_at, guesses, outcome, hints, memo, is_repeat";

pub fn read(connection: &Connection, filter: GameFilter) -> Result<Vec<Numbered<Game>>, DatabaseError> {
    let condition = match filter {
        GameFilter::All => "",
        GameFilter::Unfinished => "INDEXED BY unfinished_games WHERE outcome = 'unfinished'",
        GameFilter::Daily => "INDEXED BY daily_games WHERE daily IS NOT NULL",
    };
    read_rows(
        connection,
        &format!("SELECT {COLUMNS}, number FROM games {condition} ORDER BY number"),
        [],
        decode,
    )
}

/// Updates the row that the game continues. If another copy has played it differently, it gets a row of its own.
pub fn write(connection: &Connection, game: &Game) -> Result<(), DatabaseError> {
    let daily = game.daily_date().map(|date| date.to_string());
    let select = format!("SELECT {COLUMNS}, number FROM games WHERE id = ? OR daily = ?");
    let related = read_rows(connection, &select, params![game.id, daily], decode)?;
    let row = related
        .iter()
        .filter(|stored| game.continues(&stored.record))
        .max_by_key(|stored| (stored.record.attempts(), stored.record.is_over()));
    let is_overtaken = !game.is_over() && related.iter().any(|stored| stored.record.continues(game));
    if row.map_or(is_overtaken, |row| row.record.is_over()) {
        return Ok(());
    }
    // Checked inside the transaction, so that two copies cannot both finish first.
    let mut game = game.clone();
    game.check_for_repeat(related.iter().map(|stored| &stored.record));
    let (origin, started_on) = match game.origin {
        Origin::Random(_) => ("random", None),
        Origin::ChosenSeed(_) => ("chosen-seed", None),
        Origin::SetSecret => ("set-secret", None),
        Origin::Daily { started_on, .. } => ("daily", Some(started_on.to_string())),
    };
    connection.execute(
        &format!("REPLACE INTO games ({COLUMNS}, number) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
        params![
            game.id,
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
            game.hints.max(row.map_or(0, |row| row.record.hints)),
            game.memo.0.map(u16::to_le_bytes).concat(),
            game.is_repeat,
            row.map(|row| row.number),
        ],
    )?;
    Ok(())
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
        "daily" => Origin::Daily {
            date: date(6)?,
            started_on: date(7)?,
        },
        _ => return None,
    };
    let mut memo = Memo::default();
    let (rows, _) = row.get_ref(12).ok()?.as_blob().ok()?.as_chunks();
    memo.0
        .iter_mut()
        .zip(rows)
        .for_each(|(bits, &bytes)| *bits = u16::from_le_bytes(bytes));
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
        is_repeat: row.get(13).ok()?,
    };
    Some(Numbered {
        number: row.get(14).ok()?,
        record: game,
    })
}

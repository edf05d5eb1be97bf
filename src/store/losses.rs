//! What each game lost against best play, kept because it takes the solver a while.

use rusqlite::{Connection, OptionalExtension, params};

use super::error::Result;
use super::rows::spaced;
use crate::domain::baseball::Game;
use crate::domain::baseball::progress::{Loss, Rated};

pub fn rate(connection: &Connection, games: Vec<Game>) -> Result<Vec<Rated>> {
    let query = "SELECT lost, is_proven FROM losses WHERE id = ? AND guesses = ? AND lost BETWEEN 0 AND 1e6";
    let mut statement = connection.prepare(query)?;
    let mut rated = Vec::new();
    for game in games {
        let key = params![game.id, spaced(&game.guesses)];
        let loss = statement.query_row(key, read_loss).optional()?;
        rated.push(Rated { game, loss });
    }
    Ok(rated)
}

fn read_loss(row: &rusqlite::Row) -> rusqlite::Result<Loss> {
    Ok(Loss {
        guesses: row.get("lost")?,
        is_proven: row.get("is_proven")?,
    })
}

/// A later review takes the place of an estimate.
pub fn write(connection: &Connection, games: &[Rated]) -> Result<()> {
    for Rated { game, loss } in games {
        if let Some(loss) = loss.filter(|loss| loss.is_worth_keeping(game.rules)) {
            connection.execute(
                "INSERT INTO losses (id, guesses, lost, is_proven) VALUES (?, ?, ?, ?)
                ON CONFLICT DO UPDATE SET lost = excluded.lost, is_proven = excluded.is_proven WHERE NOT is_proven",
                params![game.id, spaced(&game.guesses), loss.guesses, loss.is_proven],
            )?;
        }
    }
    Ok(())
}

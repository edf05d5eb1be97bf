//! What each game lost against best play, kept because it takes the solver a while.

use rusqlite::{Connection, OptionalExtension, params};

use super::error::Result;
use super::rows::spaced;
use crate::domain::baseball::Game;
use crate::domain::baseball::progress::Rated;

pub fn rate(connection: &Connection, games: Vec<Game>) -> Result<Vec<Rated>> {
    let query = "SELECT lost FROM losses WHERE id = ? AND guesses = ? AND lost BETWEEN 0 AND 1e6";
    let mut statement = connection.prepare(query)?;
    let mut rated = Vec::new();
    for game in games {
        let key = params![game.id, spaced(&game.guesses)];
        let loss = statement.query_row(key, |row| row.get("lost")).optional()?;
        rated.push(Rated { game, loss });
    }
    Ok(rated)
}

pub fn write(connection: &Connection, games: &[Rated]) -> Result<()> {
    for Rated { game, loss } in games {
        connection.execute(
            "INSERT OR IGNORE INTO losses (id, guesses, lost) VALUES (?, ?, ?)",
            params![game.id, spaced(&game.guesses), loss],
        )?;
    }
    Ok(())
}

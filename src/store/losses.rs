//! What each game lost against best play, kept because it takes the solver a while.

use rusqlite::{Connection, OptionalExtension, params};

use super::database::Patience;
use super::error::Result;
use super::rows::spaced;
use super::{Store, format};
use crate::domain::baseball::Game;
use crate::domain::baseball::progress::Rated;

pub fn rate(connection: &Connection, games: Vec<Game>) -> Result<Vec<Rated>> {
    let mut statement = None;
    if format::has_table(connection, "losses")? {
        statement = Some(
            connection.prepare("SELECT lost FROM losses WHERE id = ? AND guesses = ? AND lost BETWEEN 0 AND 1e6")?,
        );
    }
    let mut rated = Vec::new();
    for game in games {
        let mut loss = None;
        if let Some(statement) = &mut statement {
            loss = statement
                .query_row(params![game.id, spaced(&game.guesses)], |row| row.get("lost"))
                .optional()?;
        }
        rated.push(Rated { game, loss });
    }
    Ok(rated)
}

impl Store {
    /// A cache that cannot be written is no failure to save.
    pub fn keep_losses(&mut self, games: &[Rated]) {
        if self.fault.is_some() {
            return;
        }
        let _ = self.database.write(Patience::Brief, |connection| {
            for Rated { game, loss } in games {
                let values = params![game.id, spaced(&game.guesses), loss];
                connection.execute(
                    "INSERT OR IGNORE INTO losses (id, guesses, lost) VALUES (?, ?, ?)",
                    values,
                )?;
            }
            Ok(())
        });
    }
}

//! What the games add up to.

use rusqlite::Connection;

use super::error::Result;
use super::rows;
use crate::domain::baseball::{Outcome, Tally};

/// `Game::is_scored`, as the index of the games spells it.
pub const IS_SCORED: &str = "(origin IN ('random', 'daily') AND hints = 0 AND NOT is_repeat)";

/// It reads only an index, in which like games stand together.
pub fn count(connection: &Connection) -> Result<Tally> {
    let query = format!(
        "SELECT digits, zero, outcome, {IS_SCORED} AS is_scored, length(guesses) AS length, count(*) AS games
        FROM games GROUP BY 1, 2, 3, 4, 5"
    );
    let mut tally = Tally::default();
    rows::each(&mut connection.prepare(&query)?, [], |row| {
        let number = |column| row.get::<u32>(column).unwrap_or(0) as usize;
        let outcome = row.text("outcome").and_then(|word| word.parse::<Outcome>().ok());
        if let Some((rules, outcome)) = row.rules().zip(outcome) {
            let attempts = (number("length") + 1) / (rules.digits() + 1);
            let score = (outcome == Outcome::Won && number("is_scored") == 1).then_some(attempts);
            tally
                .by_rules
                .entry(rules)
                .or_default()
                .add(outcome, score, number("games"));
        }
        true
    })?;
    Ok(tally)
}

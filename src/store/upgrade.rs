//! What a migration does to the rows of an older format, beyond what its SQL can do. Everything else reads only the
//! latest form.

use std::collections::{BTreeMap, HashSet};

use rusqlite::Connection;
use serde_json::{Value, json};

use super::error::Result;
use super::games::memo_bytes;
use super::{rows, setting_rows, teams, tries};
use crate::domain::baseball::Memo;
use crate::domain::racing::Name;

/// Leaves alone the rows that are up to date, so it also serves those that are rescued from a file of unknown format.
pub fn records(connection: &Connection) -> Result<()> {
    let pad_memos =
        "UPDATE games SET memo = unhex(hex(memo) || hex(zeroblob(?1 - length(memo)))) WHERE length(memo) < ?1";
    connection.execute(pad_memos, [memo_bytes(Memo::default()).len() as u32])?;
    lessons(connection)?;
    tries::number_all(connection)?;
    usual_draws(connection)?;
    teams::clean_names(connection)
}

/// A lesson was named by its technique alone, and had these seeds.
pub fn lessons(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch(
        "UPDATE puzzles SET name = name || ' ' || CASE name
            WHEN 'hits' THEN 'lesson87'
            WHEN 'strikes' THEN 'lesson172'
            WHEN 'one-place-left' THEN 'lesson1027'
            WHEN 'one-from-each' THEN 'lesson73'
            WHEN 'not-both' THEN 'lesson122'
            WHEN 'counting' THEN 'lesson843'
            ELSE 'lesson1678'
        END WHERE source = 'lesson' AND name NOT LIKE '% %'",
    )?)
}

/// They were a line each, with tabs between the title, the method, the count, 1 for no repeats, and the speed. All took
/// their rounds from one setting.
fn usual_draws(connection: &Connection) -> Result<()> {
    let rounds = setting_rows::read(connection)?
        .get("draw-rounds")
        .and_then(|rounds| rounds.parse().ok())
        .unwrap_or(10);
    let usual_draw = |line: &str| match line.split('\t').collect::<Vec<_>>()[..] {
        [title, method, count, no_repeats, speed] => json!({
            "draw": {
                "title": Some(title).filter(|title| !title.is_empty()),
                "method": method,
                "count": count.parse::<u32>().unwrap_or(1).max(1),
                "rounds": rounds,
                "no_repeats": no_repeats == "1",
            },
            "speed": speed.parse::<f64>().ok(),
        }),
        // It stays as it is, for the reader to report.
        _ => json!(line),
    };
    let mut teams: Vec<(i64, String)> = Vec::new();
    rows::each(
        &mut connection.prepare("SELECT number, rituals FROM teams")?,
        [],
        |row| {
            teams.extend(row.get("number").zip(row.get("rituals")));
            true
        },
    )?;
    for (number, lines) in teams {
        let draws = Value::from_iter(lines.lines().map(usual_draw)).to_string();
        connection.execute(
            "UPDATE teams SET usual_draws = ?, rituals = NULL WHERE number = ?",
            (draws, number),
        )?;
    }
    Ok(())
}

/// Each was a plain text, and a draw took seven of them.
pub fn settings(connection: &Connection) -> Result<()> {
    let number = |text: &str| json!(text.parse::<i64>().ok());
    let mut settings = BTreeMap::new();
    for (key, text) in setting_rows::read(connection)? {
        let value = match key.as_str() {
            "live-hosted" | "live-joined" => continue,
            _ if text.is_empty() => Value::Null,
            "auto-marks" | "ascii" | "mouse" | "draw-no-repeat" => json!(text == "on"),
            "digits" | "race-rounds" | "evening" | "draw-count" | "draw-groups" | "draw-group-size" | "draw-rounds" => {
                number(&text)
            }
            "race-speed" => json!(text.parse::<f64>().ok()),
            "draw-names" => {
                let mut seen = HashSet::new();
                let names = text.lines().map(Name::cleaned);
                names
                    .filter(|name| Name::from_record(name).is_some() && seen.insert(name.clone()))
                    .collect()
            }
            _ => json!(text),
        };
        connection.execute("DELETE FROM settings WHERE key = ?", [&key])?;
        settings.insert(
            if key == "evening" {
                "first-prize".to_owned()
            } else {
                key
            },
            value,
        );
    }
    let draw = take_draw(&mut settings);
    settings.extend(draw.map(|draw| ("draw".to_owned(), draw)));
    for (key, value) in settings {
        setting_rows::write(connection, &key, &value.to_string())?;
    }
    Ok(())
}

fn take_draw(settings: &mut BTreeMap<String, Value>) -> Option<Value> {
    let mut take = |key| settings.remove(key).filter(|value| !value.is_null());
    let (method, counts) = (
        take("draw-pick"),
        ["draw-count", "draw-groups", "draw-group-size"].map(&mut take),
    );
    let [picks, groups, size] = counts;
    let count = match method.as_ref().and_then(Value::as_str) {
        Some("groups") => groups.or(Some(json!(2))),
        Some("group-size") => size.or(Some(json!(4))),
        _ => picks,
    };
    let fields = [
        ("method", method),
        ("count", count.filter(|count| *count != 0)),
        ("rounds", take("draw-rounds")),
        ("title", take("draw-title")),
        ("no_repeats", take("draw-no-repeat")),
    ];
    let given: Vec<_> = fields
        .into_iter()
        .filter_map(|(field, value)| Some((field, value?)))
        .collect();
    (!given.is_empty()).then(|| Value::from_iter(given))
}

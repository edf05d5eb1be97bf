//! Teams as rows.

use std::collections::HashMap;

use rusqlite::{Connection, params, params_from_iter};

use super::error::Result;
use super::members;
use super::merge::Merged;
use super::rows::{self, Row, Stored};
use super::{Edited, LeftOut, Listing};
use crate::domain::racing::{ListEdit, Name, RaceRecord, Team};

/// In the order held.
pub fn draws(connection: &Connection, name: &Name) -> Result<Listing<RaceRecord>> {
    let spellings = spellings(connection, "races", name)?;
    let places = vec!["?"; spellings.len()].join(", ");
    let clauses = format!("WHERE team IN ({places}) AND is_of_earlier_team IS NULL ORDER BY started_at, number");
    rows::select(connection, &clauses, params_from_iter(spellings))
}

pub fn read_teams(connection: &Connection) -> Result<Listing<Team>> {
    rows::select(connection, "ORDER BY name", [])
}

/// The team that someone means by that name.
pub fn find(connection: &Connection, name: &Name) -> Result<Option<Team>> {
    let mut teams = read_teams(connection)?.into_records().into_iter();
    Ok(teams.find(|team| team.name.is_written(name.as_str())))
}

/// Like `restore`, but a team that is new starts with no draws.
pub fn save(connection: &Connection, team: &Team) -> Result<Team> {
    if find(connection, &team.name)?.is_none() {
        disown_draws(connection, &team.name)?;
    }
    restore(connection, team)
}

/// A team that has the name already only takes its members. Returns the team as it is stored.
pub fn restore(connection: &Connection, team: &Team) -> Result<Team> {
    let mut saved = find(connection, &team.name)?.unwrap_or_else(|| team.clone());
    saved.members.apply(&ListEdit::Replace(team.members.clone()));
    write(connection, &saved)?;
    Ok(saved)
}

/// Does nothing for a team that has gone.
pub fn change(connection: &Connection, name: &Name, change: impl FnOnce(&mut Team)) -> Result<()> {
    let Some(mut team) = find(connection, name)? else {
        return Ok(());
    };
    change(&mut team);
    write(connection, &team)
}

fn write(connection: &Connection, team: &Team) -> Result<()> {
    connection.execute(
        "INSERT INTO teams (name, members, usual_draws) VALUES (?, ?, ?)
        ON CONFLICT (name) DO UPDATE SET members = excluded.members, usual_draws = excluded.usual_draws",
        params![
            team.name.as_str(),
            members::written(&team.members),
            serde_json::json!(team.usual_draws).to_string()
        ],
    )?;
    Ok(())
}

/// Gives the function that adds a team from another file. A team that is here keeps its members, and those that it
/// lacks are noted in `left_out`.
pub fn merger(connection: &Connection, left_out: &mut Vec<LeftOut>) -> Result<impl FnMut(&Team) -> Result<Merged>> {
    let folded_name = |team: &Team| Name::folded(team.name.as_str());
    let teams = read_teams(connection)?.into_records().into_iter();
    let mut known: HashMap<String, Team> = teams.map(|team| (folded_name(&team), team)).collect();
    Ok(move |team: &Team| {
        if let Some(ours) = known.get(&folded_name(team)) {
            left_out.extend(LeftOut::of(team, ours));
            return Ok(Merged::Skipped);
        }
        known.insert(folded_name(team), team.clone());
        write(connection, team).map(|()| Merged::Added)
    })
}

/// The team's draws go with it, however they spell its name.
pub fn rename(connection: &Connection, from: &Name, to: &Name) -> Result<Edited> {
    let is_in_the_way = |team: &Team| team.name != *from && team.name.is_written(to.as_str());
    if read_teams(connection)?.into_records().iter().any(is_in_the_way) {
        return Ok(Edited::TeamNameTaken);
    }
    let names = [to.as_str(), from.as_str()];
    if connection.execute("UPDATE OR IGNORE teams SET name = ? WHERE name = ?", names)? == 0 {
        return Ok(Edited::AlreadyGone);
    }
    if !from.is_written(to.as_str()) {
        disown_draws(connection, to)?;
    }
    for (table, condition) in [("races", "AND is_of_earlier_team IS NULL"), ("seals", "")] {
        for spelling in spellings(connection, table, from)? {
            let update = format!("UPDATE {table} SET team = ? WHERE team = ? {condition}");
            connection.execute(&update, [to.as_str(), &spelling])?;
        }
    }
    Ok(Edited::TeamRenamed(to.clone()))
}

/// A deleted team's draws keep its name, and count again if it is brought back, but not for a new team of that name.
fn disown_draws(connection: &Connection, name: &Name) -> Result<()> {
    for spelling in spellings(connection, "races", name)? {
        connection.execute("UPDATE races SET is_of_earlier_team = TRUE WHERE team = ?", [spelling])?;
    }
    Ok(())
}

/// The ways in which that table spells the team's name.
fn spellings(connection: &Connection, table: &str, name: &Name) -> Result<Vec<String>> {
    let mut spellings: Vec<String> = Vec::new();
    let mut statement = connection.prepare(&format!("SELECT DISTINCT team FROM {table} WHERE team IS NOT NULL"))?;
    rows::each(&mut statement, [], |row| {
        spellings.extend(row.get("team"));
        true
    })?;
    spellings.retain(|spelling| name.is_written(spelling));
    Ok(spellings)
}

/// Respells the members of a format that let unseen characters through. Each keeps their count.
pub fn clean_names(connection: &Connection) -> Result<()> {
    for team in read_teams(connection)?.into_records() {
        let mut cleaned = team.clone();
        for from in &team.members.names {
            if let Some(to) = Name::from_record(&Name::cleaned(from.as_str())).filter(|to| to != from) {
                cleaned.members.apply(&ListEdit::Rename { from: from.clone(), to });
            }
        }
        if cleaned != team {
            write(connection, &cleaned)?;
        }
    }
    Ok(())
}

pub fn delete(connection: &Connection, name: &Name) -> Result<Edited> {
    let deleted = connection.execute("DELETE FROM teams WHERE name = ?", [name.as_str()])?;
    Ok(if deleted > 0 {
        Edited::TeamDeleted(name.clone())
    } else {
        Edited::AlreadyGone
    })
}

impl Stored for Team {
    const TABLE: &str = "teams";

    fn decode(row: &Row) -> Option<Self> {
        Some(Self {
            name: Name::from_record(row.text("name")?)?,
            members: row.members()?,
            usual_draws: row
                .optional_text("usual_draws", |json| serde_json::from_str(json).ok())?
                .unwrap_or_default(),
        })
    }
}

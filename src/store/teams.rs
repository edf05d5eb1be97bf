//! Teams as rows.

use std::collections::HashMap;

use rusqlite::{Connection, params};

use super::error::Result;
use super::members;
use super::merge::Merged;
use super::records::{Edited, LeftOut, Listing, SavedTeams};
use super::rows::{self, Row, Stored};
use crate::domain::racing::{Ledger, ListEdit, Name, Speed, Team, UsualDraw, Wanted};

pub fn read(connection: &Connection) -> Result<SavedTeams> {
    let teams = read_teams(connection)?;
    let of_teams = "WHERE team IS NOT NULL AND is_of_earlier_team IS NULL ORDER BY started_at, number";
    let draws = rows::select(connection, of_teams, [])?;
    Ok(SavedTeams {
        damaged: teams.damaged + draws.damaged,
        fault: None,
        ledger: Ledger::new(teams.into_records(), draws.into_records()),
    })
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

fn written_usual_draw(usual_draw: &UsualDraw) -> String {
    let (title, wanted) = (
        usual_draw.title.as_ref().map_or("", Name::as_str),
        usual_draw.wanted.keyword(),
    );
    let (count, no_repeats, speed) = (
        usual_draw.count,
        u8::from(usual_draw.is_without_repeats),
        usual_draw.speed.times(),
    );
    format!("{title}\t{wanted}\t{count}\t{no_repeats}\t{speed}\n")
}

fn read_usual_draw(line: &str) -> Option<UsualDraw> {
    let mut fields = line.split('\t');
    Some(UsualDraw {
        title: match fields.next()? {
            "" => None,
            title => Some(Name::from_record(title)?),
        },
        wanted: Wanted::from_keyword(fields.next()?)?,
        count: fields.next()?.parse().ok()?,
        is_without_repeats: fields.next()? == "1",
        speed: Speed::parse(fields.next()?)?,
    })
}

fn write(connection: &Connection, team: &Team) -> Result<()> {
    connection.execute(
        "INSERT INTO teams (name, members, rituals) VALUES (?, ?, ?)
        ON CONFLICT (name) DO UPDATE SET members = excluded.members, rituals = excluded.rituals",
        params![
            team.name.as_str(),
            members::written(&team.members),
            team.usual_draws.iter().map(written_usual_draw).collect::<String>()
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
            usual_draws: row.lines("rituals", read_usual_draw)?,
        })
    }
}

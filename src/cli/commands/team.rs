//! `homestretch team`.

use std::cmp::Reverse;
use std::io::Write;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use serde::{Serialize, Serializer};

use super::table;
use crate::cli::export::write_json;
use crate::cli::session::{Session, draw_input};
use crate::cli::{TeamAction, TeamOptions};
use crate::domain::racing::{Ledger, Name, PickCount, Team};
use crate::store::{Edit, Location};
use crate::system::environment;
use crate::system::failure::{RunFailure, tell};
use crate::text::Lang;

#[derive(Serialize)]
struct TeamExport<'a> {
    name: &'a str,
    members: Vec<&'a str>,
    #[serde(serialize_with = "in_order")]
    picked: Vec<(&'a str, usize)>,
}

#[derive(Serialize)]
struct Teams<'a> {
    teams: Vec<TeamExport<'a>>,
}

fn in_order<S: Serializer>(counts: &[(&str, usize)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().copied())
}

fn export(team: &Team, picks: Vec<PickCount>) -> TeamExport<'_> {
    let members: Vec<&str> = team.members.names.iter().map(Name::as_str).collect();
    TeamExport {
        name: team.name.as_str(),
        picked: members
            .iter()
            .copied()
            .zip(picks.iter().map(|picks| picks.lately))
            .collect(),
        members,
    }
}

pub fn run(options: &TeamOptions, session: &mut Session, out: &mut impl Write) -> Result<(), RunFailure> {
    let lang = session.lang;
    session.wait_for_locks();
    let teams = draw_input::teams(session)?;
    match &options.action {
        TeamAction::List if options.json => {
            let of_all_time = |team| export(team, session.store.ledger(team).picks(None, None));
            let teams = teams.iter().map(of_all_time).collect();
            write_json(out, &Teams { teams })?;
        }
        TeamAction::List if teams.is_empty() => writeln!(out, "{}", lang.no_teams_yet())?,
        TeamAction::List => {
            let row = |team: &Team| [team.name.to_string(), lang.people(team.members.names.len())];
            table::write(out, &teams.iter().map(row).collect::<Vec<_>>())?;
        }
        TeamAction::Show { team, title, since } => {
            let team = draw_input::team(&teams, team, lang)?;
            let ledger = session.store.ledger(team);
            let titles: Vec<&Name> = ledger.titles().into_iter().flatten().collect();
            if let Some(title) = title
                .as_ref()
                .filter(|title| !titles.is_empty() && !titles.iter().any(|known| known.is_written(title.as_str())))
            {
                tell(&lang.no_such_title(title, &titles));
            }
            if options.json {
                write_json(out, &export(team, ledger.picks(title.as_ref(), since.map(start_of))))?;
            } else {
                table::write(out, &tally_rows(&ledger, team, title.as_ref(), *since, lang))?;
            }
        }
        TeamAction::Save {
            team,
            names,
            list_options,
            may_replace,
        } => {
            let list = draw_input::list(names, list_options, &[], session)?;
            draw_input::check_size(&list, lang)?;
            let team = save(&Team::new(team.clone(), list.names), *may_replace, session)?;
            if options.json {
                let picks = session.store.ledger(&team).picks(None, None);
                write_json(out, &export(&team, picks))?;
            } else {
                writeln!(out, "{}", lang.team_saved(&team))?;
            }
        }
        TeamAction::Delete(team) => {
            let edit = Edit::DeleteTeam(draw_input::team(&teams, team, lang)?.name.clone());
            let edited = session
                .store
                .edit(&edit)
                .map_err(|fault| RunFailure::Unable(lang.not_edited(&fault)))?;
            writeln!(out, "{}", lang.edited(&edited))?;
        }
    }
    Ok(())
}

fn save(team: &Team, may_replace: bool, session: &mut Session) -> Result<Team, RunFailure> {
    if matches!(session.store.location(), Location::Nowhere) {
        return Err(RunFailure::BadInput(session.lang.team_needs_saving().to_owned()));
    }
    match session.store.save_team(team, may_replace) {
        Ok(Ok(saved)) => Ok(saved),
        Ok(Err(lost)) => Err(RunFailure::BadInput(session.lang.team_would_lose(&lost))),
        Err(fault) => Err(RunFailure::Unable(session.lang.not_edited(&fault))),
    }
}

fn start_of(date: Date) -> Timestamp {
    TimeZone::system().to_timestamp(date.into()).unwrap_or(Timestamp::MAX)
}

/// From whoever was picked most.
fn tally_rows(ledger: &Ledger, team: &Team, title: Option<&Name>, since: Option<Date>, lang: Lang) -> Vec<[String; 3]> {
    let start = start_of(since.unwrap_or(environment::today().first_of_month()));
    let mut picks = ledger.picks(title, Some(start));
    match since {
        Some(_) => picks.sort_by_key(|picks| Reverse((picks.lately, picks.ever))),
        None => picks.sort_by_key(|picks| Reverse((picks.ever, picks.lately))),
    }
    let period = since.map_or_else(|| lang.this_month().to_owned(), |date| lang.since(date));
    let heading = title.map_or(team.name.to_string(), |title| format!("{} ({title})", team.name));
    let mut rows = vec![[heading, period, lang.all_time().to_owned()]];
    for picks in picks {
        rows.push([picks.name.to_string(), picks.lately.to_string(), picks.ever.to_string()]);
    }
    rows
}

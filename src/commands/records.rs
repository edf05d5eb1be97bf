//! `homestretch records`.

use std::io::{self, Write};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::table;
use crate::cli::{Format, RecordsOptions};
use crate::domain::baseball::{Game, Statistics};
use crate::domain::racing::RaceRecord;
use crate::domain::records::{GameFilter, Numbered};
use crate::export::{self, GameExport, RaceExport};
use crate::failure::RunFailure;
use crate::session::Session;
use crate::store::Store;
use crate::text::Lang;

#[derive(Serialize)]
struct Export<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    baseball: Option<Vec<GameExport<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    races: Option<Vec<RaceExport<'a>>>,
}

pub fn run(options: RecordsOptions, session: &mut Session, out: &mut impl Write) -> Result<(), RunFailure> {
    let Session { store, lang, .. } = session;
    let check = |store: &Store| {
        store
            .fault()
            .map_or(Ok(()), |fault| Err(RunFailure::Unable(lang.read_fault(fault))))
    };
    let games = options.baseball.then(|| store.games(GameFilter::All));
    // Reading the races would clear a fault in the games.
    if options.baseball {
        check(store)?;
    }
    let races = options.races.then(|| store.races());
    check(store)?;

    let export = || Export {
        baseball: games.as_ref().map(|games| games.iter().map(GameExport::from).collect()),
        races: races.as_ref().map(|races| {
            races
                .iter()
                .map(|race| RaceExport::new(Some(race.number), &race.record))
                .collect()
        }),
    };
    match options.format {
        Format::Json => export::write_json(out, &export())?,
        Format::Csv if options.races => {
            export::write_csv(out, export::RACE_COLUMNS, &export().races.unwrap_or_default())?
        }
        Format::Csv => export::write_csv(out, export::GAME_COLUMNS, &export().baseball.unwrap_or_default())?,
        Format::Text => {
            games.as_ref().map(|games| write_games(out, games, *lang)).transpose()?;
            if games.is_some() && races.is_some() {
                writeln!(out)?;
            }
            races.as_ref().map(|races| write_races(out, races, *lang)).transpose()?;
        }
    }
    Ok(())
}

fn local(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}

fn write_games(out: &mut impl Write, games: &[Numbered<Game>], lang: Lang) -> io::Result<()> {
    if games.is_empty() {
        return writeln!(out, "{}", lang.no_games());
    }
    let zone = TimeZone::system();
    let row = |Numbered { number, record: game }: &Numbered<Game>| {
        let note = lang
            .unscored_reason(game)
            .map(|reason| format!("* {reason}"))
            .unwrap_or_default();
        [
            lang.game_number(*number),
            local(game.started_at, &zone),
            lang.rule_set(game.rules),
            lang.outcome_of(game),
            note,
        ]
    };
    table::write(out, &games.iter().map(row).collect::<Vec<_>>())?;
    writeln!(out)?;
    let summary = |(rules, statistics): (_, Statistics)| {
        let figures = statistics
            .best()
            .zip(statistics.average())
            .map(|(best, average)| lang.best_and_average(best, average));
        let count = |label, count| format!("{label} {count}");
        let (wins, give_ups) = (
            count(lang.wins(), statistics.wins),
            count(lang.give_ups(), statistics.give_ups),
        );
        [lang.rule_set(rules), wins, give_ups, figures.unwrap_or_default()]
    };
    let rule_sets = Statistics::by_rules(games.iter().map(|game| &game.record));
    table::write(out, &rule_sets.into_iter().map(summary).collect::<Vec<_>>())
}

fn write_races(out: &mut impl Write, races: &[Numbered<RaceRecord>], lang: Lang) -> io::Result<()> {
    if races.is_empty() {
        return writeln!(out, "{}", lang.no_races());
    }
    let zone = TimeZone::system();
    let row = |Numbered { number, record: race }: &Numbered<RaceRecord>| {
        [
            number.to_string(),
            local(race.started_at, &zone),
            lang.entry_summary(&race.entry),
            race.winner_names().join(", "),
        ]
    };
    table::write(out, &races.iter().map(row).collect::<Vec<_>>())
}

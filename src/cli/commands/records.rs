//! `homestretch records`.

use std::io::{self, Write};
use std::path::Path;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::table;
use crate::cli::export::{self, AttemptExport, DuelExport, GameExport, RaceExport, SealExport};
use crate::cli::session::Session;
use crate::cli::{Format, RecordKind, RecordsOptions};
use crate::domain::baseball::duel::{DuelRecord, standings};
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::baseball::puzzle::rating::{self, Rating};
use crate::domain::baseball::{Game, Statistics, Tally};
use crate::domain::racing::{RaceRecord, SealedDraw};
use crate::store::{Fault, GameFilter, Listing, Numbered, starts_like_a_database};
use crate::system::failure::{RunFailure, tell};
use crate::system::files::whole_file::WholeFile;
use crate::text::Lang;

#[derive(Serialize)]
struct Export<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    baseball: Option<Vec<GameExport<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    races: Option<Vec<RaceExport<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duels: Option<Vec<DuelExport<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzles: Option<Vec<AttemptExport>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seals: Option<Vec<SealExport<'a>>>,
}

/// The tables that were asked for.
struct Tables {
    games: Option<Listing<Game>>,
    races: Option<Listing<RaceRecord>>,
    duels: Option<Listing<DuelRecord>>,
    puzzles: Option<Listing<Attempt>>,
    seals: Option<Listing<SealedDraw>>,
}

impl Tables {
    /// For each table, how many rows were damaged, and why it could not be read at all.
    fn troubles(&self) -> impl Iterator<Item = (usize, Option<&Fault>)> {
        let troubles = [
            self.games.as_ref().map(Listing::trouble),
            self.races.as_ref().map(Listing::trouble),
            self.duels.as_ref().map(Listing::trouble),
            self.puzzles.as_ref().map(Listing::trouble),
            self.seals.as_ref().map(Listing::trouble),
        ];
        troubles.into_iter().flatten()
    }
}

pub fn run(options: &RecordsOptions, session: &mut Session, out: &mut impl Write) -> Result<(), RunFailure> {
    let lang = session.lang;
    session.wait_for_locks();
    let is_wanted = |table| options.table.is_none_or(|wanted| wanted == table);
    let tables = Tables {
        games: is_wanted(RecordKind::Baseball).then(|| session.store.games(GameFilter::All)),
        races: is_wanted(RecordKind::Races).then(|| session.store.races()),
        duels: is_wanted(RecordKind::Duels).then(|| session.store.duels()),
        puzzles: is_wanted(RecordKind::Puzzles).then(|| session.store.puzzles()),
        seals: is_wanted(RecordKind::Seals).then(|| session.store.seals()),
    };
    if let Some(fault) = tables.troubles().find_map(|(_, fault)| fault) {
        return Err(RunFailure::Unable(lang.read_fault(fault)));
    }
    match &options.output {
        Some(path) => write_file(path, &tables, options.format, lang)?,
        None => write(out, &tables, options.format, lang)?,
    }
    let damaged: usize = tables.troubles().map(|(damaged, _)| damaged).sum();
    if damaged > 0 {
        out.flush()?;
        tell(&lang.damaged_records(damaged));
    }
    Ok(())
}

fn write_file(path: &Path, tables: &Tables, format: Format, lang: Lang) -> Result<(), RunFailure> {
    if starts_like_a_database(path).unwrap_or(false) {
        return Err(RunFailure::BadInput(lang.would_replace_database(path)));
    }
    let mut export = Vec::new();
    write(&mut export, tables, format, lang)?;
    let cause = |error: io::Error| lang.unwritable_file(path, &lang.file_trouble(&error));
    let file = WholeFile::create(path).map_err(cause).map_err(RunFailure::BadInput)?;
    file.finish(&export).map_err(cause).map_err(RunFailure::Unable)
}

fn write(out: &mut impl Write, tables: &Tables, format: Format, lang: Lang) -> io::Result<()> {
    let export = || Export {
        baseball: tables
            .games
            .as_ref()
            .map(|games| games.records.iter().map(GameExport::from).collect()),
        races: tables.races.as_ref().map(|races| {
            races
                .records
                .iter()
                .map(|race| RaceExport::new(Some(race.number), &race.record))
                .collect()
        }),
        duels: tables
            .duels
            .as_ref()
            .map(|duels| duels.records.iter().map(DuelExport::from).collect()),
        puzzles: tables
            .puzzles
            .as_ref()
            .map(|puzzles| puzzles.records.iter().map(AttemptExport::from).collect()),
        seals: tables
            .seals
            .as_ref()
            .map(|seals| seals.records.iter().map(SealExport::from).collect()),
    };
    match format {
        Format::Json => export::write_json(out, &export()),
        Format::Csv => match export() {
            Export { races: Some(races), .. } => export::write_csv(out, export::RACE_COLUMNS, &races),
            Export { duels: Some(duels), .. } => export::write_csv(out, export::DUEL_COLUMNS, &duels),
            Export {
                puzzles: Some(puzzles), ..
            } => export::write_csv(out, export::PUZZLE_COLUMNS, &puzzles),
            Export { seals: Some(seals), .. } => export::write_csv(out, export::SEAL_COLUMNS, &seals),
            Export { baseball, .. } => export::write_csv(out, export::GAME_COLUMNS, &baseball.unwrap_or_default()),
        },
        Format::Text => write_text(out, tables, lang),
    }
}

/// Among all the tables, only games and races are mentioned while they are empty.
fn write_text(out: &mut impl Write, tables: &Tables, lang: Lang) -> io::Result<()> {
    fn worth_listing<T>(listing: &Option<Listing<T>>, is_alone: bool) -> Option<&Listing<T>> {
        listing
            .as_ref()
            .filter(|listing| is_alone || !listing.is_surely_empty())
    }
    let is_alone = tables.games.is_none();
    let gap = if is_alone { "" } else { "\n" };
    if let Some(games) = &tables.games {
        write_games(out, games, lang)?;
    }
    if let Some(races) = &tables.races {
        write!(out, "{gap}").and(write_races(out, races, lang))?;
    }
    if let Some(duels) = worth_listing(&tables.duels, is_alone) {
        write!(out, "{gap}").and(write_duels(out, duels, lang))?;
    }
    if let Some(puzzles) = worth_listing(&tables.puzzles, is_alone) {
        write!(out, "{gap}").and(write_puzzles(out, puzzles, lang))?;
    }
    if let Some(seals) = worth_listing(&tables.seals, is_alone) {
        write!(out, "{gap}").and(write_seals(out, seals, lang))?;
    }
    Ok(())
}

/// An import can put the numbers out of step with the dates.
fn oldest_first<T>(listing: &Listing<T>, started_at: fn(&T) -> Timestamp) -> Vec<&Numbered<T>> {
    let mut records: Vec<_> = listing.records.iter().collect();
    records.sort_by_key(|listed| started_at(&listed.record));
    records
}

fn local(time: Timestamp, zone: &TimeZone) -> String {
    zone.to_datetime(time).strftime("%Y-%m-%d %H:%M").to_string()
}

fn write_games(out: &mut impl Write, games: &Listing<Game>, lang: Lang) -> io::Result<()> {
    if games.is_surely_empty() {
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
    let games = oldest_first(games, |game| game.started_at);
    table::write(out, &games.iter().copied().map(row).collect::<Vec<_>>())?;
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
    let rule_sets = Tally::of(games.iter().map(|game| &game.record)).by_rules;
    table::write(out, &rule_sets.into_iter().map(summary).collect::<Vec<_>>())
}

fn write_races(out: &mut impl Write, races: &Listing<RaceRecord>, lang: Lang) -> io::Result<()> {
    if races.is_surely_empty() {
        return writeln!(out, "{}", lang.no_races());
    }
    let zone = TimeZone::system();
    let row = |Numbered { number, record: race }: &Numbered<RaceRecord>| {
        [
            number.to_string(),
            local(race.started_at, &zone),
            lang.race_title(race),
            race.winner_names().join(", "),
        ]
    };
    let races = oldest_first(races, |race| race.started_at);
    table::write(out, &races.into_iter().map(row).collect::<Vec<_>>())
}

fn write_duels(out: &mut impl Write, duels: &Listing<DuelRecord>, lang: Lang) -> io::Result<()> {
    if duels.is_surely_empty() {
        return writeln!(out, "{}", lang.no_duels());
    }
    let zone = TimeZone::system();
    let row = |Numbered { number, record }: &Numbered<DuelRecord>| {
        [
            lang.duel_number(*number),
            local(record.started_at, &zone),
            lang.rule_set(record.duel.rules()),
            lang.rival(&record.rival),
            lang.duel_in_brief(record),
        ]
    };
    table::write(out, &duels.records.iter().map(row).collect::<Vec<_>>())?;
    writeln!(out)?;
    let standings = standings(duels.records.iter().map(|duel| &duel.record));
    let rows = standings
        .into_iter()
        .map(|(rival, standing)| [lang.rival(&rival), lang.tally_of(standing)]);
    table::write(out, &rows.collect::<Vec<_>>())
}

fn write_puzzles(out: &mut impl Write, puzzles: &Listing<Attempt>, lang: Lang) -> io::Result<()> {
    if puzzles.is_surely_empty() {
        return writeln!(out, "{}", lang.no_puzzles());
    }
    let zone = TimeZone::system();
    let row = |Numbered { number, record }: &Numbered<Attempt>| {
        [
            lang.puzzle_number(*number),
            local(record.started_at, &zone),
            lang.deal(&record.deal),
            lang.attempt_in_brief(record),
        ]
    };
    table::write(out, &puzzles.records.iter().map(row).collect::<Vec<_>>())?;
    let attempts = || puzzles.records.iter().map(|puzzle| &puzzle.record);
    if !attempts().any(Attempt::is_over) {
        return Ok(());
    }
    writeln!(out, "\n{}", lang.rating_is(Rating::of(attempts()).now()))?;
    writeln!(out, "{}", lang.help_needed(&rating::help_needed(attempts())))
}

fn write_seals(out: &mut impl Write, seals: &Listing<SealedDraw>, lang: Lang) -> io::Result<()> {
    if seals.is_surely_empty() {
        return writeln!(out, "{}", lang.no_seals());
    }
    let zone = TimeZone::system();
    let row = |Numbered { record, .. }: &Numbered<SealedDraw>| {
        let state = lang.seal_state(record.state).to_owned();
        [
            lang.seal_is(&record.seal()),
            local(record.started_at, &zone),
            lang.setup_title(&record.setup),
            state,
        ]
    };
    table::write(out, &seals.records.iter().map(row).collect::<Vec<_>>())
}

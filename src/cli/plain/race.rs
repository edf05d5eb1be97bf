//! The racing assignment, and `race --json`.

use std::io;

use super::Console;
use crate::cli::export::{RaceExport, write_json};
use crate::cli::session::picture_file;
use crate::cli::{PictureFile, RaceOptions};
use crate::domain::racing::{Dice, Name, Race, RaceSetup, Replacement, Rounds, race_names};
use crate::domain::seed::Seed;
use crate::system::failure::{RunFailure, tell};

pub fn run(options: RaceOptions, console: &mut Console) -> Result<(), RunFailure> {
    let lang = console.lang;
    let names = match options.names {
        Some(names) => names,
        None => ask(console, lang.ask_car_names(), |line| {
            race_names(line).map_err(|error| lang.names_error(&error))
        })?,
    };
    let rounds = match options.rounds {
        Some(rounds) => rounds,
        None => ask(console, lang.ask_rounds(), |line| {
            Rounds::parse(line).map_err(|error| lang.classroom_rounds_error(error))
        })?,
    };
    let chosen = options.rolls.or(options.seed.map(Dice::Seeded));
    let dice = chosen
        .clone()
        .unwrap_or_else(|| Dice::Seeded(Seed::fresh(&mut console.session.chance)));
    let setup = RaceSetup::race(names, rounds, dice).map_err(|error| RunFailure::BadInput(lang.rolls_error(&error)))?;
    let report = Report {
        json: options.json,
        picture: options.picture.as_ref(),
        is_seed_fresh: chosen.is_none(),
    };
    hold(console, setup, &[], report, |console, race| {
        write_rounds(console, race)?;
        console.say(lang.final_winners(&race.record.winner_names().join(", ")))
    })
}

fn ask<T>(console: &mut Console, question: &str, read: impl Fn(&str) -> Result<T, String>) -> Result<T, RunFailure> {
    loop {
        console.say(question)?;
        let line = console
            .read_line()?
            .ok_or_else(|| RunFailure::BadInput(console.lang.input_ended().to_owned()))?;
        match line.and_then(|line| read(&line)) {
            Ok(answer) => return Ok(answer),
            Err(reason) => refuse(console, &reason)?,
        }
    }
}

pub(super) fn refuse(console: &mut Console, reason: &str) -> io::Result<()> {
    console.say(format_args!("[ERROR] {reason}"))
}

/// How a race is to be reported.
pub(super) struct Report<'a> {
    pub json: bool,
    pub picture: Option<&'a PictureFile>,
    /// Nobody chose the seed, so it has to be told.
    pub is_seed_fresh: bool,
}

/// Decides the race, saves it, and reports it as JSON or through `narrate`.
pub(super) fn hold(
    console: &mut Console,
    setup: RaceSetup,
    replacements: &[Replacement],
    report: Report,
    narrate: impl FnOnce(&mut Console, &Race) -> io::Result<()>,
) -> Result<(), RunFailure> {
    let race = console.session.hold_race(&setup, replacements)?;
    console.session.flush();
    let printed = if report.json {
        write_json(&mut console.out, &RaceExport::new(None, &race.record))
    } else {
        narrate(console, &race)
    };
    let printed = printed.and_then(|()| console.out.flush());
    if let Some(seed) = race.setup().dice().seed()
        && report.is_seed_fresh
        && !report.json
        && printed.is_ok()
    {
        tell(&console.lang.seed_is(seed.as_str()));
    }
    // The picture is wanted even if nobody reads the output to its end.
    if let Some(file) = report.picture {
        picture_file::write(file, &race.into(), console.lang)?;
    }
    Ok(printed?)
}

pub(super) fn write_rounds(console: &mut Console, race: &Race) -> io::Result<()> {
    let setup = race.setup();
    console.say(format_args!("\n{}", console.lang.race_results()))?;
    let mut distances = vec![0; setup.names.len()];
    for round in 0..setup.rounds().count() {
        race.advance(&mut distances, round);
        setup
            .names
            .iter()
            .zip(&distances)
            .try_for_each(|(name, &distance)| write_lane(console, name, distance))?;
        console.say("")?;
    }
    Ok(())
}

pub(super) fn write_lane(console: &mut Console, name: &Name, distance: usize) -> io::Result<()> {
    console.say(format_args!("{name} : {}", "-".repeat(distance)))
}

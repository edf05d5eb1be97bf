//! A draw, told as the racing assignment would tell it, and `draw --json`.

use std::io::{self, IsTerminal};
use std::path::Path;

use super::Console;
use super::race::{hold, refuse, write_lane, write_rounds};
use crate::cli::DrawOptions;
use crate::cli::draw_input::{STANDARD_INPUT, checked, entry, given_list, read_file};
use crate::domain::racing::name_list::{self, MAX_FILE_BYTES, NameList};
use crate::domain::racing::{Race, moves};
use crate::domain::seed::Seed;
use crate::failure::RunFailure;

pub fn run(options: &DrawOptions, console: &mut Console) -> Result<(), RunFailure> {
    let lang = console.lang;
    let list = match given_list(options, lang)? {
        Some(list) => list,
        None if options.json => return Err(RunFailure::BadInput(lang.draw_needs_names().to_owned())),
        None if io::stdin().is_terminal() => ask_names(options, console)?,
        None => read_file(Path::new(STANDARD_INPUT), options, lang)?,
    };
    let seed = options
        .seed
        .clone()
        .unwrap_or_else(|| Seed::fresh(&mut console.session.chance));
    let read = lang.names_read(list.names.len(), list.heading_row);
    hold(
        console,
        entry(options, list.names, seed, lang)?,
        options.json,
        options.seed.is_none(),
        |console, race| {
            let stake = race.entry().stake();
            console.say(format_args!(
                "{read} {}.",
                stake.map(|stake| lang.stake(stake)).unwrap_or_default()
            ))?;
            write_rounds(console, race)?;
            write_sudden_death(console, race)?;
            console.say(lang.winners_title(stake, race.record.winners.len()))?;
            race.record.winner_names().iter().try_for_each(|name| console.say(name))
        },
    )
}

fn ask_names(options: &DrawOptions, console: &mut Console) -> Result<NameList, RunFailure> {
    let lang = console.lang;
    loop {
        console.say(lang.ask_draw_names())?;
        let (mut text, mut input_ended) = (String::new(), true);
        while text.len() <= MAX_FILE_BYTES
            && let Some(line) = console.read_line()?
        {
            input_ended = line.as_ref().is_ok_and(|line| !line.is_empty());
            match line {
                Ok(line) if line.is_empty() => break,
                Ok(line) => text.extend([line.as_str(), "\n"]),
                Err(reason) => refuse(console, &reason)?,
            }
        }
        match checked(
            name_list::read_bytes(text.as_bytes(), options.column.as_deref()),
            options,
            lang,
        ) {
            Err(RunFailure::BadInput(reason)) if !input_ended => refuse(console, &reason)?,
            outcome => return outcome,
        }
    }
}

fn write_sudden_death(console: &mut Console, race: &Race) -> io::Result<()> {
    let lang = console.lang;
    for (ties, round) in race.sudden_death.iter().zip(1..) {
        for tie in ties {
            console.say(format_args!(
                "{} ({})",
                lang.sudden_death_round(round),
                lang.tie_for(tie.place, tie.last_place())
            ))?;
            for &(car, roll) in &tie.rolls {
                let distance = race.record.distances[car] + tie.steps + usize::from(moves(roll));
                write_lane(console, &race.entry().names[car], distance)?;
            }
            console.say("")?;
        }
    }
    Ok(())
}

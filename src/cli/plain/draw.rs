//! A draw, told as the racing assignment would tell it, and `draw --json`.

use std::io::{self, IsTerminal};

use super::Console;
use super::race::{Report, hold, refuse, write_lane, write_rounds};
use crate::cli::session::draw_input::{self, List, STANDARD_INPUT};
use crate::cli::{DrawOptions, NamesSource};
use crate::domain::lists::{MAX_FILE_BYTES, Source};
use crate::domain::racing::{Race, moves};
use crate::domain::seed::Seed;
use crate::system::failure::{RunFailure, tell};

pub fn run(options: &DrawOptions, console: &mut Console) -> Result<(), RunFailure> {
    let lang = console.lang;
    let mut list_of = |names| draw_input::list(names, &options.list_options, &options.without, console.session);
    let piped = NamesSource::File(STANDARD_INPUT.into());
    let list = match &options.names {
        Some(names) => list_of(names)?,
        None if options.json => return Err(RunFailure::BadInput(lang.draw_needs_names().to_owned())),
        None if io::stdin().is_terminal() => ask_names(options, console)?,
        None => list_of(&piped)?,
    };
    let seed = options
        .seed
        .clone()
        .unwrap_or_else(|| Seed::fresh(&mut console.session.chance));
    let read = lang.names_read(list.names.len(), list.heading_row);
    let (setup, replacements) = draw_input::draw(options, list, seed, console.session)?;
    let report = Report {
        json: options.json,
        picture: options.picture.as_ref(),
        is_seed_fresh: options.seed.is_none() && options.sealed.is_none(),
    };
    hold(console, setup, &replacements, report, |console, race| {
        tell_draw(console, race, &read)?;
        console.out.flush()?;
        // These go to standard error, so that the dialogue still ends with the names.
        lang.draw_notes(&race.record).iter().for_each(|note| tell(note));
        Ok(())
    })
}

fn tell_draw(console: &mut Console, race: &Race, read: &str) -> io::Result<()> {
    let lang = console.lang;
    let setup = race.setup();
    if let Some(title) = setup.title() {
        console.say(title)?;
    }
    console.say(format_args!("{read} {}.", lang.plain_stake(setup)))?;
    if !setup.is_walkover() {
        write_rounds(console, race)?;
        write_sudden_death(console, race)?;
    }
    console.say(lang.winners_title(&race.record))?;
    match race.record.groups() {
        Some(groups) => lang.group_lines(&groups).iter().try_for_each(|line| console.say(line)),
        None => race.record.winner_names().iter().try_for_each(|name| console.say(name)),
    }
}

fn ask_names(options: &DrawOptions, console: &mut Console) -> Result<List, RunFailure> {
    let lang = console.lang;
    loop {
        console.say(lang.ask_draw_names())?;
        let mut text = String::new();
        let mut can_ask_again = false;
        while text.len() <= MAX_FILE_BYTES
            && let Some(line) = console.read_line()?
        {
            // A list that is closed by an empty line, and not by the end of input, can be typed again.
            can_ask_again = !line.as_ref().is_ok_and(|line| !line.is_empty());
            match line {
                Ok(line) if line.is_empty() => break,
                Ok(line) => text.extend([line.as_str(), "\n"]),
                Err(reason) => refuse(console, &reason)?,
            }
        }
        let source = Source::bytes(text.as_bytes(), None).map_err(draw_input::refusal(lang));
        let list = source.and_then(|source| draw_input::read(source, &options.list_options, &options.without, lang));
        match list.and_then(|list| draw_input::check_size(&list, lang).map(|()| list)) {
            Err(RunFailure::BadInput(reason)) if can_ask_again => refuse(console, &reason)?,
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
                write_lane(console, &race.setup().names[car], distance)?;
            }
            console.say("")?;
        }
    }
    Ok(())
}

//! One puzzle, a line at a time, or printed as JSON.

use std::io::{self, Write};
use std::mem::replace;
use std::time::Instant;

use super::Console;
use crate::cli::export::{PuzzleExport, write_json};
use crate::domain::baseball::Code;
use crate::domain::baseball::puzzle::rating::Rating;
use crate::domain::baseball::puzzle::{Attempt, Deal};
use crate::domain::typed;
use crate::store::Change;
use crate::system::environment;

pub fn print(deal: &Deal, mut out: &mut dyn Write) -> io::Result<()> {
    let Some(puzzle) = deal.make() else { return Ok(()) };
    write_json(&mut out, &PuzzleExport::new(deal, &puzzle, Some(puzzle.answer)))
}

/// A puzzle that is left waits to be resumed.
pub fn run(console: &mut Console, deal: Deal) -> io::Result<()> {
    let lang = console.lang;
    let earlier = console.session.store.puzzles().into_records();
    let id = console.session.chance.identifier();
    let begun = deal.under_way_among(&earlier).cloned();
    let (now, today) = (environment::now(), environment::today());
    let Some(mut attempt) = begun.or_else(|| Some(Attempt::new(id, deal.clone(), deal.make()?, now, today))) else {
        return Ok(());
    };
    console.session.save(Change::Puzzle(attempt.clone()));
    console.say(lang.puzzle_lines(&attempt).join("\n"))?;
    take_answers(console, &mut attempt)?;
    if !attempt.is_over() {
        return Ok(());
    }
    let puzzle = &attempt.puzzle;
    console.say(format_args!(
        "{}. {} {}.",
        // A script reads this line, so it has nothing that differs from run to run.
        lang.attempt_told(&Attempt {
            seconds: None,
            ..attempt.clone()
        }),
        lang.number_was(),
        puzzle.answer
    ))?;
    for (step, number) in puzzle.solution().iter().zip(1..) {
        console.say(format_args!("{number}. {}", lang.deduction(step, &puzzle.clues)))?;
    }
    match Rating::moved_by(&attempt, &console.session.store.puzzles().into_records()) {
        Some((now, change)) => console.say(lang.rating_moved(now, change)),
        None => console.say(lang.not_rated()),
    }
}

fn take_answers(console: &mut Console, attempt: &mut Attempt) -> io::Result<()> {
    let lang = console.lang;
    let mut nudge = None;
    let (shown_at, mut counted) = (Instant::now(), 0);
    while !attempt.is_over() {
        write!(console.out, "{}", lang.answer_prompt())?;
        let line = console.read_line()?;
        let seconds = u32::try_from(shown_at.elapsed().as_secs()).unwrap_or(u32::MAX);
        attempt.add_seconds(seconds - replace(&mut counted, seconds));
        console.session.save(Change::Puzzle(attempt.clone()));
        let Some(line) = line else {
            return writeln!(console.out);
        };
        let latin = |key| typed::latin_key(key).unwrap_or(typed::half_width(key));
        let command = line
            .as_deref()
            .unwrap_or_default()
            .trim()
            .chars()
            .map(latin)
            .collect::<String>();
        let reply = match command.to_lowercase().as_str() {
            "q" | "0" => break,
            "g" => {
                attempt.gave_up = true;
                None
            }
            "h" => {
                nudge = attempt.take_hint(nudge.as_ref());
                Some(match &nudge {
                    Some(nudge) => lang.nudge(nudge, &attempt.puzzle.clues).join(" "),
                    None => lang.hints_gave_the_answer().to_owned(),
                })
            }
            _ => match line
                .and_then(|line| Code::parse(&line, attempt.puzzle.rules).map_err(|error| lang.code_error(error)))
            {
                Ok(answer) if attempt.answers.contains(&answer) => Some(lang.already_answered().to_owned()),
                Ok(answer) => {
                    attempt.answers.push(answer);
                    (!attempt.is_over()).then(|| lang.wrong_answer(&attempt.puzzle, answer))
                }
                Err(reason) => Some(reason),
            },
        };
        console.session.save(Change::Puzzle(attempt.clone()));
        if let Some(reply) = reply {
            console.say(reply)?;
        }
    }
    Ok(())
}

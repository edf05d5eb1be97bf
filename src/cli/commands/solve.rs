//! `homestretch solve`.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use serde::Serialize;

use crate::cli::export::write_json;
use crate::cli::{SolveOptions, SolveOutput};
use crate::domain::baseball::{Clue, Code, Rules};
use crate::domain::solver::{self, Advice, Control, Search, Strategy};
use crate::system::deadline;
use crate::system::failure::RunFailure;
use crate::text::Lang;

/// No progress line is shown for this long, since a shorter search would end before the line could be read.
const QUIET_FOR: Duration = Duration::from_millis(500);

#[derive(Serialize)]
struct Solved {
    candidates: usize,
    guess: String,
    total: u32,
    proven: bool,
}

#[derive(Serialize)]
struct Contradicted {
    candidates: usize,
    suspects: Vec<usize>,
}

/// Returns the codes that fit the clues. If none does, the error names the clues that may be wrong.
pub fn candidates(
    rules: Rules,
    clues: &[Clue],
    wants_json: bool,
    lang: Lang,
    out: &mut impl Write,
) -> Result<Vec<Code>, RunFailure> {
    let codes = solver::candidates(rules, clues);
    if !codes.is_empty() {
        return Ok(codes);
    }
    let suspects = solver::suspects(rules, clues);
    if wants_json {
        let suspects = suspects.iter().map(|index| index + 1).collect();
        write_json(
            out,
            &Contradicted {
                candidates: 0,
                suspects,
            },
        )?;
    }
    Err(RunFailure::Unable(lang.contradiction(&suspects, clues)))
}

pub fn run(options: &SolveOptions, lang: Lang, out: &mut impl Write) -> Result<(), RunFailure> {
    let codes = candidates(
        options.rules,
        &options.clues,
        options.output == SolveOutput::Json,
        lang,
        out,
    )?;
    let is_solved = options.clues.iter().any(|clue| clue.is_win());
    let advise = || match is_solved {
        true => Ok(Advice {
            guess: codes[0],
            total: 0,
            proven: true,
        }),
        false => run_search(options, lang, |search| solver::advise(search, &codes)),
    };
    match options.output {
        SolveOutput::Tree if is_solved => writeln!(out, "{}:", codes[0])?,
        SolveOutput::Tree => {
            let strategy = run_search(options, lang, |search| Strategy::find(search, &codes))?;
            for &secret in &codes {
                let guesses: Vec<String> = strategy.guesses_for(secret).iter().map(Code::to_string).collect();
                writeln!(out, "{secret}: {}", guesses.join(" "))?;
            }
        }
        SolveOutput::Json => {
            let Advice { guess, total, proven } = advise()?;
            write_json(
                out,
                &Solved {
                    candidates: codes.len(),
                    guess: guess.to_string(),
                    total,
                    proven,
                },
            )?;
        }
        SolveOutput::Text if is_solved => writeln!(out, "{}", lang.solved(codes[0]))?,
        SolveOutput::Text => {
            let advice = advise()?;
            writeln!(out, "{}\n{}", lang.codes_fit(codes.len()), lang.advice(advice))?;
            writeln!(out, "{}", lang.outlook(advice, codes.len()))?;
            if !codes.contains(&advice.guess) {
                writeln!(out, "{}", lang.is_a_probe())?;
            }
        }
    }
    Ok(())
}

/// Runs the search within the time limit, with a progress line on a terminal.
fn run_search<T: Send>(
    options: &SolveOptions,
    lang: Lang,
    work: impl FnOnce(&Search) -> T + Send,
) -> Result<T, RunFailure> {
    let control = Control::default();
    let search = if options.from_scratch {
        Search::from_scratch(options.rules, &control)
    } else if options
        .time_limit
        .is_none_or(|limit| limit > deadline::DEFAULT_TIME_LIMIT)
    {
        Search::new(options.rules, &control).doubting_book()
    } else {
        Search::new(options.rules, &control)
    };
    let on_terminal = io::stderr().is_terminal();
    let mut shown_width = 0;
    let show_progress = |elapsed: Duration| {
        if on_terminal && elapsed >= QUIET_FOR {
            let line = lang.progress(control.positions(), elapsed.as_secs());
            shown_width = unicode_width::UnicodeWidthStr::width(line.as_str());
            let _ = write!(io::stderr(), "\r{line}");
        }
    };
    let result = deadline::watch(&control, options.time_limit, show_progress, || work(&search));
    if shown_width > 0 {
        let _ = write!(io::stderr(), "\r{:shown_width$}\r", "");
    }
    result
}

//! `homestretch solve`.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use serde::Serialize;

use crate::cli::{SolveOptions, SolveOutput};
use crate::deadline;
use crate::domain::baseball::Code;
use crate::domain::solver::{self, Control, Search, Strategy};
use crate::export::write_json;
use crate::failure::RunFailure;
use crate::text::Lang;

/// Shorter searches finish before a progress line could be read.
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

pub fn run(options: &SolveOptions, lang: Lang, out: &mut impl Write) -> Result<(), RunFailure> {
    let SolveOptions {
        rules,
        ref clues,
        output,
        ..
    } = *options;
    let set = solver::candidates(rules, clues);
    if set.is_empty() {
        let suspects = solver::suspects(rules, clues);
        if output == SolveOutput::Json {
            write_json(
                out,
                &Contradicted {
                    candidates: 0,
                    suspects: suspects.iter().map(|index| index + 1).collect(),
                },
            )?;
        }
        return Err(RunFailure::Unable(lang.contradiction(&suspects, clues)));
    }
    match output {
        SolveOutput::Book => out.write_all(
            search(options, lang, solver::write_book)?
                .unwrap_or_default()
                .as_bytes(),
        )?,
        SolveOutput::Tree => {
            let strategy = search(options, lang, |search| Strategy::find(search, &set))?;
            for &secret in &set {
                let guesses: Vec<String> = strategy.guesses_for(secret).iter().map(Code::to_string).collect();
                writeln!(out, "{secret}: {}", guesses.join(" "))?;
            }
        }
        SolveOutput::Json | SolveOutput::Text => {
            let advice = search(options, lang, |search| solver::advise(search, &set))?;
            let candidates = set.len();
            if output == SolveOutput::Json {
                let guess = advice.guess.to_string();
                write_json(
                    out,
                    &Solved {
                        candidates,
                        guess,
                        total: advice.total,
                        proven: advice.proven,
                    },
                )?;
            } else {
                writeln!(
                    out,
                    "{}\n{}\n{}",
                    lang.codes_fit(candidates),
                    lang.advice(advice),
                    lang.outlook(advice, candidates)
                )?;
            }
        }
    }
    Ok(())
}

/// Runs the search within the time limit, with a progress line on a terminal.
fn search<T: Send>(
    options: &SolveOptions,
    lang: Lang,
    work: impl FnOnce(&Search) -> T + Send,
) -> Result<T, RunFailure> {
    let control = Control::default();
    let search = if options.from_scratch {
        Search::from_scratch(options.rules, &control)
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

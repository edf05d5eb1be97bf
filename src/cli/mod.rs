//! The command line: its arguments, the commands that print and exit, plain mode, and what they export.

mod arguments;
pub mod commands;
mod definition;
mod draws;
mod errors;
mod export;
mod manual;
pub mod plain;
mod request;
pub mod session;
mod words;

use std::ffi::OsString;

use clap::ArgMatches;
use clap::error::ErrorKind;

use crate::system::failure::RunFailure;
use crate::text::Lang;
use arguments::Arguments;
pub use request::*;

/// The options that decide which language `--help` and errors are in, and so must be known before parsing.
pub struct EarlyOptions {
    pub lang: Option<Lang>,
    pub no_save: bool,
}

impl EarlyOptions {
    pub fn scan(arguments: &[OsString]) -> Self {
        let words: Vec<_> = arguments
            .iter()
            .map(|word| word.to_string_lossy())
            .take_while(|word| word != "--")
            .collect();
        let lang = words.windows(2).rev().find_map(|pair| match &*pair[0] {
            "--lang" => pair[1].parse::<Lang>().ok(),
            _ => pair[1].strip_prefix("--lang=")?.parse::<Lang>().ok(),
        });
        Self {
            lang,
            no_save: words.iter().any(|word| word == "--no-save"),
        }
    }
}

pub fn parse(arguments: Vec<OsString>, lang: Lang) -> Result<Invocation, RunFailure> {
    // With no arguments the parser is skipped, because building it would take a tenth of the start-up time.
    if arguments.len() <= 1 {
        return Ok(Invocation {
            request: Request::Play(Play::Menu(GameOptions::default())),
            plain: false,
            ascii: false,
        });
    }
    let matches = match definition::command(lang).try_get_matches_from(arguments) {
        Ok(matches) => matches,
        Err(error) if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => {
            return Ok(Invocation {
                request: Request::Print(error.to_string()),
                plain: true,
                ascii: false,
            });
        }
        Err(error) => return Err(RunFailure::BadInput(errors::explain(&error, lang))),
    };
    let request = request(&matches, lang).map_err(RunFailure::BadInput)?;
    Ok(Invocation {
        request,
        plain: matches.get_flag("plain"),
        ascii: matches.get_flag("ascii"),
    })
}

fn request(root: &ArgMatches, lang: Lang) -> Result<Request, String> {
    let Some((command, matches)) = root.subcommand() else {
        let deal = Arguments { matches: root, lang }.deal()?;
        return Ok(Request::Play(Play::Menu(deal)));
    };
    if let Some(option) = ["digits", "zero", "seed", "secret"]
        .into_iter()
        .find(|option| root.contains_id(option))
    {
        return Err(lang.option_before_command(&format!("--{option}"), command));
    }
    let arguments = Arguments { matches, lang };
    match command {
        "baseball" => arguments.baseball().map(Request::Play),
        "duel" => arguments.duel().map(Request::Play),
        "puzzle" => arguments.puzzle().map(Play::Puzzle).map(Request::Play),
        "race" => arguments.race().map(Play::Race).map(Request::Play),
        "draw" => arguments.draw().map(Box::new).map(Play::Draw).map(Request::Play),
        "seal" => arguments.seal().map(Box::new).map(Request::Seal),
        "team" => arguments.team().map(Request::Team),
        "records" => arguments.records().map(Request::Records),
        "import" => Ok(Request::Import(arguments.path("path").unwrap_or_default())),
        "solve" => arguments.solve().map(Request::Solve),
        "explain" => arguments.explain().map(Request::Explain),
        "review" => arguments.review().map(Request::Review),
        "completions" => Ok(Request::Print(arguments.completions())),
        "man" => manual::page(lang)
            .map(Request::Print)
            .map_err(|error| error.to_string()),
        _ => Err(lang.bad_command_line().to_owned()),
    }
}

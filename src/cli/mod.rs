//! The command line: its arguments, the commands that print and exit, plain mode, and what they export.

mod arguments;
pub mod commands;
mod errors;
mod export;
mod manual;
pub mod plain;
mod request;
pub mod session;
mod words;

use std::ffi::OsString;

use clap::error::ErrorKind;

use crate::system::failure::RunFailure;
use crate::text::Lang;
use arguments::CommandLine;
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
    match CommandLine::read(arguments, lang) {
        Ok(command_line) => command_line.checked().map_err(RunFailure::BadInput),
        Err(error) if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) => Ok(Invocation {
            request: Request::Print(error.to_string()),
            plain: true,
            ascii: false,
        }),
        Err(error) => Err(RunFailure::BadInput(errors::explain(&error, lang))),
    }
}

//! Reads the command line and the environment once, chooses a front end, and sets the exit status.

// Its macros must come before the modules that write their words with them.
#[macro_use]
mod text;

mod app;
mod cli;
mod domain;
mod screens;
mod store;
mod system;
mod tui;
mod ui;

use std::io::{self, BufWriter, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;

use cli::session::{Session, picture_file};
use cli::{Invocation, Request, commands, plain};
use store::{Location, Store};
use system::failure::{self, RunFailure};
use system::{environment, platform};

fn main() -> color_eyre::Result<ExitCode> {
    environment::install_error_reports()?;
    platform::survive_file_size_limit();
    let arguments: Vec<_> = std::env::args_os().collect();
    let early = cli::EarlyOptions::scan(&arguments);
    let location = if early.no_save {
        Location::Nowhere
    } else {
        environment::data_folder().map_or(Location::Unknown, Location::Folder)
    };
    let mut session = Session::new(Store::new(location), early.lang, environment::fresh_chance()?);

    let lang = session.lang;
    let finished = panic::catch_unwind(AssertUnwindSafe(|| {
        let outcome = cli::parse(arguments, lang).and_then(|invocation| run(invocation, &mut session));
        session.close();
        outcome.map_or_else(|failure| failure.report(lang), |()| ExitCode::SUCCESS)
    }));
    failure::let_errors_be_read(lang);
    Ok(finished.unwrap_or(failure::PANIC_STATUS.into()))
}

fn run(invocation: Invocation, session: &mut Session) -> Result<(), RunFailure> {
    let lang = session.lang;
    let mut out = BufWriter::new(platform::text_output(io::stdout()));
    let full_screen = !invocation.plain && environment::has_full_screen();
    if let Request::Play(play) = &invocation.request
        && let Some(file) = play.picture()
    {
        picture_file::check(file, lang)?;
    }
    let done = match invocation.request {
        Request::Print(text) => out.write_all(text.as_bytes()).map_err(RunFailure::from),
        Request::Records(options) => commands::records::run(&options, session, &mut out),
        Request::Import(path) => commands::import::run(&path, session, &mut out),
        Request::Seal(options) => commands::seal::run(&options, session, &mut out),
        Request::Team(options) => commands::team::run(&options, session, &mut out),
        Request::Solve(options) => commands::solve::run(&options, lang, &mut out),
        Request::Explain(options) => commands::explain::run(&options, lang, &mut out),
        Request::Review(options) => commands::review::run(&options, lang, &mut out),
        Request::Play(play) if full_screen && !play.needs_plain_mode() => tui::launch(play, invocation.ascii, session),
        Request::Play(play) => plain::launch(play, session, &mut out),
    };
    let flushed = out.flush();
    done.and(flushed.map_err(RunFailure::from))
}

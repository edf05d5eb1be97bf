//! The commands and their options. Each command's struct defines it for clap and checks what clap cannot, with errors
//! that are sentences ready to print.
//!
//! The structs have no doc comments, because clap would show those as help, and in English only.

mod baseball;
mod draws;
mod lists;
mod pages;
mod race;
mod records;
mod shared;
mod solver;
mod team;

use std::cell::Cell;
use std::ffi::OsString;

use clap::{ArgAction, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use strum::IntoStaticStr;

use super::{Invocation, Play, Request, manual};
use crate::text::Lang;
use pages::{examples, first_examples};
use shared::{DealArguments, one_of};

pub const PROGRAM: &str = "homestretch";

thread_local! {
    /// clap's derive passes nothing to the help texts and the value parsers, so they find the language here.
    static LANG: Cell<Lang> = const { Cell::new(Lang::English) };
}

fn lang() -> Lang {
    LANG.get()
}

#[derive(Parser)]
#[command(
    name = PROGRAM, bin_name = PROGRAM, version, about = lang().about_program(), before_help = first_examples(),
    subcommand_help_heading = lang().commands_heading(), disable_version_flag = true, disable_help_subcommand = true,
)]
pub struct CommandLine {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten, next_help_heading = lang().menu_options_heading())]
    deal: DealArguments,
    #[command(flatten, next_help_heading = lang().common_heading(), next_display_order = 100)]
    common: CommonArguments,
}

// Those with an underscore are acted on by clap, or by `EarlyOptions` before clap runs.
#[derive(clap::Args)]
struct CommonArguments {
    #[arg(long = "ascii", global = true, help = lang().option_ascii())]
    ascii: bool,
    #[arg(short = 'h', long = "help", global = true, action = ArgAction::Help, help = lang().option_help())]
    _help: Option<bool>,
    #[arg(long = "lang", global = true, value_parser = one_of(Lang::ALL), help = lang().option_lang())]
    _lang: Option<Lang>,
    #[arg(long = "no-save", global = true, help = lang().option_no_save())]
    _no_save: bool,
    #[arg(long = "plain", global = true, help = lang().option_plain())]
    plain: bool,
    #[arg(short = 'V', long = "version", action = ArgAction::Version, help = lang().option_version())]
    _version: Option<bool>,
}

#[derive(Subcommand, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
enum Command {
    Baseball(baseball::BaseballArguments),
    Puzzle(baseball::PuzzleArguments),
    Duel(baseball::DuelArguments),
    Race(race::RaceArguments),
    Draw(Box<draws::DrawArguments>),
    Team(team::TeamArguments),
    Seal(Box<draws::SealArguments>),
    Solve(solver::SolveArguments),
    Explain(solver::ExplainArguments),
    Review(solver::ReviewArguments),
    Records(records::RecordsArguments),
    Import(records::ImportArguments),
    #[command(about = lang().command_completions(), before_help = examples(&["completions zsh"]))]
    Completions {
        #[arg(help = lang().option_shell())]
        shell: Shell,
    },
    #[command(about = lang().command_man(), before_help = examples(&["man > homestretch.1"]))]
    Man,
}

/// The whole definition, in that language.
pub fn definition(lang: Lang) -> clap::Command {
    LANG.set(lang);
    pages::laid_out(CommandLine::command()).mut_subcommands(pages::laid_out)
}

impl CommandLine {
    pub fn read(arguments: Vec<OsString>, lang: Lang) -> Result<Self, clap::Error> {
        Self::from_arg_matches_mut(&mut definition(lang).try_get_matches_from(arguments)?)
    }

    pub fn checked(self) -> Result<Invocation, String> {
        let request = match (self.command, self.deal.first_given()) {
            (None, _) => Request::Play(Play::Menu(self.deal.checked(Default::default())?)),
            (Some(command), Some(option)) => return Err(lang().option_before_command(option, command.into())),
            (Some(command), None) => command.checked()?,
        };
        Ok(Invocation {
            request,
            plain: self.common.plain,
            ascii: self.common.ascii,
        })
    }
}

impl Command {
    fn checked(self) -> Result<Request, String> {
        Ok(match self {
            Self::Baseball(arguments) => Request::Play(arguments.checked()?),
            Self::Puzzle(arguments) => Request::Play(Play::Puzzle(arguments.checked()?)),
            Self::Duel(arguments) => Request::Play(arguments.checked()?),
            Self::Race(arguments) => Request::Play(Play::Race(arguments.checked()?)),
            Self::Draw(arguments) => Request::Play(Play::Draw(arguments.checked()?.into())),
            Self::Team(arguments) => Request::Team(arguments.checked()?),
            Self::Seal(arguments) => Request::Seal(arguments.stake.checked()?.into()),
            Self::Solve(arguments) => Request::Solve(arguments.checked()?),
            Self::Explain(arguments) => Request::Explain(arguments.checked()?),
            Self::Review(arguments) => Request::Review(arguments.checked()?),
            Self::Records(arguments) => Request::Records(arguments.checked()?),
            Self::Import(arguments) => Request::Import(arguments.path),
            Self::Completions { shell } => Request::Print(completions(shell)),
            Self::Man => Request::Print(manual::page(lang()).map_err(|error| error.to_string())?),
        })
    }
}

fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut definition(lang()), PROGRAM, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

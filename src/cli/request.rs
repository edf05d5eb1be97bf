//! What a command line can ask for, once it has been checked.

use std::path::PathBuf;
use std::time::Duration;

use jiff::civil::Date;

use crate::domain::baseball::duel::Opponent;
use crate::domain::baseball::puzzle::Level;
use crate::domain::baseball::{Challenge, Clue, Code, Rules, RulesChoice};
use crate::domain::lists::ListOptions;
use crate::domain::live::HostOrJoin;
use crate::domain::racing::{Dice, DrawChoice, KeyAndWord, Name, Rounds, Seal};
use crate::domain::seed::Seed;

pub struct Invocation {
    pub request: Request,
    pub plain: bool,
    pub ascii: bool,
}

pub enum Request {
    Play(Play),
    Records(RecordsOptions),
    Import(PathBuf),
    Seal(Box<DrawOptions>),
    Team(TeamOptions),
    Solve(SolveOptions),
    Explain(ExplainOptions),
    Review(ReviewOptions),
    Print(String),
}

/// A request that either the full screen or plain mode can carry out.
pub enum Play {
    Menu(GameOptions),
    Baseball {
        deal: GameOptions,
        daily: Option<DailyChoice>,
    },
    Challenge(Challenge),
    Duel {
        deal: GameOptions,
        against: Option<Opponent>,
    },
    Live(LiveOptions),
    Puzzle(PuzzleOptions),
    Race(RaceOptions),
    Draw(Box<DrawOptions>),
}

impl Play {
    pub fn picture(&self) -> Option<&PictureFile> {
        match self {
            Self::Race(options) => options.picture.as_ref(),
            Self::Draw(options) => options.picture.as_ref(),
            Self::Menu(_)
            | Self::Baseball { .. }
            | Self::Challenge(_)
            | Self::Duel { .. }
            | Self::Live(_)
            | Self::Puzzle(_) => None,
        }
    }

    /// JSON is printed. A picture is of one race, so what its command leaves out is asked for, and not left to a form
    /// that can start any number of them.
    pub fn needs_plain_mode(&self) -> bool {
        match self {
            Self::Menu(_) | Self::Baseball { .. } | Self::Challenge(_) | Self::Duel { .. } | Self::Live(_) => false,
            Self::Puzzle(options) => options.json,
            Self::Race(options) => {
                options.json || (options.picture.is_some() && (options.names.is_none() || options.rounds.is_none()))
            }
            Self::Draw(options) => options.json || (options.picture.is_some() && options.names.is_none()),
        }
    }
}

pub enum DailyChoice {
    Today,
    /// A date as it was typed. It is checked later, with the records, because a daily that was begun in another time
    /// zone may be played although its date has not come here.
    Written(String),
}

#[derive(Clone, Default)]
pub struct GameOptions {
    pub rules: RulesChoice,
    pub seed: Option<Seed>,
    pub secrets: Vec<Code>,
}

impl GameOptions {
    /// Returns the rules, with the defaults for whatever the flags left out. Saved settings are not used, so that a
    /// command means the same on every machine.
    pub fn whole_rules(&self) -> Rules {
        self.rules.over(Rules::CLASSIC)
    }
}

pub struct LiveOptions {
    pub host_or_join: HostOrJoin,
    pub name: Option<Name>,
}

pub struct PuzzleOptions {
    pub level: Option<Level>,
    pub seed: Option<Seed>,
    pub daily: Option<DailyChoice>,
    pub json: bool,
}

pub struct RaceOptions {
    pub names: Option<Vec<Name>>,
    pub rounds: Option<Rounds>,
    pub seed: Option<Seed>,
    pub rolls: Option<Dice>,
    pub json: bool,
    pub picture: Option<PictureFile>,
}

#[derive(Clone)]
pub struct PictureFile {
    pub path: PathBuf,
    pub format: PictureFormat,
}

#[derive(Clone, Copy)]
pub enum PictureFormat {
    Png,
    Gif,
}

/// Where the names come from.
pub enum NamesSource {
    Argument(String),
    /// Names that were given with `--escaped`. They are already checked, and bypass the list reader.
    Exact(Vec<Name>),
    File(PathBuf),
    Team(String),
}

#[derive(Default)]
pub struct DrawOptions {
    pub names: Option<NamesSource>,
    pub list_options: ListOptions,
    pub without: Vec<Name>,
    pub draw: DrawChoice,
    pub seed: Option<Seed>,
    pub sealed: Option<KeyAndWord>,
    /// What the draw must match.
    pub seal: Option<Seal>,
    pub owed: Vec<Name>,
    /// The winners who were absent, in the order struck.
    pub replacements: Vec<Name>,
    pub json: bool,
    pub picture: Option<PictureFile>,
}

pub enum TeamAction {
    List,
    Show {
        team: String,
        title: Option<Name>,
        since: Option<Date>,
    },
    Save {
        team: Name,
        names: NamesSource,
        list_options: ListOptions,
        may_replace: bool,
    },
    Delete(String),
}

pub struct TeamOptions {
    pub action: TeamAction,
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum RecordKind {
    Baseball,
    Races,
    Duels,
    Puzzles,
    Seals,
}

pub struct RecordsOptions {
    /// The table to print, or `None` for all of them.
    pub table: Option<RecordKind>,
    pub format: Format,
    pub output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SolveOutput {
    Text,
    Json,
    Tree,
}

pub struct SolveOptions {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub output: SolveOutput,
    pub time_limit: Option<Duration>,
    pub from_scratch: bool,
}

pub struct ReviewOptions {
    pub rules: Rules,
    pub secret: Code,
    pub guesses: Vec<Code>,
    pub json: bool,
}

pub struct ExplainOptions {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub json: bool,
}

//! Everything that goes into the state machine or comes out of it.

use std::collections::BTreeMap;
use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use ratatui::layout::Position;

use super::keys::Step;
use super::{Remark, SolverAnswer, SolverTask};
use crate::domain::baseball::duel::{DuelRecord, Opponent};
use crate::domain::baseball::progress::Rated;
use crate::domain::baseball::{Challenge, Dealer, Game, Rules, RulesChoice, Tally};
use crate::domain::racing::{Dice, Name, RaceRecord, RaceSetup, Rounds, Wanted};
use crate::lists::{Reading, Source, Wishes};
use crate::records::{Change, Edit, Edited, Fault, GameFilter, Listing, SavedTeams, Settings};
use crate::text::Lang;

pub struct Launch {
    pub start: Start,
    pub dealer: Dealer,
    pub rules: RulesChoice,
    pub settings: Settings,
    pub lang: Lang,
    pub ascii: bool,
}

pub enum Start {
    Menu,
    Baseball,
    Daily(Date),
    Challenge(Challenge),
    Duel(Option<Opponent>),
    RaceForm {
        names: Option<Vec<Name>>,
        rounds: Option<Rounds>,
        rolls: Option<Dice>,
    },
    DrawForm(Box<Prefill>),
    Track(RaceSetup),
}

/// What a command line said about a draw that it leaves to the form.
#[derive(Default)]
pub struct Prefill {
    pub wanted: Option<Wanted>,
    pub count: Option<String>,
    pub rounds: Option<Rounds>,
    pub title: Option<Name>,
    /// With whether it draws without repeats.
    pub team: Option<(Name, bool)>,
    pub wishes: Wishes,
    /// With the file's name.
    pub file: Option<(String, Reading)>,
}

#[derive(Clone, Copy)]
pub struct Now {
    /// Since the program started; animations run on this, which never jumps.
    pub elapsed: Duration,
    pub time: Timestamp,
}

pub enum Event {
    Key(KeyEvent),
    Click(Position),
    Wheel(Step),
    Paste(String),
    /// Something to say about input that could not be used.
    Remark(Remark),
    Tick,
    /// The program was stopped since the last event, so that time does not count.
    Continued,
    Found(Visit, Box<Found>),
    Answered(SolverTask, SolverAnswer),
    Copied(Copied),
    Edited(Result<Edited, Fault>),
    /// Why nothing can be saved, or `None` once that is over.
    Fault(Option<Fault>),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Save(Change),
    /// Answered by `Event::Edited`.
    Edit(Edit),
    /// Answered by `Event::Found`, with the same visit.
    Load(Visit, Vec<Lookup>),
    KeepLosses(Vec<Rated>),
    /// Answered by `Event::Copied`.
    Share(String),
    Suspend,
    Quit,
}

/// Counts the steps between screens, so that what was looked up for one screen never reaches another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Visit(pub(super) u64);

/// Where shared text went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    ToClipboard,
    /// Many terminals ignore the request, and none answers it.
    ToTerminal,
}

/// Something to look up outside the state machine. Each fills one field of `Found`.
#[derive(Clone, Debug, PartialEq)]
pub enum Lookup {
    Games(GameFilter),
    /// The daily games, and the zone if there are any.
    Dailies,
    /// At least so many, newest first, under those rules or else the newest game's.
    LatestGames(Option<Rules>, usize),
    Duels,
    LatestRaces(usize),
    /// The teams and their draws, and the zone if there are any.
    Teams,
    /// A path as someone wrote it.
    ListFile(String, Lang),
    Tally,
    /// Up to so many scored wins for each rule set. It needs the tally first.
    Trends(usize),
    /// Finding the system's takes longer than a whole start-up, so it is asked for only where dates are shown.
    Zone,
}

/// What was not looked up stays empty.
#[derive(Default)]
pub struct Found {
    pub games: Listing<Game>,
    pub duels: Listing<DuelRecord>,
    pub races: Listing<RaceRecord>,
    pub teams: SavedTeams,
    /// Its name and content, or what to say instead.
    pub list_file: Option<Result<(String, Source), String>>,
    pub tally: Tally,
    pub trends: BTreeMap<Rules, Vec<Rated>>,
    pub zone: Option<TimeZone>,
}

impl Found {
    pub(super) fn zone(&self) -> TimeZone {
        self.zone.clone().unwrap_or(TimeZone::UTC)
    }

    pub(super) fn date_at(&self, now: Now) -> Date {
        self.zone().to_datetime(now.time).date()
    }

    pub(super) fn played(&self) -> Vec<Game> {
        self.games.records.iter().map(|game| game.record.clone()).collect()
    }
}

//! Everything that goes into the state machine or comes out of it.

use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::domain::baseball::{Clue, Code, Dealer, Game, Rules, RulesChoice};
use crate::domain::racing::{Dice, Entry, Name, Pick, RaceRecord, Rounds};
use crate::domain::records::{Change, Fault, Numbered, Settings};
use crate::domain::solver::{self, Advice, Par, Review, Search};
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
    RaceForm {
        names: Option<Vec<Name>>,
        rounds: Option<Rounds>,
        rolls: Option<Dice>,
    },
    DrawForm {
        pick: Option<Pick>,
        count: Option<String>,
        rounds: Option<Rounds>,
        column: Option<String>,
    },
    Track(Entry),
}

#[derive(Clone, Copy)]
pub struct Now {
    /// Since the program started; animations run on this, which never jumps.
    pub elapsed: Duration,
    pub time: Timestamp,
}

pub enum Event {
    Key(KeyEvent),
    Paste(String),
    PasteTooLong,
    Tick,
    Loaded(Loaded),
    Answered(Question, Answer),
    /// Why nothing can be saved, or `None` once that is over.
    Fault(Option<Fault>),
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Save(Change),
    Load(Query),
    Share(String),
    Suspend,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum Query {
    Unfinished {
        from_menu: bool,
    },
    Daily {
        play: Option<Date>,
    },
    /// The games that a finished one is compared with.
    Earlier(Game),
    Games,
    Races,
}

pub enum Loaded {
    Unfinished {
        games: Vec<Game>,
        from_menu: bool,
    },
    Daily {
        games: Vec<Game>,
        today: Date,
        play: Option<Date>,
    },
    /// `today` comes only with a daily.
    Earlier {
        game: Game,
        games: Vec<Game>,
        today: Option<Date>,
    },
    Games {
        games: Vec<Numbered<Game>>,
        zone: TimeZone,
    },
    Races(Vec<Numbered<RaceRecord>>),
}

/// Work for the solver. Its answer comes back with it, so a stale one is dropped by comparison.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub rules: Rules,
    pub topic: Topic,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    /// For clues that some code fits.
    Advice(Vec<Clue>),
    Review {
        secret: Code,
        guesses: Vec<Code>,
    },
    Par,
}

pub enum Answer {
    Advice(Advice),
    Review(Review),
    Par(Par),
}

impl Question {
    pub fn answer(&self, search: &Search) -> Answer {
        match &self.topic {
            Topic::Advice(clues) => Answer::Advice(solver::advise(search, &solver::candidates(self.rules, clues))),
            Topic::Review { secret, guesses } => Answer::Review(solver::review(search, *secret, guesses)),
            Topic::Par => Answer::Par(solver::par(search)),
        }
    }
}

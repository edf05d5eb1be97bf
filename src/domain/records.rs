//! What is kept between runs, and the ways in which keeping it can fail.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::baseball::{Game, Rules, ZeroRule};
use super::racing::RaceRecord;

/// A record with its place in the list, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbered<T> {
    pub number: i64,
    pub record: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Game(Game),
    Race(RaceRecord),
    Setting(Setting, String),
    /// Removes every game and race, and keeps the settings.
    ClearRecords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameFilter {
    All,
    Unfinished,
    Daily,
}

impl GameFilter {
    pub fn admits(self, game: &Game) -> bool {
        match self {
            Self::All => true,
            Self::Unfinished => !game.is_over(),
            Self::Daily => game.daily_date().is_some(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Digits,
    Zero,
    Ascii,
    Mouse,
    RaceNames,
    RaceRounds,
    DrawNames,
    DrawPick,
    DrawCount,
    DrawRounds,
}

impl Setting {
    /// Its key in the database.
    pub fn key(self) -> &'static str {
        match self {
            Self::Language => "language",
            Self::Digits => "digits",
            Self::Zero => "zero",
            Self::Ascii => "ascii",
            Self::Mouse => "mouse",
            Self::RaceNames => "race-names",
            Self::RaceRounds => "race-rounds",
            Self::DrawNames => "draw-names",
            Self::DrawPick => "draw-pick",
            Self::DrawCount => "draw-count",
            Self::DrawRounds => "draw-rounds",
        }
    }
}

/// Remembered choices. One that cannot be understood counts as never made.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings(pub BTreeMap<String, String>);

impl Settings {
    pub fn get(&self, setting: Setting) -> Option<&str> {
        self.0.get(setting.key()).map(String::as_str)
    }

    pub fn set(&mut self, setting: Setting, value: String) {
        self.0.insert(setting.key().to_owned(), value);
    }

    pub fn rules(&self) -> Rules {
        let digits = self.get(Setting::Digits).and_then(|digits| digits.parse().ok());
        let zero = self.get(Setting::Zero).and_then(ZeroRule::from_keyword);
        super::baseball::RulesChoice { digits, zero }.over(Rules::CLASSIC)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    Damaged,
    Newer,
    Locked,
    ReadOnly,
    DiskFull,
    NoFolder,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    pub kind: FaultKind,
    pub path: PathBuf,
}

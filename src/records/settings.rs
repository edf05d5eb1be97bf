//! Choices that are remembered between runs.

use std::collections::BTreeMap;

use crate::domain::baseball::{Rules, RulesChoice, ZeroRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language,
    Digits,
    Zero,
    Ascii,
    Mouse,
    RaceNames,
    RaceRounds,
    RaceSpeed,
    DrawNames,
    DrawPick,
    DrawCount,
    DrawRounds,
    SolverClues,
    DuelOpponent,
    DrawGroups,
    DrawTitle,
    DrawTeam,
    DrawNoRepeat,
}

impl Setting {
    /// Those that belong to the person. The others suit one machine or terminal.
    pub const PORTABLE: [Self; 12] = [
        Self::Digits,
        Self::Zero,
        Self::RaceNames,
        Self::RaceRounds,
        Self::DrawNames,
        Self::DrawPick,
        Self::DrawCount,
        Self::DrawRounds,
        Self::DrawGroups,
        Self::DrawTitle,
        Self::DrawTeam,
        Self::DrawNoRepeat,
    ];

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
            Self::RaceSpeed => "race-speed",
            Self::DrawNames => "draw-names",
            Self::DrawPick => "draw-pick",
            Self::DrawCount => "draw-count",
            Self::DrawRounds => "draw-rounds",
            Self::SolverClues => "solver-clues",
            Self::DuelOpponent => "duel-opponent",
            Self::DrawGroups => "draw-groups",
            Self::DrawTitle => "draw-title",
            Self::DrawTeam => "draw-team",
            Self::DrawNoRepeat => "draw-no-repeat",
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
        RulesChoice { digits, zero }.over(Rules::CLASSIC)
    }
}

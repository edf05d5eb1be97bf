//! Choices that are remembered between runs, and how each is written down.

use std::collections::{BTreeMap, HashSet};

use crate::domain::baseball::duel::Opponent;
use crate::domain::baseball::{Clue, Rules, RulesChoice, ZeroRule};
use crate::domain::racing::{Name, Rounds, Speed, Wanted};
use crate::domain::typed;
use crate::text::Lang;

/// `None` stands for a choice that was never made, or whose stored text makes no sense.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub language: Option<Lang>,
    pub digits: Option<usize>,
    pub zero: Option<ZeroRule>,
    /// Whether the memo marks what a clue says outright.
    pub auto_marks: Option<bool>,
    pub ascii: Option<bool>,
    pub mouse: Option<bool>,
    /// As they were typed on the race form.
    pub race_names: Option<String>,
    pub race_rounds: Option<Rounds>,
    pub race_speed: Option<Speed>,
    /// The one list that is kept without being saved as a team.
    pub draw_names: Option<Vec<Name>>,
    pub draw_pick: Option<Wanted>,
    pub draw_count: Option<usize>,
    pub draw_groups: Option<usize>,
    pub draw_group_size: Option<usize>,
    pub draw_rounds: Option<Rounds>,
    pub draw_title: Option<Name>,
    pub draw_team: Option<Name>,
    pub draw_no_repeat: Option<bool>,
    /// The id of the evening of prizes that is open.
    pub first_prize: Option<i64>,
    pub solver_clues: Option<SolverClues>,
    pub duel_opponent: Option<Opponent>,
    /// The name that a live rival sees.
    pub live_name: Option<Name>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SolverClues {
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

/// Whether an import brings a setting along.
#[derive(Clone, Copy, PartialEq)]
enum Scope {
    Person,
    ThisMachine,
}

impl Settings {
    /// Each setting with its key in the database.
    fn slots(&mut self) -> Vec<(&'static str, Scope, &mut dyn Slot)> {
        use Scope::{Person, ThisMachine};
        vec![
            ("language", ThisMachine, &mut self.language),
            ("digits", Person, &mut self.digits),
            ("zero", Person, &mut self.zero),
            ("auto-marks", Person, &mut self.auto_marks),
            ("ascii", ThisMachine, &mut self.ascii),
            ("mouse", ThisMachine, &mut self.mouse),
            ("race-names", Person, &mut self.race_names),
            ("race-rounds", Person, &mut self.race_rounds),
            ("race-speed", ThisMachine, &mut self.race_speed),
            ("draw-names", Person, &mut self.draw_names),
            ("draw-pick", Person, &mut self.draw_pick),
            ("draw-count", Person, &mut self.draw_count),
            ("draw-groups", Person, &mut self.draw_groups),
            ("draw-group-size", Person, &mut self.draw_group_size),
            ("draw-rounds", Person, &mut self.draw_rounds),
            ("draw-title", Person, &mut self.draw_title),
            ("draw-team", Person, &mut self.draw_team),
            ("draw-no-repeat", Person, &mut self.draw_no_repeat),
            ("evening", ThisMachine, &mut self.first_prize),
            ("solver-clues", ThisMachine, &mut self.solver_clues),
            ("duel-opponent", ThisMachine, &mut self.duel_opponent),
            ("live-name", Person, &mut self.live_name),
        ]
    }

    pub fn from_rows(rows: &BTreeMap<String, String>) -> Self {
        let mut settings = Self::default();
        for (key, _, slot) in settings.slots() {
            if let Some(text) = rows.get(key) {
                slot.read(text);
            }
        }
        settings
    }

    /// The rows to write for what differs. Writing no others leaves alone what another copy has changed.
    pub fn rows_changed_from(mut self, mut earlier: Self) -> Vec<(&'static str, String)> {
        let mut rows = Vec::new();
        for ((key, _, now), (_, _, before)) in self.slots().into_iter().zip(earlier.slots()) {
            if now.written() != before.written() {
                rows.push((key, now.written()));
            }
        }
        rows
    }

    pub fn is_imported(key: &str) -> bool {
        let mut settings = Self::default();
        let slots = settings.slots();
        slots
            .iter()
            .any(|(own, scope, _)| *own == key && *scope == Scope::Person)
    }

    pub fn rules(&self) -> Rules {
        let (digits, zero) = (self.digits, self.zero);
        RulesChoice { digits, zero }.over(Rules::CLASSIC)
    }
}

/// A field of `Settings`, whatever its type. `None` is written as an empty text.
trait Slot {
    fn read(&mut self, text: &str);
    fn written(&self) -> String;
}

impl<T: Value> Slot for Option<T> {
    fn read(&mut self, text: &str) {
        *self = T::read(text);
    }

    fn written(&self) -> String {
        self.as_ref().map(T::written).unwrap_or_default()
    }
}

/// A type that a setting can have.
trait Value: Sized {
    fn read(text: &str) -> Option<Self>;
    fn written(&self) -> String;
}

/// Implements `Value` from a function that reads and one that writes.
macro_rules! values {
    ($($kind:ty: $read:expr, $write:expr;)*) => {
        $(impl Value for $kind {
            fn read(text: &str) -> Option<Self> {
                $read(text)
            }

            fn written(&self) -> String {
                $write(self).into()
            }
        })*
    };
}

values! {
    String: |text: &str| Some(text.to_owned()), String::clone;
    usize: typed::whole_number, usize::to_string;
    i64: |text: &str| text.parse().ok(), i64::to_string;
    Speed: Speed::parse, |speed: &Speed| speed.times().to_string();
    Name: Name::from_record, Name::as_str;
    Rounds: |text| Rounds::parse(text).ok(), Rounds::to_string;
    Lang: |word: &str| word.parse::<Lang>().ok(), |lang: &Lang| lang.into_str();
    ZeroRule: |word: &str| word.parse::<ZeroRule>().ok(), |zero: &ZeroRule| zero.into_str();
    Wanted: Wanted::from_keyword, |wanted: &Wanted| wanted.keyword();
    Opponent: Opponent::from_keyword, |opponent: &Opponent| opponent.keyword();
}

impl Value for bool {
    fn read(text: &str) -> Option<Self> {
        [true, false].into_iter().find(|value| value.written() == text)
    }

    fn written(&self) -> String {
        if *self { "on" } else { "off" }.to_owned()
    }
}

/// One name a line. A name that stands twice is taken once, since a draw cannot tell the two apart.
impl Value for Vec<Name> {
    fn read(text: &str) -> Option<Self> {
        let mut seen = HashSet::new();
        let lines = text.lines().map(Name::cleaned).filter(|line| seen.insert(line.clone()));
        Some(lines.filter_map(|line| Name::from_record(&line)).collect())
    }

    fn written(&self) -> String {
        self.iter().map(Name::as_str).collect::<Vec<_>>().join("\n")
    }
}

/// The zero rule, and then the clues, which give the length.
impl Value for SolverClues {
    fn read(text: &str) -> Option<Self> {
        let (zero, clues) = text.split_once(' ')?;
        let rules = Rules::new(Clue::length_in(clues)?, zero.parse::<ZeroRule>().ok()?)?;
        let clues = clues.split(' ').map(|clue| Clue::parse(clue, rules).ok());
        Some(Self {
            rules,
            clues: clues.collect::<Option<_>>()?,
        })
    }

    fn written(&self) -> String {
        let clues = self.clues.iter().map(|clue| format!(" {clue}"));
        self.rules.zero().into_str().to_owned() + &clues.collect::<String>()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &[(&str, &str)]) -> Settings {
        Settings::from_rows(&rows.iter().map(|&(key, value)| (key.into(), value.into())).collect())
    }

    #[test]
    fn every_setting_is_read_and_written_as_the_releases_spelled_it() {
        let rows = [
            ("language", "ko"),
            ("digits", "4"),
            ("zero", "never"),
            ("ascii", "on"),
            ("mouse", "off"),
            ("race-names", "pobi, woni"),
            ("race-rounds", "5"),
            ("race-speed", "0.25"),
            ("draw-names", "가\nb c"),
            ("draw-pick", "groups"),
            ("draw-count", "2"),
            ("draw-groups", "3"),
            ("draw-rounds", "10"),
            ("draw-title", "coffee"),
            ("draw-team", "fe"),
            ("draw-no-repeat", "on"),
            ("solver-clues", "never 1234:1s2b 5678:0s1b"),
            ("duel-opponent", "ace"),
        ];
        let written = read(&rows).rows_changed_from(Settings::default());
        assert_eq!(written, rows.map(|(key, value)| (key, value.to_owned())));
    }

    #[test]
    fn nonsense_counts_as_never_chosen() {
        let rows = [
            ("language", "fr"),
            ("digits", "x"),
            ("mouse", "1"),
            ("draw-team", ""),
            ("other", "1"),
        ];
        assert_eq!(read(&rows), Settings::default());
    }
}

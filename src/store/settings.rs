//! Choices that are remembered between runs, and how each is written down.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::domain::baseball::duel::Opponent;
use crate::domain::baseball::{Clue, Rules, RulesChoice, ZeroRule};
use crate::domain::racing::{Draw, Name, Rounds, Speed};
use crate::text::Lang;

/// An import brings all others along.
const OF_THIS_MACHINE: [&str; 8] = [
    "reduced-motion",
    "language",
    "ascii",
    "mouse",
    "race-speed",
    "first-prize",
    "solver-clues",
    "duel-opponent",
];

/// Each field is a row of its own, under the field's name, with its value as JSON. `None` stands for a choice that was
/// never made, or whose stored value makes no sense.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
pub struct Settings {
    pub language: Option<Lang>,
    pub digits: Option<usize>,
    pub zero: Option<ZeroRule>,
    /// Whether the memo marks what a clue says outright.
    pub auto_marks: Option<bool>,
    pub ascii: Option<bool>,
    pub mouse: Option<bool>,
    pub reduced_motion: Option<bool>,
    /// As they were typed on the race form.
    pub race_names: Option<String>,
    pub race_rounds: Option<Rounds>,
    pub race_speed: Option<Speed>,
    /// The one list that is kept without being saved as a team.
    pub draw_names: Option<Vec<Name>>,
    /// As the form was last started.
    pub draw: Option<Draw>,
    pub draw_team: Option<Name>,
    /// The id of the evening of prizes that is open.
    pub first_prize: Option<i64>,
    pub solver_clues: Option<SolverClues>,
    pub duel_opponent: Option<Opponent>,
    /// The name that a live rival sees.
    pub live_name: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "&str", into = "String")]
pub struct SolverClues {
    pub rules: Rules,
    pub clues: Vec<Clue>,
}

impl Settings {
    /// A row that makes no sense costs only its own setting.
    pub fn from_rows(rows: &BTreeMap<String, String>) -> Self {
        let sound = rows.iter().filter(|(key, value)| Self::is_sound(key, value));
        let fields: Vec<String> = sound.map(|(key, value)| format!("{key:?}:{value}")).collect();
        serde_json::from_str(&format!("{{{}}}", fields.join(","))).unwrap_or_default()
    }

    fn is_sound(key: &str, value: &str) -> bool {
        serde_json::from_str::<Self>(&format!("{{{key:?}:{value}}}")).is_ok()
    }

    /// The rows to write for what differs. Writing no others leaves alone what another copy has changed.
    pub fn rows_changed_from(&self, earlier: &Self) -> Vec<(String, String)> {
        let (now, earlier) = (serde_json::json!(self), serde_json::json!(earlier));
        let changed = now
            .as_object()
            .into_iter()
            .flatten()
            .filter(|(key, value)| earlier[key] != **value);
        changed.map(|(key, value)| (key.clone(), value.to_string())).collect()
    }

    pub fn is_imported(key: &str, value: &str) -> bool {
        !OF_THIS_MACHINE.contains(&key) && Self::is_sound(key, value)
    }

    pub fn rules(&self) -> Rules {
        let (digits, zero) = (self.digits, self.zero);
        RulesChoice { digits, zero }.over(Rules::CLASSIC)
    }
}

/// The zero rule, and then the clues, which give the length.
impl TryFrom<&str> for SolverClues {
    type Error = &'static str;

    fn try_from(text: &str) -> Result<Self, Self::Error> {
        let read = || {
            let (zero, clues) = text.split_once(' ')?;
            let rules = Rules::new(Clue::length_in(clues)?, zero.parse().ok()?)?;
            let clues = clues.split(' ').map(|clue| Clue::parse(clue, rules).ok());
            Some(Self {
                rules,
                clues: clues.collect::<Option<_>>()?,
            })
        };
        read().ok_or("no clues")
    }
}

impl From<SolverClues> for String {
    fn from(SolverClues { rules, clues }: SolverClues) -> Self {
        let clues: Self = clues.iter().map(|clue| format!(" {clue}")).collect();
        format!("{}{clues}", rules.zero().into_str())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(rows: &[(&str, &str)]) -> Settings {
        Settings::from_rows(&rows.iter().map(|&(key, value)| (key.into(), value.into())).collect())
    }

    #[test]
    fn only_what_changed_is_written_and_it_reads_back_the_same() {
        let earlier = read(&[("digits", "4"), ("mouse", "false")]);
        let now = Settings {
            draw: Some(Draw::default()),
            solver_clues: "never 1234:1s2b 5678:0s1b".try_into().ok(),
            mouse: None,
            ..earlier.clone()
        };
        let mut rows: BTreeMap<_, _> = now.rows_changed_from(&earlier).into_iter().collect();
        assert_eq!(rows.keys().collect::<Vec<_>>(), ["draw", "mouse", "solver-clues"]);
        rows.insert("digits".into(), "4".into());
        assert_eq!(Settings::from_rows(&rows), now);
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

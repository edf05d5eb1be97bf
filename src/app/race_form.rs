//! The names and rounds of a race.

use super::Context;
use super::field::{Field, pasted_lines};
use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use crate::domain::racing::{Dice, Entry, Name, NamesError, RollsError, Rounds, RoundsError, race_names};
use crate::domain::records::{Setting, Settings};
use crate::text::Lang;

#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    Names(NamesError),
    Rounds(RoundsError),
    Rolls(RollsError),
}

pub struct RaceForm {
    pub names: Field,
    pub rounds: Field,
    pub on_rounds: bool,
    pub problem: Option<Problem>,
    rolls: Option<Dice>,
}

impl RaceForm {
    pub(super) fn new(settings: &Settings) -> Self {
        let remembered = |setting| Field::new(settings.get(setting).unwrap_or_default());
        let (names, rounds) = (remembered(Setting::RaceNames), remembered(Setting::RaceRounds));
        Self {
            names,
            rounds,
            on_rounds: false,
            problem: None,
            rolls: None,
        }
    }

    pub(super) fn given(self, names: Option<Vec<Name>>, rounds: Option<Rounds>, rolls: Option<Dice>) -> Self {
        let on_rounds = names.is_some();
        let names = names.map_or(self.names, |names| {
            Field::new(names.iter().map(Name::as_str).collect::<Vec<_>>().join(", "))
        });
        Self {
            names,
            rounds: rounds.map_or(self.rounds, Field::new),
            on_rounds,
            problem: None,
            rolls,
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        vec![
            bind(keys::ENTER, if self.on_rounds { Lang::start } else { Lang::next_field }),
            keys::FIELDS,
            keys::NEXT_FIELD.quietly(),
            keys::PREVIOUS_FIELD,
            keys::BACK,
        ]
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Back => return Some(Route::Menu),
            Action::Confirm => match self.submit(context) {
                Ok(entry) => {
                    (self.problem, self.on_rounds) = (None, entry.is_none());
                    return entry.map(Route::Run);
                }
                Err(problem) => {
                    self.on_rounds = !matches!(problem, Problem::Names(_));
                    self.problem = Some(problem);
                }
            },
            _ => self.on_rounds = !self.on_rounds,
        }
        None
    }

    /// Checks as far as the field in use, and gives the entry from the last one.
    fn submit(&mut self, context: &mut Context) -> Result<Option<Entry>, Problem> {
        let names = race_names(self.names.text()).map_err(Problem::Names)?;
        if !self.on_rounds {
            return Ok(None);
        }
        let rounds = Rounds::parse(self.rounds.text()).map_err(Problem::Rounds)?;
        let dice = self
            .rolls
            .clone()
            .unwrap_or_else(|| Dice::Seeded(context.dealer.next_seed()));
        let entry = Entry::race(names, rounds, dice).map_err(Problem::Rolls)?;
        self.rolls = None;
        context.remember(Setting::RaceNames, self.names.text().trim());
        context.remember(Setting::RaceRounds, rounds);
        Ok(Some(entry))
    }

    pub(super) fn field(&mut self) -> &mut Field {
        self.problem = None;
        if self.on_rounds {
            &mut self.rounds
        } else {
            &mut self.names
        }
    }

    /// A column of names becomes names between commas.
    pub(super) fn paste(&mut self, text: &str) -> bool {
        let names = pasted_lines(&text.replace('\t', "\n")).join(", ");
        !self.on_rounds && self.field().insert(&names)
    }
}

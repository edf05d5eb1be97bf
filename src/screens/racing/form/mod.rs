//! The names and rounds of a race.

mod starting_grid;
mod view;

use super::result::{Beneath, RaceResult};
use crate::app::controls::field::{Field, pasted_lines};
use crate::app::keys::{self, Binding, Direction};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::racing::{Dice, Name, NamesError, RaceSetup, RollsError, Rounds, RoundsError, race_names};
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

const EXAMPLE_ROUNDS: &str = "5";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Names,
    Rounds,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Problem {
    Names(NamesError),
    Rounds(RoundsError),
    Rolls(RollsError),
}

impl Problem {
    pub fn field(&self) -> Focus {
        match self {
            Self::Names(_) => Focus::Names,
            Self::Rounds(_) | Self::Rolls(_) => Focus::Rounds,
        }
    }
}

pub struct RaceForm {
    pub names: Field,
    pub rounds: Field,
    pub focus: Focus,
    pub problem: Option<Problem>,
    rolls: Option<Dice>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Start,
    MoveFocus(Direction),
    Focus(Focus),
    Back,
}

impl ScreenState for RaceForm {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            keys::enter(Lang::start, Action::Start),
            keys::next_field(Action::MoveFocus),
            keys::between_fields(Action::MoveFocus).quietly(),
            keys::previous_field(Action::MoveFocus),
            keys::back(Action::Back),
        ]
    }

    fn activity(&self) -> Activity {
        Activity {
            is_typing: true,
            takes_lists: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Key(key) => self.field().type_key(key),
            Input::Paste(text) => self.paste(&text, context),
            Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }

    fn leave(self, drafts: &mut Drafts) {
        drafts.race_form = Some(self);
    }
}

impl RaceForm {
    pub fn open(context: &mut Context) -> Self {
        if let Some(left) = context.drafts.race_form.take() {
            return left;
        }
        let settings = context.settings();
        Self {
            names: Field::of(settings.race_names.as_ref()),
            rounds: Field::of(settings.race_rounds),
            focus: Focus::Names,
            problem: None,
            rolls: None,
        }
    }

    /// Fills in what the command line gave.
    pub fn given(mut self, names: Option<Vec<Name>>, rounds: Option<Rounds>, rolls: Option<Dice>) -> Self {
        if let Some(names) = names {
            let names: Vec<&str> = names.iter().map(Name::as_str).collect();
            self.names = Field::offering(names.join(", "));
            self.focus = Focus::Rounds;
        }
        if let Some(rounds) = rounds {
            self.rounds = Field::offering(rounds);
        }
        self.rolls = rolls;
        self
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Start => match self.submit(context) {
                Ok(setup) => {
                    self.problem = None;
                    self.focus = Focus::Names;
                    self.names.offer();
                    self.rounds.offer();
                    return RaceResult::run(&setup, Beneath::Form, context).map(Next::Push);
                }
                Err(problem) => {
                    self.focus = problem.field();
                    self.problem = Some(problem);
                }
            },
            Action::MoveFocus(turn) => self.focus = turn.among(&[Focus::Names, Focus::Rounds], self.focus),
            Action::Focus(focus) => self.focus = focus,
            Action::Back => {
                // The form cannot show or change the command line's rolls, so its draft must not keep them.
                self.rolls = None;
                return Some(Next::Pop);
            }
        }
        None
    }

    /// What stands in the two fields. One that is blank shows an example, which counts.
    pub fn shown(&self, lang: Lang) -> [&str; 2] {
        [(&self.names, lang.car_names_example()), (&self.rounds, EXAMPLE_ROUNDS)]
            .map(|(field, example)| if field.is_blank() { example } else { field.text() })
    }

    fn submit(&mut self, context: &mut Context) -> Result<RaceSetup, Problem> {
        let [names, rounds] = self.shown(context.lang);
        let names = race_names(names).map_err(Problem::Names)?;
        let rounds = Rounds::parse(rounds).map_err(Problem::Rounds)?;
        let dice = match &self.rolls {
            Some(rolls) => rolls.clone(),
            None => Dice::Seeded(context.dealer.next_seed()),
        };
        let setup = RaceSetup::race(names, rounds, dice).map_err(Problem::Rolls)?;
        self.rolls = None;
        context.remember(|settings| {
            settings.race_names = Some(self.names.text().trim().to_owned());
            settings.race_rounds = Some(rounds);
        });
        Ok(setup)
    }

    /// The field that has the focus, about to be typed in.
    fn field(&mut self) -> &mut Field {
        self.problem = None;
        match self.focus {
            Focus::Names => &mut self.names,
            Focus::Rounds => &mut self.rounds,
        }
    }

    /// A column or a row of names becomes names between commas.
    fn paste(&mut self, text: &str, context: &mut Context) {
        let column = text.replace('\t', "\n");
        let entries = pasted_lines(&column);
        if entries.len() > 1 {
            self.focus = Focus::Names;
        }
        self.field().paste(&entries.join(", "), context);
    }
}

//! Two friends give their names.

mod view;

use super::secret::HideSecret;
use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::Rules;
use crate::domain::baseball::duel::{DuelRecord, FRIEND_NAME_LENGTH, Rival, Side};
use crate::domain::racing::{Name, NamesError};
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

pub struct Seats {
    pub rules: Rules,
    pub names: [Field; 2],
    pub focus: Side,
    pub problem: Option<NamesError>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Focus(Side),
    OtherField,
    Done,
    Back,
}

impl ScreenState for Seats {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let enter = match self.focus {
            Side::Player => keys::enter(Lang::next_field, Action::OtherField),
            Side::Rival => keys::enter(Lang::done, Action::Done),
        };
        vec![
            enter,
            keys::between_fields(|_| Action::OtherField),
            keys::next_field(|_| Action::OtherField).quietly(),
            keys::back(Action::Back),
        ]
    }

    fn activity(&self) -> Activity {
        Activity::TYPING
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Focus(side)) => self.focus = side,
            Input::Action(Action::OtherField) => self.focus = self.focus.other(),
            Input::Action(Action::Done) => return self.submit(context),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(key) => self.field().type_key(key),
            Input::Paste(text) => self.field().paste(&text, context),
            Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }

    fn leave(self, drafts: &mut Drafts) {
        drafts.seats = Some(self);
    }
}

impl Seats {
    /// As it was left, or else with the names of whoever played last.
    pub(super) fn open(rules: Rules, duels: &[DuelRecord], context: &mut Context) -> Self {
        if let Some(left) = context.drafts.seats.take() {
            return Self { rules, ..left };
        }
        let last = duels.iter().rev().find_map(|record| match &record.rival {
            Rival::Friend(names) => Some(names.each_ref().map(Field::offering)),
            Rival::Computer(_) | Rival::Live(_) => None,
        });
        Self {
            rules,
            names: last.unwrap_or_default(),
            focus: Side::Player,
            problem: None,
        }
    }

    /// The field that has the focus, about to be typed in.
    fn field(&mut self) -> &mut Field {
        self.problem = None;
        &mut self.names[self.focus]
    }

    fn submit(&mut self, context: &mut Context) -> Option<Next<Action>> {
        let typed = Side::BOTH.map(|side| match &self.names[side] {
            field if field.is_blank() => context.lang.seat(side),
            field => field.text(),
        });
        match Name::parse_all((1..).zip(typed), FRIEND_NAME_LENGTH) {
            Ok(names) => {
                self.focus = Side::Player;
                self.names.iter_mut().for_each(Field::offer);
                let friends = Rival::Friend(names.try_into().ok()?);
                Some(Next::Replace(
                    HideSecret::open(Some(friends), self.rules, context).into(),
                ))
            }
            Err(error) => {
                if let NamesError::Entry { position: 1, .. } = error {
                    self.focus = Side::Player;
                }
                self.problem = Some(error);
                None
            }
        }
    }
}

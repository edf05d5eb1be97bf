//! Two friends give their names.

use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::baseball::Rules;
use crate::domain::baseball::duel::{DuelRecord, FRIEND_NAME_LENGTH, Rival, Side};
use crate::domain::racing::{Name, NamesError};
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

impl Contract for Seats {
    type Action = Action;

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

    fn wants(&self) -> Wants {
        Wants {
            is_typing: true,
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(Action::Focus(side)) => self.focus = side,
            Input::Action(Action::OtherField) => self.focus = self.focus.other(),
            Input::Action(Action::Done) => return self.submit(context.lang),
            Input::Action(Action::Back) => return Some(Route::DuelForm),
            Input::Key(key) => self.field().type_key(key),
            Input::Paste(text) => self.field().paste(&text, context),
            Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl Seats {
    /// Offers whoever played last.
    pub(in crate::app) fn new(rules: Rules, duels: &[DuelRecord]) -> Self {
        let last = duels.iter().rev().find_map(|record| match &record.rival {
            Rival::Friend(names) => Some(names.each_ref().map(Field::new)),
            Rival::Computer(_) => None,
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

    fn submit(&mut self, lang: Lang) -> Option<Route> {
        let typed = Side::BOTH.map(|side| match &self.names[side] {
            field if field.is_blank() => lang.seat(side),
            field => field.text(),
        });
        match Name::parse_all((1..).zip(typed), FRIEND_NAME_LENGTH) {
            Ok(names) => Some(Route::HideSecrets(Rival::Friend(names.try_into().ok()?), self.rules)),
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

//! A finished duel.

use crossterm::event::KeyCode::{Left, Right};

use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::{OpenedFrom, Route};
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::baseball::duel::{DuelRecord, Rival, Side, Standing};
use crate::text::{Lang, Shared};

pub struct DuelResult {
    pub record: DuelRecord,
    pub standing: Standing,
    pub history: Scroll,
    pub celebration: Celebration,
    opened_from: OpenedFrom,
}

#[derive(Clone, Copy)]
pub enum Action {
    Rematch,
    Review(Side),
    Share,
    Scroll(Step),
    Back,
}

impl Contract for DuelResult {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            keys::enter(Lang::rematch, Action::Rematch),
            Binding::new(Lang::review)
                .on(&[Left], Action::Review(Side::Player))
                .on(&[Right], Action::Review(Side::Rival)),
            keys::share(Action::Share),
            keys::back(Action::Back),
        ];
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn wants(&self) -> Wants {
        Wants {
            wake_in: self.celebration.wake_in(),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        let record = &self.record;
        match input {
            Input::Action(Action::Rematch) => {
                return Some(Route::HideSecrets(record.rival.clone(), record.duel.rules()));
            }
            Input::Action(Action::Review(side)) => {
                self.celebration = Celebration::NONE;
                let name = context.lang.side_name(&record.rival, side);
                return Some(Route::ReviewSide(record.game_of(side), name));
            }
            Input::Action(Action::Share) => return Some(context.share(Shared::Duel(record))),
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.history.step(step, context.viewport),
            Input::Action(Action::Back) if self.opened_from == OpenedFrom::Records => {
                return Some(Route::BackToRecords);
            }
            Input::Action(Action::Back) => return Some(Route::DuelForm),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl DuelResult {
    pub(in crate::app) fn new(record: DuelRecord, duels: &[DuelRecord], opened_from: OpenedFrom) -> Self {
        let has_someone_here_won = match record.duel.outcome().winner() {
            Some(Side::Player) => true,
            Some(Side::Rival) => matches!(record.rival, Rival::Friend(_)),
            None => false,
        };
        let is_fresh = opened_from == OpenedFrom::Form;
        Self {
            standing: Standing::against(&record.rival, duels),
            record,
            history: Scroll::END,
            celebration: if has_someone_here_won && is_fresh {
                Celebration::BEGUN
            } else {
                Celebration::NONE
            },
            opened_from,
        }
    }
}

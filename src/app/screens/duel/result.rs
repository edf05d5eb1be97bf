//! A finished duel.

use crossterm::event::KeyCode::{Left, Right};

use super::play::DuelPlay;
use super::secret::HideSecret;
use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::screen::{Input, Next, Screen, ScreenState};
use crate::app::screens::baseball::result::{GameResult, Occasion};
use crate::app::{Context, Wants};
use crate::domain::baseball::duel::{DuelRecord, Rival, Side, Standing};
use crate::text::{Lang, Shared};

pub struct DuelResult {
    pub record: DuelRecord,
    pub standing: Standing,
    pub history: Scroll,
    pub celebration: Celebration,
}

#[derive(Clone, Copy)]
pub enum Action {
    Rematch,
    Review(Side),
    Share,
    Scroll(ListMove),
    Back,
}

impl ScreenState for DuelResult {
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
            ignores_held_enter: true,
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let record = &self.record;
        match input {
            Input::Action(Action::Rematch) => {
                let secret = HideSecret::open(Some(record.rival.clone()), record.duel.rules(), Self::after, context);
                return Some(Next::Replace(secret.into()));
            }
            Input::Action(Action::Review(side)) => {
                self.celebration = Celebration::NONE;
                let name = context.lang.side_name(&record.rival, side);
                return Some(Next::Push(
                    GameResult::new(record.game_of(side)?, Occasion::Duel(name)).into(),
                ));
            }
            Input::Action(Action::Share) => return Some(Next::Share(context.share(Shared::Duel(record)))),
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.history.step(step, context.viewport),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }
}

impl DuelResult {
    /// The result of a duel that has just ended.
    pub(super) fn after(record: DuelRecord, context: &mut Context) -> Screen {
        let has_someone_here_won = match record.duel.outcome().winner() {
            Some(Side::Player) => true,
            Some(Side::Rival) => matches!(record.rival, Rival::Friend(_)),
            None => false,
        };
        let mut result = Self::new(record, &context.store.duels().into_records());
        if has_someone_here_won {
            result.celebration = Celebration::BEGUN;
        }
        result.into()
    }

    /// A stored duel's result, or the duel itself if it is unfinished.
    pub(in crate::app) fn reopen(record: DuelRecord, context: &mut Context) -> Screen {
        let duels = context.store.duels().into_records();
        if record.duel.is_over() {
            Self::new(record, &duels).into()
        } else {
            DuelPlay::open(record, &duels, Self::after, context).into()
        }
    }

    fn new(record: DuelRecord, duels: &[DuelRecord]) -> Self {
        Self {
            standing: Standing::against(&record.rival, duels),
            record,
            history: Scroll::END,
            celebration: Celebration::NONE,
        }
    }
}

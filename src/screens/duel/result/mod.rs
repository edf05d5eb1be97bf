//! A finished duel.

mod view;

use crossterm::event::KeyCode::{Left, Right};

use super::lobby::Lobby;
use super::play::DuelPlay;
use super::secret::HideSecret;
use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::duel::{DuelRecord, Rival, Side, Standing};
use crate::domain::live::LinkState;
use crate::screens::baseball::result::{GameResult, Occasion};
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::{Lang, Shared};

pub struct DuelResult {
    pub record: DuelRecord,
    pub standing: Standing,
    pub history: Scroll,
    pub celebration: Celebration,
    /// For a live duel that has just been played.
    pub link: Option<LinkState>,
    /// The live rival has hidden a number for the next game.
    pub is_rematch_offered: bool,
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
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = Vec::from_iter(self.can_rematch().then(|| keys::enter(Lang::rematch, Action::Rematch)));
        if self.record.duel.is_over() {
            bindings.push(
                Binding::new(Lang::review)
                    .on(&[Left], Action::Review(Side::Player))
                    .on(&[Right], Action::Review(Side::Rival)),
            );
            bindings.push(keys::share(Action::Share));
        }
        bindings.push(keys::back(Action::Back));
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: self.celebration.wake_in(),
            ignores_held_enter: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let record = &self.record;
        match input {
            Input::Action(Action::Rematch) => {
                let secret = HideSecret::open(Some(record.rival.clone()), record.duel.rules(), context);
                return Some(Next::Replace(secret.into()));
            }
            Input::Action(Action::Review(side)) => {
                self.celebration = Celebration::NONE;
                let name = context.lang.side_name(&record.rival, side);
                let game = record.game_of(side).filter(|_| record.duel.is_over())?;
                return Some(Next::Push(GameResult::new(game, Occasion::Duel(name)).into()));
            }
            Input::Action(Action::Share) => return Some(Next::Share(context.share(Shared::Duel(record)))),
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.history.step(step, context.viewport),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Shown => {}
        }
        self.follow_series(context);
        None
    }
}

impl DuelResult {
    /// The result of a duel that has just ended.
    pub(super) fn after(record: DuelRecord, context: &mut Context) -> Screen {
        let has_someone_here_won = match record.outcome().winner() {
            Some(Side::Player) => true,
            Some(Side::Rival) => matches!(record.rival, Rival::Friend(_)),
            None => false,
        };
        let mut result = Self::new(record, &context.store.recent_duels());
        if has_someone_here_won {
            result.celebration = context.celebration();
        }
        result.into()
    }

    /// A stored duel's result, or the duel itself if it is unfinished and can be resumed.
    pub fn reopen(record: DuelRecord, context: &mut Context) -> Screen {
        match (record.duel.is_over(), record.rival.is_live()) {
            (false, false) => DuelPlay::open(record, context).into(),
            (false, true) if let Some(mut series) = context.series_of(&record) => {
                series.connect();
                Lobby::open(series, context)
            }
            _ => Self::new(record, &context.store.recent_duels()).into(),
        }
    }

    /// A live rival must still be there.
    fn can_rematch(&self) -> bool {
        !self.record.rival.is_live() || self.link.as_ref().is_some_and(|link| link.is_connected)
    }

    fn follow_series(&mut self, context: &mut Context) {
        let Some(series) = context.series() else { return };
        self.link = Some(series.link.clone());
        self.is_rematch_offered = series.game.has_their_hash() && self.can_rematch();
    }

    fn new(record: DuelRecord, duels: &[DuelRecord]) -> Self {
        Self {
            standing: Standing::against(&record.rival, duels),
            record,
            history: Scroll::END,
            celebration: Celebration::NONE,
            link: None,
            is_rematch_offered: false,
        }
    }
}

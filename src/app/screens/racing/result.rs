//! The standings after a race or a draw.

use std::rc::Rc;

use crossterm::event::KeyCode::{Char, F};

use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::{OpenedFrom, Route};
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::racing::{Entry, Name, Race, Stake};
use crate::text::{Lang, Shared};

pub struct RaceResult {
    pub race: Rc<Race>,
    pub scroll: Scroll,
    pub celebration: Celebration,
    opened_from: OpenedFrom,
}

#[derive(Clone, Copy)]
pub enum Action {
    Again,
    DrawRest(Stake),
    Share,
    Replay,
    Scroll(Step),
    Menu,
    BackToRecords,
}

impl Contract for RaceResult {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            Binding::new(Lang::again).on(keys::YES, Action::Again),
            keys::share(Action::Share),
        ];
        if let Some(stake) = self.stake_for_rest() {
            bindings.push(Binding::new(Lang::without_picked).on(&[Char('d'), F(4)], Action::DrawRest(stake)));
        }
        bindings.push(match self.opened_from {
            OpenedFrom::Form => Binding::new(Lang::menu).on(keys::NO, Action::Menu),
            OpenedFrom::Records => Binding::new(Lang::back).on(keys::NO, Action::BackToRecords),
        });
        bindings.push(Binding::new(Lang::replay).on(&[Char('r'), F(3)], Action::Replay));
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
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl RaceResult {
    pub(in crate::app) fn new(race: Rc<Race>, opened_from: OpenedFrom) -> Self {
        Self {
            race,
            scroll: Scroll::default(),
            celebration: Celebration::BEGUN,
            opened_from,
        }
    }

    /// The same stake among those who were not picked, if there are enough of them.
    fn stake_for_rest(&self) -> Option<Stake> {
        let entry = self.race.entry();
        entry.stake()?.among(entry.names.len() - self.race.record.winners.len())
    }

    fn rest(&self) -> Vec<Name> {
        let names = self.race.entry().names.iter().enumerate();
        let unpicked = names.filter(|(car, _)| !self.race.record.winners.contains(car));
        unpicked.map(|(_, name)| name.clone()).collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let entry = self.race.entry();
        let mut rerun = |names, stake| Entry::seeded(names, entry.rounds, context.dealer.next_seed(), stake);
        match action {
            Action::Again => Some(Route::Run(rerun(entry.names.clone(), entry.stake()))),
            Action::DrawRest(stake) => Some(Route::Run(rerun(self.rest(), Some(stake)))),
            Action::Share => Some(context.share(Shared::Race(&self.race.record))),
            Action::Replay => Some(Route::Replay(Rc::clone(&self.race), self.opened_from)),
            Action::Scroll(step) => {
                self.scroll.step(step, context.viewport);
                None
            }
            Action::Menu => Some(Route::Menu),
            Action::BackToRecords => Some(Route::BackToRecords),
        }
    }
}

//! The standings after a race or a draw.

use std::rc::Rc;

use crossterm::event::KeyCode::{Char, F};
use jiff::civil::Date;

use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::controls::teams::Teams;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::{OpenedFrom, Route};
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Found, Now, Wants};
use crate::domain::racing::{Cycle, DrawPurpose, Name, PickCount, Race, RaceSetup, Stake};
use crate::text::{Lang, Shared};

pub struct RaceResult {
    pub race: Rc<Race>,
    pub scroll: Scroll,
    pub celebration: Celebration,
    /// Of the draw's team, from the most picked.
    pub tally: Vec<PickCount>,
    date: Date,
    opened_from: OpenedFrom,
}

#[derive(Clone, Copy)]
pub enum Action {
    Again,
    NextDraw,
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
        let entry = self.race.entry();
        // Only the form knows who is left in a cycle.
        let again = match entry.purpose.cycle {
            Some(_) => Binding::new(Lang::next_draw).on(keys::YES, Action::NextDraw),
            None => Binding::new(Lang::again).on(keys::YES, Action::Again),
        };
        let mut bindings = vec![again, keys::share(Action::Share)];
        if let Some(stake) = self.stake_for_rest() {
            bindings.push(Binding::new(Lang::without_picked).on(&[Char('d'), F(4)], Action::DrawRest(stake)));
        }
        bindings.push(match self.opened_from {
            OpenedFrom::Form => Binding::new(Lang::menu).on(keys::NO, Action::Menu),
            OpenedFrom::Records => Binding::new(Lang::back).on(keys::NO, Action::BackToRecords),
        });
        if !entry.is_walkover() {
            bindings.push(Binding::new(Lang::replay).on(&[Char('r'), F(3)], Action::Replay));
        }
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
    pub(in crate::app) fn new(race: Rc<Race>, opened_from: OpenedFrom, found: Found, now: Now) -> Self {
        let date = found.zone().to_datetime(race.record.started_at).date();
        let teams = Teams::new(found, now);
        let purpose = &race.entry().purpose;
        let team = purpose
            .team
            .as_ref()
            .filter(|_| !race.entry().is_order())
            .and_then(|name| teams.named(name));
        Self {
            tally: team
                .map(|team| teams.most_picked_first(team, purpose.title.as_ref()))
                .unwrap_or_default(),
            date,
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
        let rerun =
            |names, seed, stake, purpose| Route::Run(RaceSetup::seeded(names, entry.rounds, seed, stake).with(purpose));
        match action {
            Action::Again => Some(rerun(
                entry.names.clone(),
                context.dealer.next_seed(),
                entry.stake(),
                entry.purpose.clone(),
            )),
            Action::NextDraw => Some(Route::DrawLike(Rc::clone(&self.race))),
            Action::DrawRest(stake) => {
                let purpose = DrawPurpose {
                    cycle: entry.purpose.cycle.map(|_| Cycle::GoesOn),
                    ..entry.purpose.clone()
                };
                Some(rerun(
                    self.rest(),
                    entry.dice().seed()?.next_in_series(),
                    Some(stake),
                    purpose,
                ))
            }
            Action::Share => Some(context.share(Shared::Race(&self.race.record, self.date))),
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

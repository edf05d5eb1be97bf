//! The standings after a race or a draw.

use std::rc::Rc;

use crossterm::event::KeyCode::{Char, F};

use super::track::Track;
use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::controls::teams::Teams;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::screen::{Input, Next, Screen, ScreenState};
use crate::app::{Context, Wants};
use crate::domain::racing::{Name, PickCount, Race, RaceSetup, Stake};
use crate::text::Lang;

/// Opens the form for another draw like this one. It is given where no form lies beneath the result to go back to.
pub type FormOpener = fn(&RaceSetup, &mut Context) -> Screen;

pub struct RaceResult {
    pub race: Rc<Race>,
    pub scroll: Scroll,
    pub celebration: Celebration,
    /// The members of the draw's team, from the most picked.
    pub tally: Vec<PickCount>,
    open_form: Option<FormOpener>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Again,
    NextDraw,
    DrawRest(Stake),
    Share,
    Replay,
    Scroll(ListMove),
    Back,
}

impl ScreenState for RaceResult {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let entry = self.race.entry();
        // The next draw of a cycle is usually on another day, so the form asks again who is present.
        let again = match entry.purpose.cycle {
            Some(_) => Binding::new(Lang::next_draw).on(keys::YES, Action::NextDraw),
            None => Binding::new(Lang::again).on(keys::YES, Action::Again),
        };
        let mut bindings = vec![again, keys::share(Action::Share)];
        if let Some(stake) = self.stake_for_rest() {
            bindings.push(Binding::new(Lang::without_picked).on(&[Char('d'), F(4)], Action::DrawRest(stake)));
        }
        bindings.push(Binding::new(Lang::back).on(keys::NO, Action::Back));
        if !entry.is_walkover() {
            bindings.push(Binding::new(Lang::replay).on(&[Char('r'), F(3)], Action::Replay));
        }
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
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Shown => self.tally = self.count_picks(context).unwrap_or_default(),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl RaceResult {
    /// Decides a race and keeps it, and then shows it.
    pub(in crate::app) fn run(setup: &RaceSetup, open_form: Option<FormOpener>, context: &mut Context) -> Screen {
        let now = context.now.time;
        let race = context.store.run_race(context.dealer.identifier(), setup, || now);
        Self::watch(Rc::new(race), open_form, context)
    }

    /// The track, which gives way to the result at the finish. A walkover has only the result.
    pub(in crate::app) fn watch(race: Rc<Race>, open_form: Option<FormOpener>, context: &Context) -> Screen {
        let result = Self {
            race: Rc::clone(&race),
            scroll: Scroll::default(),
            celebration: Celebration::BEGUN,
            tally: Vec::new(),
            open_form,
        };
        if race.entry().is_walkover() {
            result.into()
        } else {
            Track::new(race, result.into(), context.settings()).into()
        }
    }

    fn count_picks(&self, context: &mut Context) -> Option<Vec<PickCount>> {
        let entry = self.race.entry();
        let name = entry.purpose.team.as_ref().filter(|_| !entry.is_order())?;
        let teams = Teams::read(context);
        let team = teams.ledger.team(name.as_str())?;
        Some(teams.most_picked_first(team, entry.purpose.title.as_ref()))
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

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        let entry = self.race.entry();
        let rerun = |names, seed, stake, context: &mut Context| {
            let setup = RaceSetup::seeded(names, entry.rounds, seed, stake).with(entry.purpose.clone());
            Next::Replace(Self::run(&setup, self.open_form, context))
        };
        Some(match action {
            Action::Again => rerun(entry.names.clone(), context.dealer.next_seed(), entry.stake(), context),
            Action::DrawRest(stake) => rerun(self.rest(), entry.dice().seed()?.next_in_series(), Some(stake), context),
            Action::NextDraw if let Some(open_form) = self.open_form => Next::Replace(open_form(entry, context)),
            Action::NextDraw | Action::Back => Next::Pop,
            Action::Share => Next::Share(context.share_race(&self.race.record)),
            Action::Replay => Next::Replace(Self::watch(Rc::clone(&self.race), self.open_form, context)),
            Action::Scroll(step) => {
                self.scroll.step(step, context.viewport);
                return None;
            }
        })
    }
}

//! The standings after a race or a draw.

use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyCode::{Char, F};

use super::Context;
use super::field::Scroll;
use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use crate::domain::racing::{Entry, Name, Race, Stake};
use crate::text::{Lang, Shared};

pub struct RaceResult {
    pub race: Rc<Race>,
    pub scroll: Scroll,
    from_records: bool,
    pub(super) celebrating_since: Duration,
}

impl RaceResult {
    pub(super) fn new(race: Rc<Race>, from_records: bool, now: Duration) -> Self {
        Self { race, scroll: Scroll::default(), from_records, celebrating_since: now }
    }

    /// Those who were not picked, if there are enough for the same stake.
    fn rest(&self) -> Option<(Vec<Name>, Stake)> {
        let (entry, picked) = (self.race.entry(), &self.race.record.winners);
        let stake = entry.stake()?.among(entry.names.len() - picked.len())?;
        let names = entry.names.iter().enumerate().filter(|(car, _)| !picked.contains(car));
        Some((names.map(|(_, name)| name.clone()).collect(), stake))
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const REST: Binding = bind(&[(Char('d'), Action::DrawRest), (F(4), Action::DrawRest)], Lang::without_picked);
        let mut bindings = vec![bind(keys::YES, Lang::again), keys::SHARE];
        bindings.extend(self.rest().map(|_| REST));
        bindings.extend([
            bind(keys::NO, if self.from_records { Lang::back } else { Lang::menu }),
            bind(&[(Char('r'), Action::Replay), (F(3), Action::Replay)], Lang::replay),
            keys::SCROLL,
            keys::PAGE,
        ]);
        bindings
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let entry = self.race.entry();
        let mut rerun =
            |names, stake| Route::Run(Entry::seeded(names, entry.rounds, context.dealer.next_seed(), stake));
        self.scroll.act(action);
        match action {
            Action::Confirm => Some(rerun(entry.names.clone(), entry.stake())),
            Action::DrawRest => self.rest().map(|(names, stake)| rerun(names, Some(stake))),
            Action::Share => Some(context.share(Shared::Race(&self.race.record))),
            Action::Replay => Some(Route::Replay(Rc::clone(&self.race), self.from_records)),
            Action::Back => Some(if self.from_records { Route::BackToRecords } else { Route::Menu }),
            _ => None,
        }
    }
}

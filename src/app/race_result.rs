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
        Self {
            race,
            scroll: Scroll::default(),
            from_records,
            celebrating_since: now,
        }
    }

    /// The same stake among those who were not picked, if there are enough of them.
    fn stake_for_rest(&self) -> Option<Stake> {
        let entry = self.race.entry();
        entry.stake()?.among(entry.names.len() - self.race.record.winners.len())
    }

    fn rest(&self) -> Vec<Name> {
        let names = self.race.entry().names.iter().enumerate();
        names
            .filter(|(car, _)| !self.race.record.winners.contains(car))
            .map(|(_, name)| name.clone())
            .collect()
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        const REST: Binding = bind(
            &[(Char('d'), Action::DrawRest), (F(4), Action::DrawRest)],
            Lang::without_picked,
        );
        let mut bindings = vec![bind(keys::YES, Lang::again), keys::SHARE];
        bindings.extend(self.stake_for_rest().map(|_| REST));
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
            Action::DrawRest => self.stake_for_rest().map(|stake| rerun(self.rest(), Some(stake))),
            Action::Share => Some(context.share(Shared::Race(&self.race.record))),
            Action::Replay => Some(Route::Replay(Rc::clone(&self.race), self.from_records)),
            Action::Back => Some(if self.from_records {
                Route::BackToRecords
            } else {
                Route::Menu
            }),
            _ => None,
        }
    }
}

use std::collections::HashSet;

use jiff::tz::TimeZone;
use proptest::prelude::*;

use super::*;
use crate::domain::racing::{
    GuestEdit, ListEdit, Members, Name, Pick, RaceSetup, Rounds, SealState, SealedDraw, Stake, race_names,
};

const FIRST_PRIZE: i64 = 0;

#[derive(Clone, Copy, Debug)]
enum Step {
    /// Takes up the list as it is now. Until then a copy works from what it saw last.
    Look,
    Prize(usize),
    Seal(usize),
    Word,
    Abandon,
    Replace(usize),
    Arrive(usize),
    Leave(usize),
    Respell(usize),
    TypeAgain(usize),
    Delete(usize),
    Restore,
    Restart,
}

fn step() -> impl Strategy<Value = Step> {
    let (count, any) = (1..3usize, 0..60usize);
    prop_oneof![
        2 => Just(Step::Look),
        2 => count.clone().prop_map(Step::Prize),
        2 => count.prop_map(Step::Seal),
        2 => Just(Step::Word),
        1 => Just(Step::Abandon),
        4 => any.clone().prop_map(Step::Replace),
        2 => any.clone().prop_map(Step::Arrive),
        1 => any.clone().prop_map(Step::Leave),
        1 => any.clone().prop_map(Step::Respell),
        1 => any.clone().prop_map(Step::TypeAgain),
        1 => any.prop_map(Step::Delete),
        1 => Just(Step::Restore),
        1 => Just(Step::Restart),
    ]
}

/// A running copy of the program.
struct Window {
    store: Store,
    seen: Vec<Name>,
    deleted: Vec<Record>,
}

impl Window {
    fn open(folder: &Path) -> Self {
        Self {
            store: open(folder),
            seen: race_names("a,b,c,d,e,f").unwrap(),
            deleted: Vec::new(),
        }
    }

    fn prize(&self, id: i64, count: usize) -> RaceSetup {
        let stake = Some(Stake {
            pick: Pick::First,
            count,
        });
        let mut prize = RaceSetup::seeded(self.seen.clone(), Rounds::DRAW_DEFAULT, Seed::made_of(id), stake);
        prize.circumstances.first_prize = Some(FIRST_PRIZE).filter(|_| id != FIRST_PRIZE);
        prize
    }

    fn take(&mut self, step: Step, id: i64) {
        let now = Timestamp::from_second(id).unwrap();
        let occasion = Occasion {
            id,
            clock: &|| now,
            zone: TimeZone::UTC,
        };
        let guest = |index: usize| self.seen[index % self.seen.len()].clone();
        let waiting = self.store.waiting_seal(Some(FIRST_PRIZE)).map_or(-1, |seal| seal.id);
        let prizes = self.store.races().records;
        let mut edit = None;
        match step {
            Step::Look => self.seen = self.store.prizes(FIRST_PRIZE).guests.members.names,
            Step::Prize(count) => _ = self.store.hold(&self.prize(id, count), &[], &occasion),
            Step::Seal(count) => {
                _ = self.store.seal(&SealedDraw {
                    id,
                    setup: self.prize(id, count),
                    key: Seed::made_of(id),
                    state: SealState::Waiting,
                    started_at: now,
                    ended_at: None,
                });
            }
            Step::Word => _ = self.store.hold_sealed(waiting, &Seed::made_of("word"), &occasion),
            Step::Abandon => _ = self.store.abandon_seal(waiting, now),
            Step::Replace(index) => {
                let prize = &prizes[index % prizes.len()].record;
                _ = self.store.replace_winner(prize, prize.picked()[0]);
            }
            Step::Arrive(index) => edit = Some(GuestEdit::Arrives(guest(index))),
            Step::Leave(index) => edit = Some(GuestEdit::Leaves(guest(index))),
            Step::Respell(index) => {
                let to = Name::from_record(&format!("{}{id}", guest(index))).unwrap();
                edit = Some(GuestEdit::List(ListEdit::Rename { from: guest(index), to }));
            }
            Step::TypeAgain(index) => {
                let prizes = self.store.prizes(FIRST_PRIZE);
                let winners: Vec<&Name> = prizes.drawn.iter().flat_map(|prize| prize.picked_names()).collect();
                let typed = Members::of(vec![winners[index % winners.len()].clone()]);
                edit = Some(GuestEdit::List(ListEdit::append(typed)));
            }
            Step::Delete(index) if prizes.len() > 1 => {
                let prize = Record::Race(prizes[index % prizes.len()].clone());
                self.store.edit(&Edit::Delete(prize.clone())).unwrap();
                self.deleted.push(prize);
            }
            Step::Restore if let Some(prize) = self.deleted.pop() => {
                _ = self.store.edit(&Edit::Restore(prize)).unwrap()
            }
            Step::Delete(_) | Step::Restore | Step::Restart => {}
        }
        if let Some(edit) = edit {
            self.store.stage(Change::Guests(FIRST_PRIZE, edit));
            self.store.flush();
        }
    }
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(60))]

    #[test]
    fn nobody_holds_two_prizes_whatever_two_copies_do(steps in proptest::collection::vec((0..2usize, step()), 5..25)) {
        let folder = tempfile::tempdir().unwrap();
        let mut windows = [Window::open(folder.path()), Window::open(folder.path())];
        windows[0].take(Step::Prize(1), FIRST_PRIZE);
        for ((window, step), id) in steps.into_iter().zip(1..) {
            if matches!(step, Step::Restart) {
                windows[window].store = open(folder.path());
            }
            windows[window].take(step, id);
            let prizes = open(folder.path()).races().into_records();
            // Every spelling of a person starts with their letter.
            let people: Vec<char> = prizes.iter().flat_map(|prize| prize.picked_names()).filter_map(|name| name.as_str().chars().next()).collect();
            prop_assert_eq!(people.iter().collect::<HashSet<_>>().len(), people.len(), "{:?}", people);
        }
    }
}

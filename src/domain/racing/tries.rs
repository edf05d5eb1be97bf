//! Which try a draw is, so that a second one cannot pass for the first.

use std::collections::HashMap;

use super::name::Name;
use super::setup::{DrawIdentity, RaceSetup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    /// From 1.
    pub number: usize,
    /// That try had been drawn before, with the same seed.
    pub is_replay: bool,
}

impl Try {
    pub const FIRST: Self = Self {
        number: 1,
        is_replay: false,
    };
}

/// The tries of one day.
#[derive(Default)]
pub struct Tries {
    draws: HashMap<Question, usize>,
    seals: HashMap<Vec<Name>, usize>,
    numbers: HashMap<DrawIdentity, usize>,
}

/// Draws that settle the same question are tries at it.
#[derive(PartialEq, Eq, Hash)]
struct Question {
    title: Option<String>,
    names: Vec<Name>,
    is_for_groups: bool,
}

impl Question {
    fn of(draw: &RaceSetup) -> Self {
        Self {
            title: draw.folded_title(),
            names: names_of(draw),
            is_for_groups: draw.groups().is_some(),
        }
    }
}

/// Each draw without repeats has fewer names than the last, so there the whole list counts.
fn names_of(draw: &RaceSetup) -> Vec<Name> {
    let mut names = draw.sorted_names();
    if draw.avoids_repeats() {
        names.extend_from_slice(&draw.circumstances.left_out);
        names.sort_unstable();
    }
    names
}

impl Tries {
    /// A seal that waits or was abandoned is a try whatever its title, since the host may know how it would end.
    pub fn note_undrawn_seal(&mut self, seal: &RaceSetup) {
        *self.seals.entry(names_of(seal)).or_default() += 1;
    }

    pub fn note_draw(&mut self, draw: &RaceSetup, which: Try) {
        if !which.is_replay {
            *self.draws.entry(Question::of(draw)).or_default() += 1;
        }
        if let Some(identity) = draw.identity() {
            self.numbers.insert(identity, which.number);
        }
    }

    pub fn next(&self, draw: &RaceSetup) -> Try {
        if let Some(&number) = draw.identity().and_then(|identity| self.numbers.get(&identity)) {
            return Try {
                number,
                is_replay: true,
            };
        }
        let question = Question::of(draw);
        let earlier = [self.draws.get(&question), self.seals.get(&question.names)];
        Try {
            number: 1 + earlier.into_iter().flatten().sum::<usize>(),
            is_replay: false,
        }
    }
}

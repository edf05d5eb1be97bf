//! What surrounds a draw: its team, its turns, its prizes and its seal.

use strum::{EnumString, IntoStaticStr};

use super::name::Name;
use crate::domain::seed::Seed;

/// A draw's place in a cycle in which nobody is picked twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Cycle {
    #[strum(serialize = "starts")]
    Starts,
    #[strum(serialize = "goes-on")]
    GoesOn,
}

/// What the seed of a sealed draw was made from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyAndWord {
    pub key: Seed,
    pub word: Seed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Circumstances {
    pub team: Option<Name>,
    /// That team was deleted, and its name is now another team's.
    pub is_of_earlier_team: bool,
    /// Set once a draw without repeats has been narrowed.
    pub cycle: Option<Cycle>,
    /// Those who are picked without racing, because they were still owed a turn and too few to fill the places.
    pub owed: Vec<Name>,
    /// Those who were on the list and took no part. The next draw like this one lists them again.
    pub left_out: Vec<Name>,
    /// For a later prize of an evening, the id of the evening's first.
    pub first_prize: Option<i64>,
    pub sealed: Option<KeyAndWord>,
}

impl Circumstances {
    /// The team that the draw counts for, if there is still one of that name.
    pub fn own_team(&self) -> Option<&Name> {
        self.team.as_ref().filter(|_| !self.is_of_earlier_team)
    }
}

/// Deals a full order like cards, so that sizes differ by one at most.
pub fn split_into_groups<T: Clone>(order: &[T], groups: usize) -> Vec<Vec<T>> {
    let members = |group: usize| order.iter().skip(group).step_by(groups).cloned().collect();
    (0..groups).map(members).collect()
}

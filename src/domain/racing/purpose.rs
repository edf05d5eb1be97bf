//! What a draw is for.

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

/// None of this is needed to replay the dice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DrawPurpose {
    /// What is at stake.
    pub title: Option<Name>,
    pub team: Option<Name>,
    /// That team was deleted, and its name is now another team's.
    pub is_of_earlier_team: bool,
    /// Set for a draw without repeats.
    pub cycle: Option<Cycle>,
    /// Those who are picked without racing, because they were still owed a turn and too few to fill the places.
    pub owed: Vec<Name>,
    /// Those who were on the list and took no part. The next draw like this one lists them again.
    pub left_out: Vec<Name>,
    /// How many groups a full order is dealt into.
    pub groups: Option<usize>,
    /// For a later prize of an evening, the id of the evening's first.
    pub first_prize: Option<i64>,
    pub sealed: Option<KeyAndWord>,
}

impl DrawPurpose {
    /// Whether earlier draws decide who may win this one, and this one who may win the next.
    pub fn needs_the_records(&self) -> bool {
        self.cycle.is_some() || self.first_prize.is_some()
    }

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

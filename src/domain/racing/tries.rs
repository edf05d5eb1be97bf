//! Which try a draw is, so that a second one cannot pass for the first.

use std::collections::HashSet;

use super::name::Name;
use super::race::{RaceRecord, RaceSetup};
use super::seal::{SealState, SealedDraw};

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

    /// `draws` and `seals` are those of the draw's day, and the draws are in the order held. A seal that was abandoned
    /// counts as a try whatever its title, since the host may have known how it would end.
    pub fn of(draw: &RaceRecord, draws: &[RaceRecord], seals: &[SealedDraw]) -> Self {
        if draw.setup.stake().is_none() {
            return Self::FIRST;
        }
        let title = |setup: &RaceSetup| setup.purpose.title.as_ref().map(|title| Name::folded(title.as_str()));
        let names: HashSet<&Name> = draw.setup.names.iter().collect();
        let has_same_names =
            |setup: &RaceSetup| setup.names.len() == names.len() && setup.names.iter().all(|name| names.contains(name));
        let is_same_kind = |setup: &RaceSetup| {
            setup.stake().is_some() && setup.purpose.groups.is_some() == draw.setup.purpose.groups.is_some()
        };
        let is_alike =
            |setup: &RaceSetup| is_same_kind(setup) && title(setup) == title(&draw.setup) && has_same_names(setup);
        let mut seeds = HashSet::new();
        let earlier = draws.iter().take_while(|other| other.id != draw.id);
        let tries: Vec<&RaceRecord> = earlier
            .filter(|other| is_alike(&other.setup) && seeds.insert(other.setup.dice().seed()))
            .collect();
        let replayed = tries.iter().position(|other| other.setup.dice() == draw.setup.dice());
        let held_at = replayed.map_or(draw.started_at, |index| tries[index].started_at);
        let is_abandoned = |seal: &&SealedDraw| {
            seal.state == SealState::Abandoned && seal.started_at <= held_at && has_same_names(&seal.setup)
        };
        Self {
            number: 1 + replayed.unwrap_or(tries.len()) + seals.iter().filter(is_abandoned).count(),
            is_replay: replayed.is_some(),
        }
    }
}

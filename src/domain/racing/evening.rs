//! Several prizes drawn one after another, of which nobody wins two.

use std::collections::HashSet;

use super::name::Name;
use super::race::{RaceRecord, RaceSetup};

#[derive(Clone, Debug, Default)]
pub struct Evening {
    /// In the order drawn.
    pub prizes: Vec<RaceRecord>,
}

impl Evening {
    pub fn winners(&self) -> HashSet<&Name> {
        self.prizes
            .iter()
            .flat_map(|prize| prize.picked().into_iter().map(|car| prize.setup.name(car)))
            .collect()
    }

    pub fn struck(&self) -> HashSet<&Name> {
        self.prizes
            .iter()
            .flat_map(|prize| prize.strikes.iter().map(|strike| prize.setup.name(strike.car)))
            .collect()
    }

    /// Everyone who raced for any prize, in the order in which they were first listed.
    pub fn everyone(&self) -> Vec<Name> {
        let mut seen = HashSet::new();
        self.prizes
            .iter()
            .flat_map(|prize| prize.setup.entrants())
            .filter(|&name| seen.insert(name))
            .cloned()
            .collect()
    }

    /// Narrows a prize to those who have not won yet, if there are any.
    pub fn without_winners(&self, setup: &RaceSetup) -> RaceSetup {
        let winners = self.winners();
        let waiting: Vec<Name> = setup
            .names
            .iter()
            .filter(|name| !winners.contains(name))
            .cloned()
            .collect();
        if waiting.is_empty() {
            setup.clone()
        } else {
            setup.among(waiting)
        }
    }
}

//! Which places a race is about.

use std::cmp::Reverse;

use crate::domain::racing::{Goal, Pick, RaceSetup, Runner};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Front,
    Back,
}

#[derive(Clone, Copy)]
pub struct RaceFocus {
    pub end: End,
    /// How many places at that end decide the result. A draw for a full order follows the one car at the front.
    pub places: usize,
    pub is_order: bool,
    /// What each car's odds are the chance of. It is `None`, and no odds are shown, for an order or a pick of several.
    pub goal: Option<Goal>,
}

impl RaceFocus {
    pub fn of(setup: &RaceSetup) -> Self {
        let (end, places, goal) = match setup.stake().map(|stake| (stake.pick, stake.count)) {
            None => (End::Front, 1, Some(Goal::Win)),
            Some((Pick::Order, _)) => (End::Front, 1, None),
            Some((Pick::First, count)) => (End::Front, count, (count == 1).then_some(Goal::PickedFirst)),
            Some((Pick::Last, count)) => (End::Back, count, (count == 1).then_some(Goal::PickedLast)),
        };
        Self {
            end,
            places,
            is_order: setup.is_order(),
            goal,
        }
    }

    /// Sorts the cars, starting from the deciding end. A car with a higher standing is further ahead.
    pub fn ranking(self, standings: &[usize]) -> Vec<usize> {
        let mut cars: Vec<usize> = (0..standings.len()).collect();
        match self.end {
            End::Front => cars.sort_by_key(|&car| Reverse(standings[car])),
            End::Back => cars.sort_by_key(|&car| standings[car]),
        }
        cars
    }

    /// Returns the cars that hold the deciding places, with any that are level with them. While the whole field is
    /// level, there are none.
    pub fn deciding<'a>(self, ranking: &'a [usize], standings: &[usize]) -> &'a [usize] {
        let is_level = ranking.first().map(|&car| standings[car]) == ranking.last().map(|&car| standings[car]);
        let Some(&last_in) = ranking.get(self.places - 1).filter(|_| !is_level) else {
            return &[];
        };
        let level = ranking[self.places..]
            .iter()
            .take_while(|&&car| standings[car] == standings[last_in]);
        &ranking[..self.places + level.count()]
    }

    /// Says of each runner whether enough others are sure to stay ahead of it to fill the deciding places.
    pub fn are_out(self, runners: &[Runner]) -> Vec<bool> {
        let prospects = |runner: &Runner| {
            let (least, most) = (runner.distance as isize, (runner.distance + runner.rolls_left) as isize);
            match self.end {
                End::Front => (least, most),
                End::Back => (-most, -least),
            }
        };
        let mut worst: Vec<isize> = runners.iter().map(|runner| prospects(runner).0).collect();
        let (_, &mut cut, _) = worst.select_nth_unstable_by_key(self.places - 1, |&worst| Reverse(worst));
        runners
            .iter()
            .map(|runner| !self.is_order && prospects(runner).1 < cut)
            .collect()
    }

    /// The steps between the last deciding place and the next, or `None` if there is no other car.
    pub fn margin(self, distances: &[usize]) -> Option<usize> {
        if distances.len() <= self.places {
            return None;
        }
        let mut sorted = distances.to_vec();
        let behind_the_cut = match self.end {
            End::Front => distances.len() - self.places,
            End::Back => self.places,
        };
        let (behind, first_ahead, _) = sorted.select_nth_unstable(behind_the_cut);
        Some(*first_ahead - behind.iter().max()?)
    }
}

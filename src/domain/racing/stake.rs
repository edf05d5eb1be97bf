//! What a draw picks, and the sudden death that breaks the ties in its way.

use std::ops::Range;

use strum::{EnumString, IntoStaticStr};

use super::dice::moves;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Pick {
    #[default]
    #[strum(serialize = "first")]
    First,
    #[strum(serialize = "last")]
    Last,
    #[strum(serialize = "order")]
    Order,
}

#[cfg(test)]
impl Pick {
    pub const ALL: [Self; 3] = [Self::First, Self::Last, Self::Order];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Stake {
    pub pick: Pick,
    /// How many are picked: everyone, for an order.
    pub count: usize,
}

impl Stake {
    /// The places, from 0, that are picked.
    pub fn places(self, cars: usize) -> Range<usize> {
        if self.pick == Pick::Last {
            cars - self.count..cars
        } else {
            0..self.count
        }
    }

    pub(super) fn picked(self, mut order: Vec<usize>) -> Vec<usize> {
        if self.pick == Pick::Last {
            order.reverse();
        }
        order.truncate(self.count);
        order
    }
}

/// Cars that are level, rolling once more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tie {
    /// The best place that they contest, from 1.
    pub place: usize,
    /// The steps that each has made in sudden death so far.
    pub steps: usize,
    /// Each car and its roll.
    pub rolls: Vec<(usize, u8)>,
}

impl Tie {
    pub fn last_place(&self) -> usize {
        self.place + self.rolls.len() - 1
    }
}

pub type SuddenDeathRound = Vec<Tie>;

/// Splits `levels`, which run from first to last, until each picked place holds one car.
pub(super) fn settle(
    levels: &mut Vec<Vec<usize>>,
    stake: Stake,
    mut roll: impl FnMut(usize) -> u8,
) -> Vec<SuddenDeathRound> {
    let cars = levels.iter().map(Vec::len).sum();
    let picked = stake.places(cars);
    let mut steps = vec![0; cars];
    let mut rounds = Vec::new();
    loop {
        let mut ties = Vec::new();
        let mut ahead = 0;
        for level in std::mem::take(levels) {
            let places = ahead..ahead + level.len();
            ahead = places.end;
            if level.len() < 2 || places.end <= picked.start || picked.end <= places.start {
                levels.push(level);
                continue;
            }
            let rolls: Vec<(usize, u8)> = level.iter().map(|&car| (car, roll(car))).collect();
            let steps_so_far = steps[level[0]];
            let mut moved = Vec::new();
            let mut stayed = Vec::new();
            for &(car, roll) in &rolls {
                if moves(roll) {
                    steps[car] += 1;
                    moved.push(car);
                } else {
                    stayed.push(car);
                }
            }
            levels.extend([moved, stayed].into_iter().filter(|cars| !cars.is_empty()));
            ties.push(Tie {
                place: places.start + 1,
                steps: steps_so_far,
                rolls,
            });
        }
        if ties.is_empty() {
            return rounds;
        }
        rounds.push(ties);
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;
    use proptest::prelude::*;

    use super::*;
    use crate::domain::racing::{Name, Race, RaceSetup, Rounds, race_names};
    use crate::domain::seed::Seed;

    fn run(names: Vec<Name>, rounds: usize, seed: usize, stake: Option<Stake>) -> Race {
        let seed = Seed::parse(&seed.to_string()).unwrap();
        Race::run(
            0,
            RaceSetup::seeded(names, Rounds::try_from(rounds).unwrap(), seed, stake),
            Timestamp::UNIX_EPOCH,
        )
    }

    fn team() -> Vec<Name> {
        race_names("pobi,woni,jun,김지원,이서준,a").unwrap()
    }

    fn stakes() -> Vec<Stake> {
        [
            (Pick::First, 1),
            (Pick::Last, 1),
            (Pick::First, 3),
            (Pick::Last, 2),
            (Pick::Order, 6),
        ]
        .map(|(pick, count)| Stake { pick, count })
        .into()
    }

    #[test]
    fn only_cars_tied_for_a_picked_place_run_on() {
        let mut levels = vec![vec![0, 1], vec![2, 3, 4]];
        let mut rolls = [9, 0, 1, 5, 5, 3, 4].into_iter();
        let rounds = settle(
            &mut levels,
            Stake {
                pick: Pick::Last,
                count: 1,
            },
            |_| rolls.next().unwrap(),
        );
        assert_eq!(levels, [vec![0, 1], vec![2], vec![4], vec![3]]);
        assert_eq!(rounds.len(), 3);
        assert_eq!(
            rounds[2],
            [Tie {
                place: 4,
                steps: 1,
                rolls: vec![(3, 3), (4, 4)]
            }]
        );
    }

    #[test]
    fn each_name_takes_each_picked_place_equally_often() {
        const DRAWS: usize = 3000;
        for stake in stakes() {
            let mut counts = vec![[0.0; 6]; stake.count];
            for seed in 0..DRAWS {
                let winners = run(team(), 3, seed, Some(stake)).record.winners;
                counts
                    .iter_mut()
                    .zip(winners)
                    .for_each(|(place, car)| place[car] += 1.0);
            }
            for place in counts {
                let expected = DRAWS as f64 / 6.0;
                let chi_squared: f64 = place
                    .iter()
                    .map(|count: &f64| (count - expected).powi(2) / expected)
                    .sum();
                // The 99.9th percentile for 5 degrees of freedom.
                assert!(chi_squared < 20.5, "{stake:?}: {place:?}");
            }
        }
    }

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(300))]

        #[test]
        fn list_order_never_changes_a_result(
            shuffled in Just(team()).prop_shuffle(), seed: usize, rounds in 1..12usize,
            stake in proptest::option::of(proptest::sample::select(stakes())),
        ) {
            let (listed, reordered) = (run(team(), rounds, seed, stake), run(shuffled, rounds, seed, stake));
            let (mut ours, mut theirs) = (listed.record.winner_names(), reordered.record.winner_names());
            match stake {
                Some(stake) => prop_assert_eq!(ours.len(), stake.count),
                None => { ours.sort(); theirs.sort() }
            }
            prop_assert_eq!(ours, theirs);
            let distances: Vec<usize> = listed.standings.iter().map(|&(_, car)| listed.record.distances[car]).collect();
            prop_assert!(distances.is_sorted_by(|a, b| a >= b));
        }
    }
}

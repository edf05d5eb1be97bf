//! Each car's exact chance, from the dice so far.
//!
//! A car that finishes on x is first if no rival passes x. In a draw it must then win sudden death, which is even among
//! the tied: with K rivals level its share is 1/(K+1), the integral of t^K from 0 to 1. Averaged over the rivals, that
//! is the integral of the product of (1 - q s) over s, where q is a rival's chance of being level given that it does
//! not pass. Last place is the mirror image.

use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::sync::LazyLock;

use super::dice::STEP_CHANCE;

/// Chances smaller than this are ignored. It is far below anything that is shown.
const NEGLIGIBLE: f64 = 1e-15;

/// A car's chance. `Certain` and `Impossible` are exact, so a chance that only rounds to 1 or 0 is never shown as
/// either.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    Certain,
    Impossible,
    Open(f64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Finishing first, whether alone or jointly.
    Win,
    PickedFirst,
    PickedLast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Runner {
    pub distance: usize,
    pub rolls_left: usize,
}

/// Cars with the same distance and the same rolls left. They have the same chance, so it is worked out once. A score is
/// a final distance, negated when last place is the goal, so that the highest score always reaches the goal.
struct Group<'a> {
    cars: i32,
    lowest_score: i64,
    highest_score: i64,
    /// The score that `gains.exactly[0]` is the chance of.
    first_score: i64,
    gains: &'a Gains,
    chance: f64,
}

pub fn odds(runners: &[Runner], goal: Goal) -> Vec<Odds> {
    let mut cars_like: BTreeMap<Runner, i32> = BTreeMap::new();
    let mut gains = BTreeMap::new();
    let gain_chance = if goal == Goal::PickedLast {
        1.0 - STEP_CHANCE
    } else {
        STEP_CHANCE
    };
    for &runner in runners {
        *cars_like.entry(runner).or_default() += 1;
        gains
            .entry(runner.rolls_left)
            .or_insert_with(|| Gains::over(runner.rolls_left, gain_chance));
    }
    let group = |(runner, &cars): (&Runner, &i32)| {
        let lowest_score = match goal {
            Goal::Win | Goal::PickedFirst => runner.distance as i64,
            Goal::PickedLast => -((runner.distance + runner.rolls_left) as i64),
        };
        let gains = &gains[&runner.rolls_left];
        Group {
            cars,
            lowest_score,
            highest_score: lowest_score + runner.rolls_left as i64,
            first_score: lowest_score + gains.first as i64,
            gains,
            chance: 0.0,
        }
    };
    let mut groups: Vec<Group> = cars_like.iter().map(group).collect();
    let lowest_best = groups.iter().map(|group| group.first_score).max().unwrap_or(0);
    let highest_best = groups
        .iter()
        .map(|group| group.first_score + group.gains.exactly.len() as i64);
    for best in (lowest_best..highest_best.max().unwrap_or(0)).rev() {
        if add_chances_at(best, &mut groups, goal) < NEGLIGIBLE {
            break;
        }
    }
    let group_odds = (0..groups.len()).map(|index| odds_of_group(&groups, index, goal));
    let by_runner: BTreeMap<&Runner, Odds> = cars_like.keys().zip(group_odds).collect();
    runners.iter().map(|runner| by_runner[runner]).collect()
}

/// Adds to each group's chance that of reaching the goal with a score of exactly `best`. Returns the chance that no car
/// scores more.
fn add_chances_at(best: i64, groups: &mut [Group], goal: Goal) -> f64 {
    let mut nobody_passes = 1.0;
    let mut contenders = Vec::new();
    for group in groups {
        let gain = (best - group.first_score) as usize;
        if let Some(&at_most) = group.gains.at_most.get(gain) {
            nobody_passes *= at_most.powi(group.cars);
            contenders.push((group.gains.exactly[gain] / at_most, group));
        }
    }
    let level_cars: f64 = contenders
        .iter()
        .map(|(level, group)| level * f64::from(group.cars))
        .sum();
    let points: &[(f64, f64)] = match level_cars * nobody_passes {
        ..NEGLIGIBLE => &[],
        _ if goal == Goal::Win => &[(0.0, 1.0)],
        _ => quadrature(level_cars),
    };
    // The product is below exp(-s * level_cars), so among many level cars only small s matter.
    let reach = if goal == Goal::Win {
        1.0
    } else {
        (-NEGLIGIBLE.ln() / level_cars).min(1.0)
    };
    for &(point, weight) in points {
        let s = point * reach;
        let all: f64 = contenders
            .iter()
            .map(|(level, group)| (1.0 - level * s).powi(group.cars))
            .product();
        let share = nobody_passes * all * weight * reach;
        for (level, group) in &mut contenders {
            group.chance += share * *level / (1.0 - *level * s);
        }
    }
    nobody_passes
}

fn odds_of_group(groups: &[Group], index: usize, goal: Goal) -> Odds {
    let own = &groups[index];
    let is_rival = |&(other, group): &(usize, &Group)| other != index || group.cars > 1;
    let mut rivals = groups.iter().enumerate().filter(is_rival).map(|(_, group)| group);
    let needed_lead = i64::from(goal != Goal::Win);
    if rivals
        .clone()
        .all(|rival| rival.highest_score + needed_lead <= own.lowest_score)
    {
        Odds::Certain
    } else if rivals.any(|rival| rival.lowest_score > own.highest_score) {
        Odds::Impossible
    } else {
        Odds::Open(own.chance)
    }
}

/// The binomial distribution of what a car adds to its score. Its negligible tails are cut off, so it starts at
/// `first`.
struct Gains {
    first: usize,
    exactly: Vec<f64>,
    at_most: Vec<f64>,
}

impl Gains {
    /// Works outwards from the likeliest gain, because the chances at either end can be too small for an `f64`.
    fn over(rolls: usize, chance: f64) -> Self {
        let mode = (rolls as f64 * chance) as usize;
        let ratio = |gain: usize| (rolls - gain) as f64 / (gain + 1) as f64 * chance / (1.0 - chance);
        let outwards = |weight: &mut f64, factor: f64| {
            *weight *= factor;
            (*weight > NEGLIGIBLE).then_some(*weight)
        };
        let mut weights: Vec<f64> = (0..mode)
            .rev()
            .map(|gain| ratio(gain).recip())
            .scan(1.0, outwards)
            .collect();
        let first = mode - weights.len();
        weights.reverse();
        weights.push(1.0);
        weights.extend((mode..rolls).map(ratio).scan(1.0, outwards));

        let sum: f64 = weights.iter().sum();
        let exactly: Vec<f64> = weights.iter().map(|weight| weight / sum).collect();
        let running_sum = |sum: &mut f64, chance: &f64| {
            *sum += chance;
            Some(*sum)
        };
        let at_most = exactly.iter().scan(0.0, running_sum).collect();
        Self {
            first,
            exactly,
            at_most,
        }
    }
}

/// Returns points and weights that integrate the product to about twelve decimal places. With fewer cars level the
/// product is flatter, so fewer points are enough.
fn quadrature(level_cars: f64) -> &'static [(f64, f64)] {
    static RULES: LazyLock<[Vec<(f64, f64)>; 3]> = LazyLock::new(|| [2, 6, 24].map(gauss_legendre));
    match level_cars {
        ..0.02 => &RULES[0],
        ..1.5 => &RULES[1],
        _ => &RULES[2],
    }
}

/// Returns the Gauss-Legendre points and weights for the interval from 0 to 1. The points are the roots of a Legendre
/// polynomial, found by Newton's method.
fn gauss_legendre(count: usize) -> Vec<(f64, f64)> {
    const ITERATIONS: usize = 8;
    let n = count as f64;
    let value_and_slope = |x: f64| {
        let (mut previous, mut value) = (1.0, x);
        for degree in (2..=count).map(|degree| degree as f64) {
            (previous, value) = (
                value,
                ((2.0 * degree - 1.0) * x * value - (degree - 1.0) * previous) / degree,
            );
        }
        (value, n * (x * value - previous) / (x * x - 1.0))
    };
    let point = |index: usize| {
        let mut x = (PI * (index as f64 + 0.75) / (n + 0.5)).cos();
        for _ in 0..ITERATIONS {
            let (value, slope) = value_and_slope(x);
            x -= value / slope;
        }
        let (_, slope) = value_and_slope(x);
        ((1.0 - x) / 2.0, 1.0 / ((1.0 - x * x) * slope * slope))
    };
    (0..count).map(point).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn chances_of(runners: &[Runner], goal: Goal) -> Vec<f64> {
        let number = |odds| match odds {
            Odds::Certain => 1.0,
            Odds::Impossible => 0.0,
            Odds::Open(chance) => chance,
        };
        odds(runners, goal).into_iter().map(number).collect()
    }

    fn runners(distances: &[usize], rolls_left: usize) -> Vec<Runner> {
        distances
            .iter()
            .map(|&distance| Runner { distance, rolls_left })
            .collect()
    }

    #[test]
    fn known_chances() {
        let cases: [(&[usize], usize, Goal, &[f64]); 8] = [
            (&[3, 3], 1, Goal::Win, &[0.76, 0.76]),
            (&[4, 3], 1, Goal::Win, &[1.0, 0.24]),
            (&[1, 0], 1, Goal::PickedFirst, &[0.88, 0.12]),
            (&[1, 0], 1, Goal::PickedLast, &[0.12, 0.88]),
            (&[2, 1, 1], 1, Goal::PickedFirst, &[0.808, 0.096, 0.096]),
            (&[2, 1, 1], 1, Goal::PickedLast, &[0.048, 0.476, 0.476]),
            (&[3, 2, 0], 2, Goal::PickedFirst, &[0.8176, 0.1824, 0.0]),
            (&[3, 2, 0], 2, Goal::PickedLast, &[0.0, 0.0288, 0.9712]),
        ];
        for (distances, left, goal, expected) in cases {
            let found = chances_of(&runners(distances, left), goal);
            assert!(
                found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-10),
                "{distances:?} {goal:?} {found:?}"
            );
        }
        assert_eq!(
            odds(&runners(&[5, 3], 1), Goal::PickedLast),
            [Odds::Impossible, Odds::Certain]
        );
    }

    #[test]
    fn the_chances_of_a_draw_add_up_to_one_at_any_size() {
        for (cars, spread, left) in [
            (2000, 1, 0),
            (2000, 1, 1),
            (500, 3, 10),
            (500, 200, 5000),
            (30, 5, 10_000),
        ] {
            let distances: Vec<usize> = (0..cars).map(|car| car % spread).collect();
            for goal in [Goal::PickedFirst, Goal::PickedLast] {
                let total: f64 = chances_of(&runners(&distances, left), goal).iter().sum();
                assert!((total - 1.0).abs() < 1e-9, "{cars} {left} {total}");
            }
        }
    }

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(300))]

        #[test]
        fn equals_enumeration(cars in proptest::collection::vec((0..5usize, 0..=3usize), 1..=4), goal in 0..3usize) {
            let goal = [Goal::Win, Goal::PickedFirst, Goal::PickedLast][goal];
            let rolls: usize = cars.iter().map(|car| car.1).sum();
            let mut expected = vec![0.0; cars.len()];
            for outcome in 0..1u32 << rolls {
                let moved = outcome.count_ones() as i32;
                let chance = 0.6f64.powi(moved) * 0.4f64.powi(rolls as i32 - moved);
                let mut bits = outcome;
                let ends: Vec<usize> = cars.iter().map(|&(distance, left)| {
                    let own = bits & ((1 << left) - 1);
                    bits >>= left;
                    distance + own.count_ones() as usize
                }).collect();
                let best = if goal == Goal::PickedLast { ends.iter().min() } else { ends.iter().max() };
                let level: Vec<usize> = (0..cars.len()).filter(|&car| Some(&ends[car]) == best).collect();
                let share = if goal == Goal::Win { 1.0 } else { 1.0 / level.len() as f64 };
                level.iter().for_each(|&car| expected[car] += chance * share);
            }
            let runners: Vec<Runner> = cars.iter().map(|&(distance, rolls_left)| Runner { distance, rolls_left }).collect();
            for (found, expected) in chances_of(&runners, goal).into_iter().zip(expected) {
                prop_assert!((found - expected).abs() < 1e-10, "{found} {expected}");
            }
        }
    }
}

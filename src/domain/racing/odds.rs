//! Each car's exact chance to finish first, alone or jointly.

use std::collections::BTreeMap;

use super::race::STEP_CHANCE;

/// Outcomes this much rarer than the likeliest are lost in a double's rounding anyway.
const NEGLIGIBLE: f64 = 1e-20;

/// Certainty is kept apart from a chance that only rounds to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Odds {
    Certain,
    Impossible,
    Open(f64),
}

/// A car that finishes on x is first if no rival passes x. Cars level with each other share one sum.
pub fn odds(distances: &[usize], rounds_left: usize) -> Vec<Odds> {
    let exactly = gains(rounds_left);
    let running_sum = |sum: &mut f64, chance: &f64| {
        *sum += chance;
        Some(*sum)
    };
    let at_most: Vec<f64> = exactly.iter().scan(0.0, running_sum).collect();
    let mut cars_at = BTreeMap::new();
    distances
        .iter()
        .for_each(|&distance| *cars_at.entry(distance).or_insert(0) += 1);
    let lead = distances.iter().copied().max().unwrap_or(0);

    // Indexed by what a leader gains; a car `behind` must gain that much more to finish level.
    let mut nobody_passes = vec![1.0; exactly.len()];
    for (distance, &cars) in &cars_at {
        nobody_passes
            .iter_mut()
            .zip(at_most.iter().skip(lead - distance))
            .for_each(|(all, own)| *all *= own.powi(cars));
    }
    let chance_from = |distance: usize| {
        let behind = lead - distance;
        let alone_in_front = cars_at[&distance] == 1 && behind == 0;
        let runner_up = cars_at.keys().rev().nth(1);
        if behind > rounds_left {
            Odds::Impossible
        } else if rounds_left == 0 || (alone_in_front && runner_up.is_none_or(|second| second + rounds_left <= lead)) {
            Odds::Certain
        } else {
            let own = exactly.iter().zip(&at_most).skip(behind);
            Odds::Open(
                own.zip(&nobody_passes)
                    .map(|((exactly, at_most), all)| exactly * all / at_most)
                    .sum(),
            )
        }
    };
    let by_distance: BTreeMap<usize, Odds> = cars_at
        .keys()
        .map(|&distance| (distance, chance_from(distance)))
        .collect();
    distances.iter().map(|distance| by_distance[distance]).collect()
}

/// The binomial chances of each gain, without the negligible ends. Built outwards from the mode, so nothing underflows.
fn gains(rounds: usize) -> Vec<f64> {
    let mode = (rounds as f64 * STEP_CHANCE) as usize;
    let ratio = |gain: usize| (rounds - gain) as f64 / (gain + 1) as f64 * STEP_CHANCE / (1.0 - STEP_CHANCE);
    let outwards = |weight: &mut f64, factor: f64| {
        *weight *= factor;
        (*weight > NEGLIGIBLE).then_some(*weight)
    };
    let mut weights: Vec<f64> = (0..mode)
        .rev()
        .map(|gain| ratio(gain).recip())
        .scan(1.0, outwards)
        .collect();
    weights.reverse();
    weights.push(1.0);
    weights.extend((mode..rounds).map(ratio).scan(1.0, outwards));
    let sum: f64 = weights.iter().sum();
    weights.iter().map(|weight| weight / sum).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn chances(distances: &[usize], rounds_left: usize) -> Vec<f64> {
        let number = |odds| match odds {
            Odds::Certain => 1.0,
            Odds::Impossible => 0.0,
            Odds::Open(chance) => chance,
        };
        odds(distances, rounds_left).into_iter().map(number).collect()
    }

    #[test]
    fn two_cars_with_one_round_left() {
        let percent = |distances| {
            chances(distances, 1)
                .iter()
                .map(|chance| (chance * 100.0).round())
                .collect::<Vec<_>>()
        };
        assert_eq!(percent(&[3, 3]), [76.0, 76.0]);
        assert_eq!(percent(&[4, 3]), [100.0, 24.0]);
        assert_eq!(odds(&[5, 3], 1), [Odds::Certain, Odds::Impossible]);
    }

    #[test]
    fn the_longest_race_stays_sound() {
        let total: f64 = chances(&[0; 500], 10_000).iter().sum();
        assert!((1.0..1.1).contains(&total), "{total}");
    }

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(200))]

        #[test]
        fn equals_enumeration(distances in proptest::collection::vec(0..5usize, 1..=4), left in 0..=3usize) {
            let (cars, mut expected) = (distances.len(), vec![0.0; distances.len()]);
            for outcome in 0..1u32 << (cars * left) {
                let moved = outcome.count_ones() as i32;
                let chance = 0.6f64.powi(moved) * 0.4f64.powi((cars * left) as i32 - moved);
                let end = |car: usize| distances[car] + (outcome >> (car * left) & ((1 << left) - 1)).count_ones() as usize;
                (0..cars).filter(|&car| (0..cars).all(|rival| end(rival) <= end(car))).for_each(|car| expected[car] += chance);
            }
            for (found, expected) in chances(&distances, left).into_iter().zip(expected) {
                prop_assert!((found - expected).abs() < 1e-12, "{found} {expected}");
            }
        }
    }
}

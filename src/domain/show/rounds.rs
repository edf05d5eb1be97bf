//! Where the cars are during the ordinary rounds.

use super::scene::{CarView, Die, eased, within};
use crate::domain::racing::{Race, Runner, STEP_CHANCE, moves};

/// These three are fractions of a round. The dice fall one after another from `FIRST_FALL` to `ALL_FALLEN`, and a car
/// takes `SURGE` to move up after its die.
const FIRST_FALL: f64 = 0.03;
pub const ALL_FALLEN: f64 = 0.55;
const SURGE: f64 = 1.0 - ALL_FALLEN;
/// The furthest right that a car gets in the picture, which leaves some road ahead of it.
const FURTHEST: f64 = 0.96;

/// Returns the fraction of the round at which a car's die falls. It does not depend on any roll, and stepping by
/// irrational numbers spreads any number of cars evenly.
fn fall_time(car: usize, round: usize) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    const SILVER: f64 = 0.414_213_562_373_095;
    let turn = (car as f64 * GOLDEN + round as f64 * SILVER).fract();
    FIRST_FALL + turn * (ALL_FALLEN - FIRST_FALL)
}

/// Returns the cars at `progress` through `round`, which counts from 0. `before` has their distances at its start.
pub fn field(race: &Race, before: &[usize], round: usize, progress: f64) -> (Vec<CarView>, Vec<Runner>) {
    let rounds = race.setup().rounds().count();
    let mut cars = Vec::with_capacity(before.len());
    let mut runners = Vec::with_capacity(before.len());
    for (car, &distance) in before.iter().enumerate() {
        let mut view = CarView::at_rest(distance as f64, distance);
        let mut rolls_left = rounds - round;
        if progress >= fall_time(car, round) {
            let roll = race.roll(car, round);
            let reaction = within(progress, fall_time(car, round), SURGE);
            view.die = Die::Fallen(roll);
            view.reaction = (reaction < 1.0).then_some(reaction);
            rolls_left -= 1;
            if moves(roll) {
                view.distance += 1;
                view.position += eased(reaction);
            }
        } else if round > 0 {
            view.die = Die::Earlier(race.roll(car, round - 1));
        }
        runners.push(Runner {
            distance: view.distance,
            rolls_left,
        });
        cars.push(view);
    }
    fit_in_picture(&mut cars, rounds, round as f64 + progress);
    (cars, runners)
}

/// Returns each car's position in the picture at the end of the last round.
pub fn final_positions(distances: &[usize], rounds: usize) -> Vec<f64> {
    let mut cars: Vec<CarView> = distances
        .iter()
        .map(|&distance| CarView::at_rest(distance as f64, distance))
        .collect();
    fit_in_picture(&mut cars, rounds, rounds as f64);
    cars.iter().map(|car| car.position).collect()
}

/// Converts positions from steps to fractions of the picture's width. A short race fits whole, so the left edge is the
/// start. In a long one the picture follows the average car, and widens for any car that would leave it.
fn fit_in_picture(cars: &mut [CarView], rounds: usize, rounds_done: f64) {
    const DEVIATIONS: f64 = 6.0;
    /// Where in the picture the average car is kept.
    const CENTRE: f64 = 0.62;
    let deviation = (rounds as f64 * STEP_CHANCE * (1.0 - STEP_CHANCE)).sqrt();
    let width = (DEVIATIONS * deviation + 1.0).min(rounds as f64).max(2.0);
    let mut left = (rounds_done * STEP_CHANCE - CENTRE * width).max(0.0);
    let mut right = left + width;
    for car in cars.iter() {
        left = left.min(car.position);
        right = right.max(car.position);
    }
    for car in cars {
        car.position = FURTHEST * (car.position - left) / (right - left);
    }
}

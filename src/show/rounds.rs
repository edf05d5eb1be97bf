//! The field during the rounds.

use super::scene::{CarView, Die, eased, within};
use crate::domain::racing::{Race, Runner, STEP_CHANCE, moves};

/// In shares of a round: the dice fall one after another over this stretch, and each surge takes the rest.
const FIRST_FALL: f64 = 0.03;
pub const ALL_FALLEN: f64 = 0.55;
const SURGE: f64 = 1.0 - ALL_FALLEN;
/// The furthest that a car gets, which leaves some road ahead of it.
const FURTHEST: f64 = 0.96;

/// The moment in a round at which a car's die falls. It depends on no die, and spreads any number of cars evenly.
fn fall_time(car: usize, round: usize) -> f64 {
    const GOLDEN: f64 = 0.618_033_988_749_895;
    const SILVER: f64 = 0.414_213_562_373_095;
    let turn = (car as f64 * GOLDEN + round as f64 * SILVER).fract();
    FIRST_FALL + turn * (ALL_FALLEN - FIRST_FALL)
}

/// The cars part of the way through a round, which counts from 0. `before` has their distances at its start.
pub fn field(race: &Race, before: &[usize], round: usize, progress: f64) -> (Vec<CarView>, Vec<Runner>) {
    let rounds = race.entry().rounds.count();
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

/// Where the last round leaves the cars.
pub fn final_positions(distances: &[usize], rounds: usize) -> Vec<f64> {
    let mut cars: Vec<CarView> = distances
        .iter()
        .map(|&distance| CarView::at_rest(distance as f64, distance))
        .collect();
    fit_in_picture(&mut cars, rounds, rounds as f64);
    cars.iter().map(|car| car.position).collect()
}

/// Turns steps into places in the picture. A short race fits whole, so a lane is its distance from the start. In a long
/// one the picture moves along with the average car, and widens for a car that would leave it.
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

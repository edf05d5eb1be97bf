use std::rc::Rc;

use jiff::Timestamp;
use proptest::prelude::*;

use super::*;
use crate::domain::racing::{Dice, Name, Odds, Pick, RaceSetup, Rounds, Stake};
use crate::domain::seed::Seed;

const FRAME: f64 = 1.0 / 30.0;

fn names(cars: usize) -> Vec<Name> {
    (0..cars)
        .map(|car| Name::from_record(&car.to_string()).unwrap())
        .collect()
}

fn race(cars: usize, rounds: usize, stake: Option<(Pick, usize)>, seed: usize) -> Rc<Race> {
    let stake = stake.map(|(pick, count)| Stake {
        pick,
        count: if pick == Pick::Order { cars } else { count },
    });
    let setup = RaceSetup::seeded(
        names(cars),
        Rounds::try_from(rounds).unwrap(),
        Seed::parse(&seed.to_string()).unwrap(),
        stake,
    );
    Rc::new(Race::run(0, setup, Timestamp::UNIX_EPOCH))
}

fn film(race: &Rc<Race>) -> Vec<Scene> {
    let mut show = Show::new(Rc::clone(race));
    let mut scenes = vec![show.scene()];
    while !show.is_over() {
        show.advance(FRAME);
        scenes.push(show.scene());
    }
    scenes
}

fn seconds(race: Rc<Race>) -> f64 {
    let mut show = Show::new(race);
    show.advance(f64::MAX);
    show.scene().clock
}

fn dice(scene: &Scene) -> Vec<Die> {
    scene.cars.iter().map(|car| car.die).collect()
}

fn stakes() -> impl Strategy<Value = Option<(Pick, usize)>> {
    proptest::option::weighted(0.8, (proptest::sample::select(&Pick::ALL[..]), 1..=2usize))
}

/// Draws of two cars over one round often share their first dice, sudden death included.
#[test]
fn two_draws_with_the_same_dice_so_far_have_the_same_scenes_so_far() {
    let mut agreed_into_sudden_death = 0;
    for pick in Pick::ALL {
        let mut races: Vec<Rc<Race>> = (0..400).map(|seed| race(2, 1, Some((pick, 1)), seed)).collect();
        races.sort_by_key(|race| (race.roll(0, 0), race.roll(1, 0)));
        let films: Vec<Vec<Scene>> = races.iter().map(film).collect();
        for pair in films.windows(2) {
            for (ours, theirs) in pair[0]
                .iter()
                .zip(&pair[1])
                .take_while(|(ours, theirs)| dice(ours) == dice(theirs))
            {
                assert_eq!(ours, theirs);
                agreed_into_sudden_death += usize::from(ours.phase == Phase::PhotoFinish);
            }
        }
    }
    assert!(agreed_into_sudden_death > 1000, "{agreed_into_sudden_death}");
}

#[test]
fn later_rounds_of_sudden_death_change_nothing_before_they_fall() {
    let long_ones = (0..300).flat_map(|seed| Pick::ALL.map(|pick| race(6, 2, Some((pick, 1)), seed)));
    for whole in long_ones.filter(|race| race.sudden_death.len() >= 3).take(30) {
        // The same race, had its second round of sudden death gone the other way and been the last.
        let mut other = Race::clone(&whole);
        other.sudden_death.truncate(2);
        other.sudden_death[1]
            .iter_mut()
            .flat_map(|tie| &mut tie.rolls)
            .for_each(|(_, roll)| *roll = (*roll + 5) % 10);
        other.record.winners.reverse();
        let (ours, theirs) = (film(&whole), film(&Rc::new(other)));
        let shared = ours
            .iter()
            .zip(&theirs)
            .take_while(|(ours, theirs)| dice(ours) == dice(theirs))
            .count();
        assert!(ours[shared].phase == Phase::PhotoFinish && ours[..shared] == theirs[..shared]);
    }
}

#[test]
fn the_pace_keeps_its_bounds() {
    for seed in 0..200 {
        for pick in [Pick::First, Pick::Last] {
            let draw = seconds(race(8, 10, Some((pick, 1)), seed));
            assert!((15.0..=25.0).contains(&draw), "seed {seed}: {draw}");
        }
        let classroom = seconds(race(3, 5, None, seed));
        assert!((10.0..=15.0).contains(&classroom), "seed {seed}: {classroom}");
    }
    for (cars, rounds) in [(2, 1), (28, 10), (30, 14), (30, 100), (500, 1), (100, 10_000)] {
        for stake in [None, Some((Pick::Order, 0)), Some((Pick::Last, 1))] {
            assert!(
                seconds(race(cars, rounds, stake, 0)) <= 35.5,
                "{cars} {rounds} {stake:?}"
            );
        }
    }
}

fn with_rolls(cars: usize, rolls: Vec<u8>) -> Rc<Race> {
    let rounds = Rounds::try_from(rolls.len() / cars).unwrap();
    Rc::new(Race::run(
        0,
        RaceSetup::race(names(cars), rounds, Dice::Fixed(rolls)).unwrap(),
        Timestamp::UNIX_EPOCH,
    ))
}

#[test]
fn time_slows_while_the_ending_is_open_and_hurries_once_it_is_settled() {
    let frames_of = |race: Rc<Race>, wanted| {
        film(&race)
            .iter()
            .filter(|scene| matches!(scene.phase, Phase::Round { round, .. } if round == wanted))
            .count()
    };
    let (level, runaway) = (|| with_rolls(2, [9, 9].repeat(8)), || with_rolls(2, [9, 0].repeat(8)));
    assert!(frames_of(runaway(), 8) < frames_of(level(), 2) && frames_of(level(), 2) < frames_of(level(), 8));
}

#[test]
fn the_commentary_calls_a_lead_a_comeback_and_the_finish() {
    let mut calls: Vec<Call> = film(&with_rolls(2, vec![9, 0, 9, 0, 0, 9, 0, 9, 0, 9, 9, 9]))
        .into_iter()
        .map(|scene| scene.call)
        .collect();
    calls.dedup();
    let expected = [
        Call::Takes(End::Front, 0),
        Call::Comeback(1),
        Call::LineInSight,
        Call::Wins(vec![1]),
    ];
    assert!(expected.iter().all(|call| calls.contains(call)), "{calls:?}");
}

#[test]
fn surges_are_staggered() {
    let scenes = film(&with_rolls(8, vec![9; 8]));
    let mut starts: Vec<_> = (0..8)
        .map(|car| scenes.iter().position(|scene| scene.cars[car].distance == 1))
        .collect();
    starts.sort();
    starts.dedup();
    assert_eq!(starts.len(), 8);
}

proptest! {
    #![proptest_config(crate::domain::seeded_cases(60))]

    #[test]
    fn two_races_with_the_same_dice_so_far_have_the_same_scenes_so_far(
        ours in proptest::collection::vec(0..10u8, 24), theirs in proptest::collection::vec(0..10u8, 24), shared in 0..24usize,
    ) {
        let theirs = [&ours[..shared], &theirs[shared..]].concat();
        let (ours, theirs) = (film(&with_rolls(3, ours)), film(&with_rolls(3, theirs)));
        for (ours, theirs) in ours.iter().zip(&theirs).take_while(|(ours, theirs)| dice(ours) == dice(theirs)) {
            prop_assert_eq!(ours, theirs);
        }
    }

    #[test]
    fn every_car_crosses_in_the_order_of_the_result(cars in 3..30usize, rounds in 1..40usize, stake in stakes(), seed in 0..1000usize) {
        let race = race(cars, rounds, stake, seed);
        let scenes = film(&race);
        let last = scenes.last().unwrap();
        let crossed_at = |car: usize| scenes.iter().position(|scene| scene.cars[car].place.is_some()).unwrap();
        for pair in race.standings.windows(2) {
            let [(place, car), (next_place, next)] = [pair[0], pair[1]];
            let (ahead, behind) = (&last.cars[car], &last.cars[next]);
            prop_assert_eq!((ahead.place, behind.place), (Some(place), Some(next_place)));
            if place == next_place {
                prop_assert!(crossed_at(car) == crossed_at(next) && ahead.position == behind.position);
            } else {
                prop_assert!(crossed_at(car) <= crossed_at(next) && ahead.position > behind.position);
            }
        }
        let decided: Vec<usize> = (0..cars).filter(|&car| last.cars[car].mark == CarStatus::Decided).collect();
        let mut winners = race.record.winners.clone();
        winners.truncate(if race.setup().is_order() { 1 } else { cars });
        winners.sort();
        prop_assert_eq!(decided, winners);
    }

    #[test]
    fn the_picture_is_true_and_never_jumps(cars in 3..30usize, rounds in 1..14usize, stake in stakes(), seed in 0..1000usize) {
        let scenes = film(&race(cars, rounds, stake, seed));
        for pair in scenes.windows(2) {
            let (before, now) = (&pair[0], &pair[1]);
            prop_assert!(matches!(now.phase, Phase::Lights(_)) || now.travel > before.travel, "the road stood still: {:?}", now.phase);
            prop_assert!(before.finish_line.is_none() || now.finish_line < before.finish_line);
            prop_assert!(before.finish_line.is_some() || now.finish_line.is_none_or(|line| line > 1.0));
            for (earlier, car) in before.cars.iter().zip(&now.cars) {
                prop_assert!((0.0..=1.0).contains(&car.position) && (car.position - earlier.position).abs() < 0.15);
                prop_assert!(car.place.is_none() || !matches!(car.die, Die::Awaited | Die::Fallen(_)), "it crossed while tied");
                let is_resting = |car: &CarView| car.reaction.is_none();
                let mut behind = now.cars.iter().filter(|other| other.distance < car.distance);
                prop_assert!(!is_resting(car) || behind.all(|other| other.position < car.position));
            }
            if matches!(stake, Some((Pick::First | Pick::Last, 1))) {
                let chance = |car: &CarView| match car.odds.unwrap() { Odds::Certain => 1.0, Odds::Impossible => 0.0, Odds::Open(chance) => chance };
                prop_assert!((now.cars.iter().map(chance).sum::<f64>() - 1.0).abs() < 1e-9);
            }
        }
    }
}

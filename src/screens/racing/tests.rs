use std::time::Duration;

use super::form::{self, RaceForm};
use super::result::RaceResult;
use super::track::Track;
use crate::app::Event;
use crate::domain::show::{CarStatus, Phase};
use crate::screens::Start;
use crate::screens::testing::{Driver, menu};
use crate::store::{Location, Store};
use crate::text::Lang;
use crate::ui::Palette;
use crate::ui::testing::render;

#[test]
fn a_race_is_saved_first_and_can_be_paused_and_stepped() {
    let mut driver = menu();
    driver.keys("3pobi,woni⇥5⏎");
    let record = driver.store().races().records.remove(0).record;
    assert_eq!(
        driver.wait(1.0).keys(" ").wait(5.0).on::<Track>().scene.phase,
        Phase::Lights(2)
    );
    assert!(driver.app.activity().wake_in.is_none());
    assert_eq!(
        driver.keys("→→").wait(2.0).on::<Track>().scene.phase,
        Phase::Round { round: 2, done: 0.4 }
    );
    let cars = &driver.keys("→→→").wait(2.0).on::<Track>().scene.cars;
    assert_eq!(
        cars.iter().map(|car| car.distance).collect::<Vec<_>>(),
        record.distances
    );
    assert_eq!(driver.keys(" ++").wait(1.3).on::<RaceResult>().race.record, record);
    assert_eq!(driver.keys("r").on::<Track>().speed.times(), 4.0);
}

#[test]
fn a_race_takes_the_same_time_however_few_frames_are_drawn() {
    let mut driver = menu();
    driver.keys("3a,b⇥5⏎");
    driver.now.elapsed += Duration::from_secs(60);
    assert_eq!(driver.send(Event::Continued).on::<Track>().scene.clock, 0.0);
    driver.now.elapsed += Duration::from_secs(4);
    assert!((driver.send(Event::Tick).on::<Track>().scene.clock - 4.0).abs() < 1e-9);
}

#[test]
fn with_more_cars_than_lanes_the_deciding_ones_are_in_sight_and_the_rest_keep_their_lanes() {
    let mut driver = menu();
    let everyone: String = (0..30).map(|name| format!("n{name}\n")).collect();
    driver.keys("8").paste(&everyone).keys("→⏎");
    let look = |driver: &mut Driver| render(&mut driver.app, 40, 12, Palette::Full);
    look(&mut driver);
    let mut before: Vec<usize> = Vec::new();
    while let Some(track) = driver.screen::<Track>() {
        let lanes = driver.app.context.viewport.unwrap().visible;
        assert!(lanes < 30);
        let shown = track.cars_in(lanes);
        let marked: Vec<usize> = (0..30)
            .filter(|&car| track.scene.cars[car].mark != CarStatus::None)
            .collect();
        assert!(marked.len() > lanes || marked.iter().all(|car| shown.contains(car)));
        assert!(
            before
                .iter()
                .zip(&shown)
                .all(|(earlier, now)| earlier == now || !shown.contains(earlier))
        );
        before = shown;
        look(&mut driver);
        driver.wait(0.02);
    }
    let loser = driver.on::<RaceResult>().race.record.winners[0];
    assert!(before.contains(&loser));
}

#[test]
fn a_bad_form_keeps_its_text() {
    let mut driver = menu();
    driver.keys("3pobi,javaji⏎");
    assert!(matches!(driver.on::<RaceForm>().problem, Some(form::Problem::Names(_))));
    driver.keys("⌫⇥0⏎");
    let form = driver.on::<RaceForm>();
    assert!(matches!(form.problem, Some(form::Problem::Rounds(_))));
    assert_eq!((form.names.text(), form.rounds.text()), ("pobi,javaj", "0"));
}

#[test]
fn rolls_from_the_command_line_do_not_outlast_their_form() {
    let start = Start::RaceForm {
        names: None,
        rounds: None,
        rolls: crate::domain::racing::Dice::parse_rolls("1,2").ok(),
    };
    let mut driver = Driver::launch(Store::new(Location::Nowhere), start, Lang::English, &[]);
    assert_eq!(driver.keys("⎋3a,b,c⇥5⏎").on::<Track>().scene.cars.len(), 3);
}

#[test]
fn with_reduced_motion_only_the_cars_move() {
    let mut driver = menu();
    driver.keys("9↑↑→⎋3⏎").wait(3.0);
    let earlier = driver.on::<Track>().scene.clone();
    let later = &driver.wait(3.0).on::<Track>().scene;
    assert_eq!((later.travel, later.clock), (earlier.travel, earlier.clock));
    assert_ne!(later.cars, earlier.cars);
    assert_eq!(driver.keys("⏎").app.activity().wake_in, None);
}

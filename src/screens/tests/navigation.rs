use std::time::Duration;

use crate::app::{Effect, Event};
use crate::domain::baseball::Mark;
use crate::domain::solver::{Control, Search};
use crate::screens::baseball::play::Play;
use crate::screens::baseball::result::GameResult;
use crate::screens::draw::form::DrawForm;
use crate::screens::menu::Menu;
use crate::screens::racing::form::RaceForm;
use crate::screens::racing::result::RaceResult;
use crate::screens::racing::track::Track;
use crate::screens::records::Records;
use crate::screens::solver::clues::Solver;
use crate::screens::testing::{Driver, menu, with_secret};
use crate::text::Lang;

#[test]
fn escape_loses_nothing() {
    let mut driver = menu();
    driver.keys("1⇥77⇥12⎋3pobi⎋7123 1s⎋8jun⎋1");
    assert_eq!(
        (
            driver.on::<Play>().panel.entry.text(),
            driver.on::<Play>().game.memo.mark(7, None)
        ),
        ("12", Mark::Yes)
    );
    assert_eq!(driver.keys("3⏎4⎋1").on::<Play>().panel.entry.text(), "4");
    assert_eq!(driver.keys("⎋3").on::<RaceForm>().names.text(), "pobi");
    assert_eq!(driver.keys("⎋7").on::<Solver>().input.text(), "123 1s");
    assert_eq!(driver.keys("⎋8").on::<DrawForm>().input.field.text(), "jun");
}

#[test]
fn escape_does_not_skip_a_set_secret() {
    let mut driver = Driver::new(Lang::English, &["472", "815"]);
    assert_eq!(driver.keys("1123⏎⎋1472⏎y").on::<Play>().game.secret.to_string(), "815");
    assert_eq!(driver.games()[0].attempts(), 2);
}

#[test]
fn a_held_enter_stops_at_the_result() {
    let mut driver = with_secret("472");
    driver.keys("1472⏎").wait(0.5);
    for _ in 0..100 {
        driver.keys("⏎").wait(0.04).on::<GameResult>();
    }
    assert_eq!(driver.wait(0.3).keys("⏎").on::<Play>().game.attempts(), 0);
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut driver = menu();
    let task = driver.keys("7").app.activity().solver.unwrap();
    let answer = task.answer(&Search::new(task.rules, &Control::default()));
    assert_eq!(
        driver
            .keys("123 1s⏎")
            .send(Event::Answered(task, answer))
            .on::<Solver>()
            .advice,
        None
    );
}

#[test]
fn a_challenge_left_untouched_does_not_hide_the_game_under_way() {
    let mut driver = menu();
    let under_way = driver.keys("1123⏎⎋6↑↑⏎472⏎").games().remove(0);
    let Some(Effect::Share(message)) = driver.effects.pop() else {
        panic!()
    };
    assert!(
        driver
            .keys("⎋⎋")
            .paste(&message)
            .keys("⏎")
            .on::<Play>()
            .game
            .challenge()
            .is_some()
    );
    assert_eq!(driver.keys("⎋1").on::<Play>().game, under_way);
}

#[test]
fn escape_on_a_races_last_frame_does_not_stop_time() {
    let mut driver = menu();
    driver.keys("3a,b⇥1⏎");
    driver.now.elapsed += Duration::from_secs(60);
    driver.keys("⎋").on::<RaceForm>();
    assert!(driver.keys("⏎").wait(1.0).on::<Track>().scene.clock > 0.9);
}

#[test]
fn escape_goes_back_one_screen_at_a_time() {
    let mut driver = menu();
    driver.keys("3a,b⇥1⏎⏎r⏎y⏎").on::<RaceResult>();
    driver.keys("⎋").on::<RaceForm>();
    driver.keys("⎋2⇥⏎⏎y").on::<Track>();
    assert_eq!(driver.keys("⎋⎋").on::<Records>().rows(), 3);
    driver.keys("⎋⎋").on::<Menu>();
    assert!(driver.effects.is_empty());
}

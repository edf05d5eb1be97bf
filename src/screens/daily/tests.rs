use crate::screens::testing::later_in_folder;
use std::time::Duration;

use jiff::SignedDuration;

use crate::app::{Effect, Event};
use crate::screens::baseball::play::{Hint, Play};
use crate::screens::baseball::result::GameResult;
use crate::screens::daily::Daily;
use crate::screens::testing::{in_folder, last_shared, menu};

#[test]
fn a_daily_that_another_copy_finished_first_is_shown_as_a_repeat() {
    let mut driver = menu();
    let mut theirs = driver.keys("4⏎").on::<Play>().game.clone();
    theirs.id += 1;
    theirs.guess("123").unwrap();
    theirs.give_up();
    driver.store().stage(crate::store::Change::Game(theirs));
    assert!(!driver.win_after("").on::<GameResult>().game.is_scored());
    assert_eq!(driver.keys("n").on::<Daily>().dailies.streak.current, 0);
}

#[test]
fn a_finished_daily_opens_its_result_and_the_calendar_and_menu_move_on_at_midnight() {
    let mut driver = menu();
    assert!(
        driver
            .keys("4⏎")
            .win_after("")
            .keys("n⎋")
            .wait(0.1)
            .look()
            .contains("Puzzle due, streak 1")
    );
    assert!(driver.keys("4⇥⏎").on::<GameResult>().game.is_over());
    assert!(matches!(&driver.keys("⎋⇥s⎋").effects[..], [Effect::Share(text)] if text.ends_with("--daily 2026-12-25")));
    let until_midnight = Duration::from_hours(15) - Duration::from_millis(100);
    assert_eq!(driver.app.activity().wake_in, Some(until_midnight));
    driver.now.time += SignedDuration::from_hours(15);
    assert_eq!(driver.send(Event::Tick).on::<Daily>().selected.day(), 26);
    assert!(driver.keys("⎋").wait(0.1).look().contains("Both due, streak 1"));
}

#[test]
fn a_daily_played_across_midnight_is_scored_once() {
    let mut driver = menu();
    driver.keys("4⏎g123⏎⎋⎋");
    assert!(driver.keys("1").on::<Play>().game.daily_date().is_none());
    driver.now.time += SignedDuration::from_hours(16);
    driver.keys("⎋4←⏎").win_after("").keys("⎋");
    assert_eq!(driver.on::<Daily>().dailies.streak.current, 1);
    driver.keys("⇥r").win_after("");
    let scores: Vec<_> = driver
        .games()
        .iter()
        .map(|game| (game.attempts(), game.is_scored()))
        .collect();
    assert_eq!(scores, [(2, true), (1, false)]);
}

#[test]
fn again_after_the_daily_does_not_hide_the_game_under_way() {
    let mut driver = menu();
    let under_way = driver.keys("1123⏎").games().remove(0);
    driver.keys("⎋4⇥⏎").think().solve();
    assert_eq!(driver.keys("⎋⏎").win_after("").keys("y").on::<Play>().game, under_way);
    assert_eq!(driver.keys("⎋⎋1").on::<Play>().game, under_way);
}

#[test]
fn a_hint_before_the_first_guess_says_nothing_of_the_secret() {
    let mut driver = menu();
    let hint = &driver.keys("4⏎⇥0123456789⇥hy").on::<Play>().hint;
    assert!(matches!(hint, Some(Hint::Best { .. })), "{hint:?}");
}

#[test]
fn a_puzzle_is_timed_only_while_it_is_on_the_screen_and_over_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = in_folder(folder.path());
    assert!(!driver.keys("4⇥⏎").think().wait(42.5).look().contains("0:4"));
    driver.keys("⎋").wait(100.0);
    let mut driver = later_in_folder(folder.path());
    assert!(
        driver
            .keys("4⇥⏎")
            .wait(23.0)
            .solve()
            .look()
            .contains("Solved in 1:05 for 100 points")
    );
    assert!(last_shared(driver.keys("s")).contains("Solved in 1:05 for 100 points\n1-day streak\n"));

    // Friday and Saturday have the same level.
    driver.now.time += SignedDuration::from_hours(24);
    let screen = driver.keys("⎋⎋⎋4⇥⏎").think().solve().look();
    assert!(
        screen.contains("at this level is 1:05") && screen.contains("Your streak is 2 days"),
        "{screen}"
    );
}

#[test]
fn enter_leads_from_one_of_the_days_things_to_the_other() {
    let mut driver = menu();
    driver.keys("4⏎").win_after("").wait(1.0).keys("⏎").think().solve();
    assert!(driver.look().contains("Tomorrow's puzzle"));
    let mut driver = menu();
    driver.keys("4⇥⏎").think().solve().wait(1.0).keys("⏎").win_after("");
    assert!(driver.look().contains("Tomorrow's puzzle"));
}

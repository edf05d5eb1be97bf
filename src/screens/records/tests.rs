use crossterm::event::KeyCode;

use super::{Records, Tab};
use crate::app::Event;
use crate::screens::baseball::result::GameResult;
use crate::screens::testing::{Driver, menu, with_secret};
use crate::text::Lang;

#[test]
fn records_rate_games_in_the_background_once_and_filter_by_rules() {
    let mut driver = menu();
    driver.keys("9→⎋1").win_after("").keys("n9←⎋1");
    for game in 0..8 {
        driver
            .win_after(if game < 4 { "123⏎132⏎213⏎231⏎" } else { "" })
            .keys("y");
    }
    assert!(driver.keys("⎋2t").look().contains("Working out"));
    assert!(driver.think().look().contains("You are improving"));
    assert!(driver.keys("⎋⎋2t").app.activity().solver.is_none());
    driver.keys("⎋");
    assert_eq!(
        (driver.on::<Records>().rows(), driver.keys("→").on::<Records>().rows()),
        (8, 1)
    );
    assert_eq!(
        (
            driver.keys("⌦y").on::<Records>().rows(),
            driver.keys("u").on::<Records>().rows()
        ),
        (8, 1)
    );
}

#[test]
fn an_unfinished_game_is_not_reviewed() {
    let mut driver = menu();
    driver.keys("1123⏎⎋2⏎");
    assert!(!driver.on::<GameResult>().game.is_over() && driver.app.activity().solver.is_none());
    assert!(driver.keys("s").effects.is_empty());
}

#[test]
fn delete_takes_one_record_and_undo_brings_it_back_from_anywhere() {
    let mut driver = Driver::new(Lang::English, &["472", "815"]);
    let both = driver.keys("1472⏎y815⏎n3a,b⇥1⏎⎋⎋⎋2").games();
    assert_eq!(driver.keys("↓⌦y").games(), both[1..]);
    assert!(driver.look().contains("Game 1 is deleted"));
    assert!(driver.keys("⇥⌦y").store().races().records.is_empty());
    assert_eq!(driver.keys("⎋2u").on::<Records>().races.records.len(), 1);
    assert_eq!(driver.keys("uu").games(), both);
    assert_eq!(
        (driver.on::<Records>().tab, driver.on::<Records>().selected),
        (Tab::Games, 1)
    );
}

#[test]
fn erasing_everything_needs_its_word() {
    let mut driver = with_secret("472");
    assert_eq!(driver.keys("1472⏎n9↑⏎⏎y⏎").games().len(), 1);
    assert_eq!(driver.keys("⌫erase⎋⏎⏎").games().len(), 1);
    assert_eq!(driver.keys("Erase⏎").games().len(), 0);
}

#[test]
fn a_long_list_is_read_as_it_is_scrolled() {
    let mut driver = menu();
    driver.keys("1");
    for _ in 0..700 {
        driver.win_after("").keys("y");
    }
    assert!(driver.keys("⎋2").look().contains("1/700") && driver.on::<Records>().rows() < 700);
    driver.send(Event::Key(KeyCode::End.into()));
    assert!(
        driver.look().contains("700/700") && driver.look().contains("▸    1  Today"),
        "{}",
        driver.look()
    );
}

#[test]
fn backspace_and_delete_ask_before_they_delete() {
    let mut driver = with_secret("472");
    driver.keys("1472⏎n2");
    for key in ["⌫", "⌦"] {
        assert!(driver.keys(key).look().contains("Delete Game 1?"));
        assert_eq!(driver.keys("⌫⎋").games().len(), 1);
    }
    assert!(driver.keys("⌫⏎").games().is_empty());
}

//! Makes the README's pictures by playing the app: `cargo test readme_pictures -- --ignored`

use jiff::SignedDuration;
use std::fs;
use std::path::Path;

use super::*;
use crate::domain::baseball::{Rules, Score};
use crate::domain::show::Phase;
use crate::screens::Start;
use crate::screens::baseball::play::Play;
use crate::screens::racing::track::Track;
use crate::store::{Location, Store};
use crate::ui::picture::raster::rasterise;
use crate::ui::testing::render;
use crate::ui::{Palette, theme};

const FRAME_TIME: u16 = 6;

fn save(name: &str, bytes: &[u8]) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/pictures");
    fs::write(folder.join(name), bytes).unwrap();
}

fn screenshot(driver: &mut Driver, scale: usize) -> Image {
    let screen = rasterise(&render(&mut driver.app, 80, 24, Palette::Full), scale);
    screen.on_plate(screen.width + 16 * scale, screen.height + 16 * scale, theme::GROUND_INK)
}

fn record(driver: &mut Driver, seconds: f64, animation: &mut Animation) {
    for _ in 0..(seconds * 100.0) as u16 / FRAME_TIME {
        if driver.app.activity().solver.is_some() {
            driver.think();
        }
        animation.show(screenshot(driver, 1), FRAME_TIME);
        driver.wait(f64::from(FRAME_TIME) / 100.0);
    }
}

fn watch(race: &Rc<Race>, lang: Lang) -> Driver {
    Driver::launch(Store::new(Location::Nowhere), Start::Race(Rc::clone(race)), lang, &[])
}

fn wait_for(phase: Phase, driver: &mut Driver) {
    while driver.on::<Track>().scene.phase != phase {
        driver.wait(0.1);
    }
}

/// The wrong guesses of a player who always takes the lowest number that still fits.
fn fitting_guesses(driver: &Driver) -> Vec<String> {
    let secret = driver.on::<Play>().game.secret;
    let mut fitting = Rules::CLASSIC.codes();
    let mut guesses = Vec::new();
    while let Some(&guess) = fitting.first().filter(|&&guess| guess != secret) {
        fitting.retain(|&code| Score::of(guess, code) == Score::of(guess, secret));
        guesses.push(guess.to_string());
    }
    guesses
}

/// It ends in a new game.
fn play_a_fortnight(driver: &mut Driver) {
    driver.keys("1");
    for _ in 0..18 {
        let guesses: String = fitting_guesses(driver)
            .iter()
            .map(|guess| format!("{guess}⏎"))
            .collect();
        driver.win_after(&guesses).keys("y").now.time += SignedDuration::from_hours(17);
    }
}

#[test]
#[ignore = "it rewrites the files in assets/pictures"]
fn readme_pictures() {
    let coffee = held("pobi woni jun crong honux", 10, "s12", Some((Pick::Last, 1)), |draw| {
        draw.title = Name::from_record("Who buys coffee?");
    });
    let mut driver = watch(&coffee, Lang::English);
    let first = screenshot(&mut driver, 1);
    let mut demo = Animation::new(first.width, first.height);
    wait_for(Phase::PhotoFinish, &mut driver);
    while driver.screen::<Track>().is_some() {
        record(&mut driver, 0.1, &mut demo);
    }
    record(&mut driver, 2.5, &mut demo);

    let mut driver = Driver::new(Lang::English, &[]);
    play_a_fortnight(&mut driver);
    let secret = driver.on::<Play>().game.secret.to_string();
    let guesses = fitting_guesses(&driver);
    for guess in guesses.iter().chain([&secret]) {
        for (typed, key) in guess.chars().enumerate() {
            if *guess == secret && typed == 2 {
                save("baseball.png", &screenshot(&mut driver, 2).png());
            }
            record(driver.keys(&key.to_string()), 0.25, &mut demo);
        }
        record(driver.keys("⏎"), 1.2, &mut demo);
    }
    record(&mut driver, 3.5, &mut demo);
    record(driver.keys("⎋2"), 3.0, &mut demo);
    save("records.png", &screenshot(&mut driver, 2).png());
    save("demo.gif", &demo.finish());

    driver.keys("⎋3⏎").wait(5.5);
    save("racing.png", &screenshot(&mut driver, 2).png());

    save(
        "card.png",
        &card(&Subject::Race(coffee), Lang::English, &TimeZone::UTC).png(),
    );
}

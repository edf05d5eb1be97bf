//! Makes the README's pictures by playing the app: `cargo test readme_pictures -- --ignored`

use std::fs;
use std::path::Path;

use super::*;
use crate::domain::baseball::duel::Side;
use crate::domain::show::Phase;
use crate::screens::Start;
use crate::screens::duel::play::DuelPlay;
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
    driver.keys("6↓↓⏎472⏎");
    let secret = driver.on::<DuelPlay>().record.secrets[Side::Rival].unwrap().to_string();
    for guess in ["123", "456", "178", &secret] {
        if guess == secret {
            save("duel.png", &screenshot(&mut driver, 2).png());
        }
        for key in guess.chars() {
            record(driver.keys(&key.to_string()), 0.15, &mut demo);
        }
        record(driver.keys("⏎"), 2.4, &mut demo);
    }
    record(&mut driver, 2.5, &mut demo);
    record(driver.keys("←"), 3.0, &mut demo);
    record(driver.keys("↓↓↓↑→"), 3.5, &mut demo);
    save("coach.png", &screenshot(&mut driver, 2).png());
    save("demo.gif", &demo.finish());

    let class = held(CLASS, 10, "1", Some((Pick::Order, 30)), super::in_groups(5));
    save(
        "groups.png",
        &card(&Subject::Race(class), Lang::Korean, &TimeZone::UTC).png(),
    );
    save(
        "card.png",
        &card(&Subject::Race(coffee), Lang::English, &TimeZone::UTC).png(),
    );
}

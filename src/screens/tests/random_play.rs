//! Seeded random keys, clicks, pastes and resizes, from every scene.

use std::collections::BTreeSet;
use std::time::Duration;

use super::*;
use crate::app::Event;
use crate::app::keys::ListMove;
use crate::domain::seed::Chance;
use crate::domain::typed::is_directive;
use crate::screens::baseball::play::{Play, Purpose};
use crate::screens::duel::play::DuelPlay;
use crate::screens::racing::track::Track;
use crate::store::Record;

const STEPS: usize = 120;
const KEYS: &str = "0123456789 ,가😊\u{fe0f}\u{301}\u{202e}?+sgyhdepruncxkwi⏎⏎⏎⏎⎋⇥⇥⇤⌫⌦←←↑↑→→↓↓①②③④⑤⑥⑦⑧";
const PHRASES: [&str; 5] = ["123⏎", "713⏎", "a,b,c⏎", "④fe⏎", "1s⏎"];
const PASTES: [&str; 9] = [
    "a\nb\nc",
    "456",
    "1반\nname\tteam\n가\tFE\n가\t\n\tBE\n합계\t2",
    "a,b;c\r\u{1b}[2J\0\"",
    "x y / z",
    "\n,\n",
    "123 1s\n456 out",
    "missing.csv",
    concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/roster.xlsx"),
];
const SIZES: [(u16, u16); 7] = [(40, 12), (80, 24), (80, 24), (41, 30), (120, 13), (150, 40), (20, 5)];

/// Each record by its kind and identifier.
fn stored(driver: &mut Driver) -> BTreeSet<String> {
    let games = driver.games().into_iter().map(|game| format!("game {}", game.id));
    let duels = driver
        .store()
        .duels()
        .into_records()
        .into_iter()
        .map(|duel| format!("duel {}", duel.id));
    let races = driver
        .store()
        .races()
        .into_records()
        .into_iter()
        .map(|race| format!("race {}", race.id));
    let puzzles = driver
        .store()
        .puzzles()
        .into_records()
        .into_iter()
        .map(|puzzle| format!("puzzle {}", puzzle.id));
    games.chain(duels).chain(races).chain(puzzles).collect()
}

/// The game, duel or race on screen, which must be on record from now on.
fn in_play(driver: &Driver) -> Option<String> {
    let play = driver.screen::<Play>();
    let game = play.filter(|play| play.purpose == Purpose::ForTheRecord && !play.game.guesses.is_empty());
    let duel = driver
        .screen::<DuelPlay>()
        .map(|play| format!("duel {}", play.record.id));
    let race = driver
        .screen::<Track>()
        .map(|track| format!("race {}", track.race().record.id));
    game.map(|play| format!("game {}", play.game.id)).or(duel).or(race)
}

fn key_of(record: &Record) -> String {
    match record {
        Record::Game(game) => format!("game {}", game.record.id),
        Record::Duel(duel) => format!("duel {}", duel.record.id),
        Record::Puzzle(puzzle) => format!("puzzle {}", puzzle.record.id),
        Record::Race(race) => format!("race {}", race.record.id),
    }
}

fn take_a_step(driver: &mut Driver, chance: &mut Chance) {
    let (width, height) = SIZES[chance.below(SIZES.len())];
    let palette = [Palette::Full, Palette::None][chance.below(2)];
    // Now and then the input outruns the frames.
    if chance.below(4) > 0 {
        let screen = dump(&render(&mut driver.app, width, height, palette));
        assert!(!screen.replace('\n', "").contains(is_directive));
    }
    let mut areas = driver.app.screen.click_areas();
    areas.extend(driver.app.key_clicks().iter().map(|(area, _)| area));
    let targets: Vec<_> = areas.iter().map(|area| area.as_position()).collect();
    let keys: Vec<char> = KEYS.chars().collect();
    let pause = Duration::from_millis([0, 50, 600, 5000][chance.below(4)]);
    driver.now.elapsed += pause;
    driver.now.time += pause;
    match chance.below(12) {
        0 => driver.paste(PASTES[chance.below(PASTES.len())]),
        1 => driver.keys(PHRASES[chance.below(PHRASES.len())]),
        2 => driver.send(Event::Wheel([ListMove::Up, ListMove::Down][chance.below(2)])),
        3 if driver
            .app
            .activity()
            .solver
            .is_some_and(|task| task.rules.digits() == 3) =>
        {
            driver.think()
        }
        4..=6 if !targets.is_empty() => driver.send(Event::Click(targets[chance.below(targets.len())])),
        _ => driver.keys(&keys[chance.below(keys.len())].to_string()),
    };
}

fn play_from(scene: &str, driver: &mut Driver, seed: usize) {
    let mut chance = Chance::named(&[scene, &seed.to_string()]);
    let mut expected = stored(driver);
    for _ in 0..STEPS {
        take_a_step(driver, &mut chance);
        expected.extend(stored(driver).into_iter().chain(in_play(driver)));
    }
    let mut found = stored(driver);
    found.extend(driver.deleted().iter().map(key_of));
    assert!(
        found.is_superset(&expected),
        "{scene} {seed}: lost {:?}",
        &expected - &found
    );
}

/// Build with `RANDOM_PLAYS=50` to go further.
#[test]
fn random_play_neither_panics_nor_loses_a_record() {
    let plays = option_env!("RANDOM_PLAYS").map_or(1, |count| count.parse().unwrap());
    for seed in 0..plays {
        for (index, &(name, scene)) in scenes::all().iter().enumerate() {
            let lang = Lang::ALL[(seed + index) % 2];
            play_from(name, &mut scenes::stage(scene, lang, false), seed);
        }
    }
}

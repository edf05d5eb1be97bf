//! Seeded random keys, clicks, pastes and resizes, from every stop of the tour.

use std::collections::BTreeSet;
use std::time::Duration;

use super::tour;
use crate::app::keys::Step;
use crate::app::testing::Driver;
use crate::app::{Effect, Event};
use crate::domain::seed::Chance;
use crate::domain::typed::is_directive;
use crate::records::{Change, Edit, Record};
use crate::text::Lang;
use crate::ui::Palette;
use crate::ui::testing::{dump, render};

const STEPS: usize = 120;
const KEYS: &str = "0123456789 ,가😊\u{fe0f}\u{301}\u{202e}?+sgyhdeprun⏎⏎⏎⏎⎋⇥⇥⇤⌫⌦←←↑↑→→↓↓①②③④⑤⑥";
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
        .store
        .duels()
        .into_records()
        .into_iter()
        .map(|duel| format!("duel {}", duel.id));
    let races = driver
        .store
        .races()
        .into_records()
        .into_iter()
        .map(|race| format!("race {}", race.id));
    games.chain(duels).chain(races).collect()
}

fn key_of(record: &Record) -> String {
    match record {
        Record::Game(game) => format!("game {}", game.record.id),
        Record::Duel(duel) => format!("duel {}", duel.record.id),
        Record::Race(race) => format!("race {}", race.record.id),
    }
}

fn take_a_step(driver: &mut Driver, chance: &mut Chance) {
    let (width, height) = SIZES[chance.below(SIZES.len())];
    let palette = [Palette::Full, Palette::None][chance.below(2)];
    let (buffer, layout) = render(&driver.app, width, height, palette);
    assert!(!dump(&buffer).replace('\n', "").contains(is_directive));
    let targets: Vec<_> = layout.targets.iter().map(|(area, _)| area.as_position()).collect();
    // Now and then the input outruns the frames.
    if chance.below(4) > 0 {
        driver.app.laid_out(layout);
    }
    let keys: Vec<char> = KEYS.chars().collect();
    driver.now.elapsed += Duration::from_millis([0, 50, 600, 5000][chance.below(4)]);
    match chance.below(12) {
        0 => driver.paste(PASTES[chance.below(PASTES.len())]),
        1 => driver.keys(PHRASES[chance.below(PHRASES.len())]),
        2 => driver.send(Event::Wheel([Step::Up, Step::Down][chance.below(2)])),
        3 if driver.app.wants().solver.is_some_and(|task| task.rules.digits() == 3) => driver.think(),
        4..=6 if !targets.is_empty() => driver.send(Event::Click(targets[chance.below(targets.len())])),
        _ => driver.keys(&keys[chance.below(keys.len())].to_string()),
    };
}

fn play_from(stop: &str, driver: &mut Driver, seed: usize) {
    let mut chance = Chance::named(&[stop, &seed.to_string()]);
    let mut expected = stored(driver);
    driver.writes.clear();
    for _ in 0..STEPS {
        take_a_step(driver, &mut chance);
    }
    for write in &driver.writes {
        match write {
            Effect::Save(Change::Game(game)) if !game.guesses.is_empty() => {
                expected.insert(format!("game {}", game.id))
            }
            Effect::Save(Change::Duel(duel)) => expected.insert(format!("duel {}", duel.id)),
            Effect::Save(Change::Race(race)) => expected.insert(format!("race {}", race.id)),
            Effect::Edit(Edit::Restore(record)) => expected.insert(key_of(record)),
            Effect::Edit(Edit::Delete(record)) => expected.remove(&key_of(record)),
            _ => false,
        };
    }
    let found = stored(driver);
    assert!(
        found.is_superset(&expected),
        "{stop} {seed}: lost {:?}",
        &expected - &found
    );
}

/// Build with `RANDOM_PLAYS=50` to go further.
#[test]
fn random_play_neither_panics_nor_loses_a_record() {
    let plays = option_env!("RANDOM_PLAYS").map_or(1, |count| count.parse().unwrap());
    let mut stops = Vec::new();
    super::tour(Lang::English, false, |name, _| stops.push(name.to_owned()));
    for seed in 0..plays {
        for (index, stop) in stops.iter().enumerate() {
            tour::walk(Lang::ALL[(seed + index) % 2], false, |name, driver| {
                if name != stop {
                    return Some(());
                }
                play_from(stop, driver, seed);
                None
            });
        }
    }
}

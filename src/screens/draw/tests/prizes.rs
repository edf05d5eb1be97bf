//! Evenings of prizes, big fields and groups.

use std::collections::HashSet;

use crate::domain::racing::RaceRecord;
use crate::screens::draw::form::{DrawForm, Part};
use crate::screens::draw::prizes::PrizeSummary;
use crate::screens::menu::Menu;
use crate::screens::racing::result::RaceResult;
use crate::screens::racing::track::Track;
use crate::screens::testing::{Driver, in_folder, last_shared, later_in_folder, latest, menu};

fn numbered(count: usize) -> String {
    (0..count).map(|number| format!("n{number}\n")).collect()
}

fn all_winners(driver: &mut Driver) -> Vec<String> {
    let draws = driver.store().races().into_records();
    draws
        .iter()
        .flat_map(RaceRecord::winner_names)
        .map(str::to_owned)
        .collect()
}

#[test]
fn nobody_wins_twice_in_an_evening_that_goes_on_after_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    in_folder(folder.path()).keys("8a,b,c,d,e,f,g⏎⇥⇥⇥2⏎⏎⎋pmug⏎⏎⎋");
    let mut driver = later_in_folder(folder.path());
    driver.keys("pppen⏎⏎⎋e");
    assert_eq!(driver.on::<PrizeSummary>().prizes.drawn.len(), 3);
    assert_eq!(all_winners(&mut driver).iter().collect::<HashSet<_>>().len(), 6);
    assert_eq!(last_shared(driver.keys("s")).matches("\nhomestretch draw ").count(), 3);

    driver.keys("⎋xy⎋p").on::<Menu>();
}

#[test]
fn other_draws_ignore_an_open_evening() {
    let mut driver = menu();
    driver.keys("8a,b,c⏎⏎⏎p⎋⎋⏎");
    let other = latest(&mut driver).setup;
    assert_eq!((other.names.len(), other.circumstances.first_prize), (3, None));
}

#[test]
fn an_absent_winner_gives_way_to_the_next_in_the_order() {
    let start = |count| {
        let mut driver = menu();
        driver
            .keys("8")
            .paste(&numbered(12))
            .keys(&format!("⇥{count}⑦⇥seed⏎⏎⎋"));
        driver
    };
    let order = all_winners(&mut start(4));
    let mut driver = start(2);
    assert_eq!(all_winners(driver.keys("→→xy")), [order[0].clone(), order[2].clone()]);
    assert_eq!(all_winners(driver.keys("xy")), [order[0].clone(), order[3].clone()]);
    let shared = last_shared(driver.keys("s"));
    assert!(shared.contains(&format!("Passed over: {} (absent), {} (absent)", order[1], order[2])));
    assert!(shared.contains(&format!("--strike \"{},{}\"", order[1], order[2])));
    assert_eq!(
        driver
            .keys("⎋p")
            .on::<DrawForm>()
            .those_who(|part| part == Part::Races)
            .len(),
        8
    );
}

#[test]
fn a_stand_in_who_has_won_a_later_prize_is_passed_over() {
    let mut driver = menu();
    driver.keys("8a,b,c,d⏎⏎⏎p⇤2⏎⏎⎋e↑").wait(1.0).keys("⏎xy");
    let winners = all_winners(&mut driver);
    assert_eq!(winners.iter().collect::<HashSet<_>>().len(), 3);
    assert!(driver.keys("xy").look().contains("Nobody is left"));
    assert_eq!(all_winners(&mut driver), winners);
}

#[test]
fn typing_finds_a_name_in_a_long_list() {
    let mut driver = menu();
    driver.keys("8").paste(&numbered(620)).keys("⇤N512 ⏎");
    let names = latest(&mut driver).setup.names;
    assert!(names.len() == 619 && names.iter().all(|name| name.as_str() != "n512"));
}

#[test]
fn a_big_field_only_thins_and_its_winners_are_never_out() {
    let mut driver = menu();
    driver.keys("8").paste(&numbered(620)).keys("⇥10⏎");
    let winners = latest(&mut driver).winners;
    let (mut counts, mut in_lanes) = (vec![620], Vec::new());
    while let Some(track) = driver.screen::<Track>() {
        assert!(winners.iter().all(|&car| !track.scene.cars[car].is_out));
        counts.push(track.scene.still_in());
        in_lanes = track.cars_in(14);
        driver.wait(0.1);
    }
    counts.dedup();
    assert!(
        counts.is_sorted_by(|earlier, later| earlier > later) && counts.len() > 5,
        "{counts:?}"
    );
    assert_eq!(counts.last(), Some(&10));
    assert!(winners.iter().all(|car| in_lanes.contains(car)));
}

#[test]
fn winners_are_told_one_by_one() {
    let mut driver = menu();
    driver.keys("8").paste(&numbered(40)).keys("⇥3⏎⏎");
    let last = format!(". {}", all_winners(&mut driver)[2]);
    assert!(!driver.wait(2.0).look().contains(&last));
    assert!(driver.wait(2.0).look().contains(&last));
}

#[test]
fn groups_of_a_size_copy_as_a_table() {
    let mut driver = menu();
    driver
        .keys("8")
        .paste(&numbered(10).replace("n3", "=1+1"))
        .keys("←⇥4⏎⏎t");
    let rows: Vec<Vec<&str>> = last_shared(&driver)
        .lines()
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows[0], ["Group 1", "Group 2", "Group 3"]);
    assert_eq!((rows.len(), &rows[4][1..]), (5, &["", ""][..]));
    assert!(rows.concat().contains(&"'=1+1"));
}

#[test]
fn whoever_is_absent_from_a_later_prize_is_no_stand_in() {
    let mut driver = menu();
    driver.keys("8a,b,c⏎⏎⏎p⏎⏎xye↑").wait(1.0).keys("⏎xy");
    assert!(driver.look().contains("Nobody is left"));
}

#[test]
fn the_only_prize_of_an_evening_that_has_ended_cannot_be_drawn_again() {
    let mut driver = menu();
    driver.keys("8a,b,c⏎⏎⏎p⎋xy").wait(1.0).keys("⏎yd").on::<RaceResult>();
    assert_eq!(all_winners(&mut driver).len(), 1);
}

fn those_who(driver: &mut Driver, method: Part) -> String {
    let names = driver.on::<DrawForm>().those_who(|part| part == method);
    names.iter().map(ToString::to_string).collect()
}

#[test]
fn a_latecomer_is_on_the_list_of_every_prize_and_ticks_survive_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = in_folder(folder.path());
    assert_eq!(those_who(driver.keys("8a,b,c,late⏎⇥→→→ ⏎⏎p"), Part::IsAway), "late");
    driver.click("late").click("Names").keys("new⏎").click("new");
    let mut driver = later_in_folder(folder.path());
    assert_eq!(those_who(driver.keys("pp"), Part::IsAway), "new");
    let shown = those_who(&mut driver, Part::Races);
    let raced: String = latest(driver.keys("⏎"))
        .setup
        .names
        .iter()
        .map(ToString::to_string)
        .collect();
    assert!(raced == shown && raced.ends_with("late") && raced.len() == 6, "{raced}");
}

#[test]
fn a_winner_stays_on_the_form_and_cannot_be_typed_in_again() {
    let mut driver = menu();
    let winner = all_winners(driver.keys("8ann,bob,cyd,dee⏎⏎⏎p")).concat();
    assert_eq!(those_who(&mut driver, Part::HasWon), winner);
    let screen = driver.click("Names").keys(&winner.to_uppercase()).keys("⏎").look();
    assert!(screen.contains("has won a prize already") && screen.contains("3 of 4 taking part · 1 won already"));
}

#[test]
fn a_stand_in_is_passed_over_by_a_seal_that_was_made_before() {
    for word in ["tiger", "lion", "bear", "wolf"] {
        let mut driver = menu();
        driver.keys("8a,b,c⏎⏎⏎p").click("Sealed").keys("⏎⎋⎋⎋⏎xy⎋p⑧");
        let winners = all_winners(driver.keys(word).keys("⏎"));
        assert!(winners.len() == 2 && winners[0] != winners[1], "{winners:?}");
    }
}

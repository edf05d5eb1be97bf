//! Draws that a team holds again and again, and draws that are tried twice.

use std::path::Path;

use jiff::SignedDuration;

use crate::domain::racing::{Method, Try};
use crate::screens::draw::form::DrawForm;
use crate::screens::racing::result::RaceResult;
use crate::screens::racing::track::Track;
use crate::screens::testing::{Driver, in_folder, last_shared, later_in_folder, latest, menu};

/// A team that has drawn for coffee, and then for the stand-up's order at four times the speed.
fn with_two_usual_draws(folder: &Path) -> Driver {
    let mut driver = in_folder(folder);
    driver.keys("8a,b,c,d,e,f,g⏎④fe⏎").click("No repeats").click("For ");
    driver.keys("coffee⏎⏎⎋stand-up").click("order").keys("⏎++⏎⎋⎋");
    driver
}

#[test]
fn the_stand_up_is_two_keys_from_the_menu_and_over_in_ten_seconds() {
    let folder = tempfile::tempdir().unwrap();
    with_two_usual_draws(folder.path());
    let mut driver = later_in_folder(folder.path());
    let setup = driver.keys("a⏎").on::<Track>().race().setup().clone();
    assert!(setup.is_order() && setup.title().unwrap().as_str() == "stand-up");
    driver.wait(10.0).on::<RaceResult>();
}

#[test]
fn a_title_brings_its_setup_along() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = with_two_usual_draws(folder.path());
    let setup = |driver: &mut Driver| {
        let options = &driver.on::<DrawForm>().options;
        (options.method, options.no_repeats, options.speed.times())
    };
    let (coffee, stand_up) = ((Method::First, true, 1.0), (Method::Order, false, 4.0));
    assert_eq!(setup(driver.keys("b")), coffee);
    assert_eq!(setup(driver.keys("⎋a")), stand_up);
    assert_eq!(setup(driver.click("For ").keys("⌫⌫⌫⌫⌫⌫⌫⌫Coffee")), coffee);
}

#[test]
fn a_name_keeps_its_colours_whoever_else_races() {
    let livery_of_b = |names: &str, car| latest(menu().keys(&format!("8{names}⏎⏎"))).setup.livery(car);
    assert_eq!(livery_of_b("a,b", 1), livery_of_b("b,c,d", 0));
}

#[test]
fn leaving_the_race_shows_the_result_and_enter_starts_nothing() {
    let mut driver = menu();
    assert!(driver.keys("8a,b,c⏎⏎⎋").look().contains("The draw stands"));
    driver.wait(5.0).keys("⏎").on::<RaceResult>();
    assert_eq!(driver.store().races().records.len(), 1);
    driver.keys("⎋").on::<DrawForm>();
}

#[test]
fn a_repeat_on_the_same_day_says_which_try_it_is() {
    let mut driver = menu();
    let which = |driver: &mut Driver| {
        let Try { number, is_replay } = driver.on::<RaceResult>().race.record.which_try;
        (number, is_replay)
    };
    assert_eq!(
        which(driver.keys("8a,b,c⏎").click("More options").click("Seed").keys("x⏎⏎")),
        (1, false)
    );
    assert_eq!(which(driver.keys("y⏎")), (2, false));
    assert!(driver.look().contains("Try 2"));
    assert!(last_shared(driver.keys("s")).contains("\nTry 2 of the day\n"));
    assert_eq!(which(driver.keys("⎋⎋x⏎⏎")), (1, true));
    assert_eq!(which(driver.keys("y⏎")), (3, false));
    assert_eq!(which(driver.keys("⎋").click("For ").keys("tea⏎⏎")), (1, false));
    driver.now.time += SignedDuration::from_hours(24);
    assert_eq!(which(driver.keys("y⏎")), (1, false));
}

#[test]
fn a_pick_after_making_groups_is_no_second_try() {
    let mut driver = menu();
    driver
        .keys("8a,b,c,d⏎")
        .click("groups")
        .keys("⏎⏎⎋")
        .wait(1.0)
        .click("first")
        .keys("⏎⏎");
    assert_eq!(driver.store().races().records.len(), 2);
    assert_eq!(driver.on::<RaceResult>().race.record.which_try, Try::FIRST);
}

#[test]
fn deleting_the_first_try_does_not_make_the_second_the_first() {
    let mut driver = menu();
    driver.keys("8a,b,c⏎⏎⏎y⏎⎋⎋2⇥↓⌦y");
    let draws = driver.store().races().into_records();
    assert_eq!(draws.iter().map(|draw| draw.which_try.number).collect::<Vec<_>>(), [2]);
}

#[test]
fn a_usual_draw_opens_with_its_own_names_and_leaves_the_remembered_list_alone() {
    let mut driver = menu();
    let names = |driver: &mut Driver| -> String {
        let names = driver.on::<DrawForm>().list.roster.names();
        names.iter().map(ToString::to_string).collect()
    };
    driver
        .keys("8x,y,z⏎⇥→→ ")
        .click("For ")
        .keys("coffee⏎⏎⎋③")
        .click("Names")
        .keys("p,q⏎⎋");
    assert_eq!(names(driver.keys("a")), "xyz");
    assert_eq!(names(driver.keys("w⏎⎋a")), "xyzw");
    assert_eq!(names(driver.keys("⎋8")), "pq");
}

#[test]
fn groups_that_were_asked_for_by_size_are_recorded_so() {
    let record = latest(menu().keys("8a,b,c,d,e⏎⇥⇥←⇥2⏎"));
    let draw = record.setup.as_draw().unwrap();
    assert_eq!(
        (draw.method, draw.count.get(), record.setup.groups()),
        (Method::GroupSize, 2, Some(3))
    );
}

#[test]
fn an_order_is_copied_as_a_table() {
    let mut driver = menu();
    let names = latest(driver.keys("8a,b⏎⇥⇥→→⏎⏎t")).winner_names().join(" ");
    let (first, second) = names.split_once(' ').unwrap();
    assert_eq!(
        last_shared(&driver).lines().collect::<Vec<_>>(),
        [
            "The order\tName".to_owned(),
            format!("1\t{first}"),
            format!("2\t{second}")
        ]
    );
}

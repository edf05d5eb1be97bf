//! Sealed draws on the full screen.

use crossterm::event::KeyCode;
use jiff::SignedDuration;

use crate::app::Event;
use crate::domain::racing::{Name, Seal, SealState};
use crate::screens::draw::form::DrawForm;
use crate::screens::draw::sealed::Sealed;
use crate::screens::racing::result::RaceResult;
use crate::screens::racing::track::Track;
use crate::screens::testing::{Driver, in_folder, last_shared, later_in_folder, latest, menu};
use crate::store::Edit;

/// Seals a draw, and closes the popup that its seal is copied from.
fn seal(driver: &mut Driver) -> &mut Driver {
    driver.keys("8a,b,c,d⏎").click("Sealed").keys("⏎⎋")
}

fn states(driver: &mut Driver) -> Vec<SealState> {
    driver
        .store()
        .seals()
        .into_records()
        .iter()
        .map(|seal| seal.state)
        .collect()
}

#[test]
fn the_key_is_told_only_after_the_word_even_over_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = in_folder(folder.path());
    let draw = seal(&mut first).on::<Sealed>().draw.clone();
    let (seal, key) = (draw.seal(), draw.key.as_str());
    assert!(last_shared(&first).contains(&seal.to_string()) && !last_shared(&first).contains(key));
    assert!(last_shared(&first).contains("\nNames: a, b, c, d\n"));
    assert!(!first.look().contains(key));

    let mut driver = later_in_folder(folder.path());
    assert!(driver.keys("8⏎").look().contains("Type the word that was given"));
    assert!(driver.paste("a\u{200f}b").keys("⏎").look().contains("U+200F"));
    driver.keys("⌫⌫⌫");
    assert!(driver.keys("tiger⏎⏎").look().contains(key));
    assert_eq!(Seal::of_held(&latest(&mut driver).setup), Some(seal));
    assert_eq!(states(&mut driver), [SealState::Drawn]);
}

#[test]
fn an_abandoned_seal_stays_on_the_record_and_counts_as_a_try() {
    let mut driver = menu();
    seal(&mut driver).keys("③y").click("For ").keys("tea⏎⎋tiger⏎⏎");
    assert_eq!(driver.on::<RaceResult>().race.record.which_try.number, 2);
    assert_eq!(states(&mut driver), [SealState::Abandoned, SealState::Drawn]);
}

#[test]
fn a_waiting_seal_keeps_its_list_and_is_not_replaced() {
    let mut driver = menu();
    let sealed = seal(&mut driver).on::<Sealed>().draw.seal();
    driver.keys("⎋").click("Names").keys("e⏎⏎");
    assert_eq!(driver.on::<Sealed>().draw.seal(), sealed);
}

#[test]
fn each_prize_has_its_own_key_and_a_seal_over_those_who_race() {
    let mut driver = menu();
    seal(&mut driver).keys("tiger⏎⏎p⏎⎋");
    let second = driver.on::<Sealed>().draw.clone();
    assert_eq!(second.setup.names.len(), 3);
    assert_ne!(second.key, latest(&mut driver).setup.circumstances.sealed.unwrap().key);
    assert_eq!(Seal::of_held(&latest(driver.keys("lion⏎")).setup), Some(second.seal()));
}

#[test]
fn a_waiting_seal_follows_its_team_to_a_new_name() {
    let mut driver = menu();
    driver.keys("8a,b,c,d⏎④fe⏎").click("Sealed").keys("⏎⎋⎋");
    let [from, to] = ["fe", "be"].map(|name| Name::from_record(name).unwrap());
    driver.store().edit(&Edit::RenameTeam { from, to: to.clone() }).unwrap();
    assert_eq!(
        driver.store().waiting_seal(None).unwrap().setup.circumstances.team,
        Some(to)
    );
}

#[test]
fn two_copies_cannot_both_draw_one_seal() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = in_folder(folder.path());
    seal(&mut first);
    later_in_folder(folder.path()).keys("8tiger⏎").on::<Track>();
    assert!(first.keys("lion⏎").look().contains("in another window"));
    assert_eq!(first.store().races().records.len(), 1);
}

#[test]
fn a_seal_is_on_the_disk_before_it_is_shown_and_only_one_waits() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = in_folder(folder.path());
    first.keys("8a,b,c,d⏎").click("Sealed");
    let mut second = later_in_folder(folder.path());
    second.keys("8").click("Sealed");
    // The loop saves only after it has drawn the frame.
    first.app.update(Event::Key(KeyCode::Enter.into()), first.now);
    let shown = first.on::<Sealed>().draw.seal();
    assert_eq!(
        in_folder(folder.path()).store().waiting_seal(None).unwrap().seal(),
        shown
    );
    assert_eq!(second.keys("⏎").on::<Sealed>().draw.seal(), shown);
    assert_eq!(states(&mut second), [SealState::Waiting]);
}

#[test]
fn a_seal_that_cannot_be_saved_is_never_shown() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("homestretch.db"), "garbage".repeat(999)).unwrap();
    let mut driver = in_folder(folder.path());
    driver.keys("8a,b,c,d⏎").click("Sealed").keys("⏎").on::<DrawForm>();
    assert!(driver.look().contains("nothing was done") && driver.effects.is_empty());
}

#[test]
fn a_seal_that_waits_or_was_abandoned_today_is_a_try_however_old_it_is() {
    for keys in ["⎋", "③y"] {
        let mut driver = menu();
        seal(&mut driver).now.time += SignedDuration::from_hours(48);
        driver.keys(keys).click("Sealed").keys("⏎");
        assert_eq!(latest(&mut driver).which_try.number, 2, "{keys}");
    }
}

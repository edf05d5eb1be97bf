use crate::app::{Effect, Event, Picture};
use crate::domain::show::Subject;
use crate::screens::racing::result::RaceResult;
use crate::screens::testing::Driver;
use crate::text::Lang;

fn cards(driver: &mut Driver) -> Vec<Subject> {
    let card = |effect| match effect {
        Effect::MakeCard(subject) => Some(subject),
        _ => None,
    };
    driver.effects.drain(..).filter_map(card).collect()
}

#[test]
fn each_result_that_has_a_card_asks_for_it_with_one_key() {
    let kinds = |driver: &mut Driver| cards(driver.keys("i")).iter().map(Subject::keyword).collect::<Vec<_>>();
    let fresh = || Driver::new(Lang::English, &["713"]);
    assert_eq!(kinds(fresh().keys("3a,b⇥2⏎⏎")), ["race"]);
    assert_eq!(kinds(fresh().keys("8a,b,c⏎⏎⏎")), ["draw"]);
    assert_eq!(kinds(fresh().keys("8a,b,c⏎⏎⏎⎋⎋2⇥⏎⏎")), ["draw"]);
    assert_eq!(kinds(fresh().keys("8a,b,c⏎⏎⏎pmug⏎⏎e")), ["prizes"]);
    assert_eq!(kinds(fresh().keys("4⏎").win_after("")), ["daily"]);
    assert_eq!(kinds(fresh().keys("4⏎").win_after("").keys("⎋⎋2⏎")), ["daily"]);
    assert_eq!(kinds(fresh().keys("4⇥⏎").think()), ["puzzle"]);
    assert_eq!(kinds(fresh().keys("4⇥⏎").think().solve()), ["puzzle"]);
    assert!(kinds(fresh().keys("1713⏎")).is_empty());
}

#[test]
fn a_picture_is_named_after_its_content_and_never_its_title() {
    let mut driver = Driver::new(Lang::English, &[]);
    let subject = cards(driver.keys("8a,b,c⏎").click("For ").keys("../../etc⏎⏎i")).remove(0);
    assert!(driver.look().contains("../../etc"));
    driver.send(Event::Pictured(Picture {
        subject,
        ending: "png",
        bytes: b"abc".into(),
        is_on_clipboard: true,
    }));
    let saved = "Saved as homestretch-draw-2026-12-25-ba7816.png";
    assert!(
        driver
            .look()
            .contains("Copied to the clipboard, and saved as homestretch-draw")
    );
    assert_eq!(driver.effects, [Effect::PrintOnExit(saved.to_owned())]);
}

#[test]
fn a_film_shows_its_progress_until_it_is_given_up() {
    let mut driver = Driver::new(Lang::English, &[]);
    driver.keys("8a,b,c⏎⏎⏎g").send(Event::Filming(42));
    assert!(driver.look().contains("42%") && driver.app.film_wanted().is_some());
    assert!(driver.keys("⎋").app.film_wanted().is_none());
    driver.on::<RaceResult>();
}

use crate::ui::Palette;
use crate::ui::testing::dump;
use crate::ui::testing::render;
use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use crate::app::controls::guess_entry::Refusal;
use crate::app::keys::{ListMove, Trigger};
use crate::app::{Effect, Event};
use crate::domain::baseball::{CodeError, Mark, Outcome};
use crate::screens::baseball::play::Play;
use crate::screens::baseball::result::GameResult;
use crate::screens::daily::Daily;
use crate::screens::draw::form as draw_form;
use crate::screens::draw::form::DrawForm;
use crate::screens::duel::form::{DuelForm, Row};
use crate::screens::duel::secret::HideSecret;
use crate::screens::menu::{Entry, Menu};
use crate::screens::racing::form::RaceForm;
use crate::screens::records::{Records, Tab};
use crate::screens::testing::{Driver, menu, with_secret};
use crate::text::Lang;

#[test]
fn keys_mean_the_same_however_they_arrive() {
    assert_eq!(menu().keys("ㅂ").effects, [Effect::Quit]);
    assert_eq!(menu().keys("ㅓㅓㅏ").on::<Menu>().selected, Entry::Daily);
    assert_eq!(menu().keys("3ㅂ?").on::<RaceForm>().names.text(), "ㅂ?");

    let release = KeyEvent::new_with_kind(KeyCode::Char('q'), KeyModifiers::NONE, KeyEventKind::Release);
    assert!(menu().send(Event::Key(release)).effects.is_empty());
}

#[test]
fn a_paste_is_never_a_shortcut() {
    assert!(menu().paste("q").paste("0").effects.is_empty());
    let mut driver = menu();
    driver.keys("1123⏎").paste("g\r");
    let play = driver.on::<Play>();
    assert_eq!(
        (play.game.outcome, play.panel.entry.refusal),
        (Outcome::Unfinished, Some(Refusal::Code(CodeError::NotADigit('g'))))
    );
}

fn press(driver: &mut Driver, modifiers: KeyModifiers, code: KeyCode) {
    driver.send(Event::Key(KeyEvent::new(code, modifiers)));
}

#[test]
fn a_key_with_alt_is_no_shortcut_and_no_text() {
    let mut driver = menu();
    for (start, screen) in [("", "Quit"), ("1123⏎g", "Give up"), ("n⎋3a", "Cars")] {
        let before = driver.keys(start).look();
        for code in [
            KeyCode::Char('q'),
            KeyCode::Char('2'),
            KeyCode::Char('y'),
            KeyCode::Enter,
        ] {
            press(&mut driver, KeyModifiers::ALT, code);
        }
        assert!(
            before.contains(screen) && driver.look() == before && driver.effects.is_empty(),
            "{before}"
        );
    }
}

#[test]
fn a_field_is_edited_by_word() {
    let (alt, control) = (KeyModifiers::ALT, KeyModifiers::CONTROL);
    let ways = [
        (
            alt,
            [
                KeyCode::Char('b'),
                KeyCode::Char('f'),
                KeyCode::Char('d'),
                KeyCode::Backspace,
            ],
        ),
        (
            alt,
            [KeyCode::Left, KeyCode::Right, KeyCode::Delete, KeyCode::Backspace],
        ),
        (
            control,
            [KeyCode::Left, KeyCode::Right, KeyCode::Delete, KeyCode::Backspace],
        ),
    ];
    for (modifiers, [left, right, delete, backspace]) in ways {
        let mut driver = menu();
        driver.keys("3one two three four");
        for code in [left, left, left, right, delete] {
            press(&mut driver, modifiers, code);
        }
        assert_eq!(driver.on::<RaceForm>().names.halves(), ("one two ", "four"));
        press(&mut driver, modifiers, backspace);
        assert_eq!(driver.on::<RaceForm>().names.text(), "one four");
    }
}

#[test]
fn clicks_reach_menu_items_hints_tabs_and_rows() {
    let mut driver = Driver::new(Lang::English, &["472", "815"]);
    driver.click("Find the").keys("472").click("Guess   Tab");
    driver
        .wait(1.0)
        .click("Again")
        .keys("815⏎")
        .click("Back")
        .click("Records");
    assert_eq!(driver.click("1  Today").on::<Records>().selected, 1);
    assert_eq!(
        driver.click("1  Today").on::<GameResult>().game.secret.to_string(),
        "472"
    );
    assert_eq!(driver.click("Esc").click("Races").on::<Records>().tab, Tab::Races);
}

#[test]
fn clicks_reach_fields_tick_boxes_choices_days_and_memo_cells() {
    let mut driver = menu();
    driver.keys("3").click("Rounds").keys("6");
    assert_eq!(driver.on::<RaceForm>().rounds.text(), "6");

    driver
        .keys("⎋8ann, bob, cy")
        .click("More options")
        .click("Seed")
        .keys("x")
        .click("bob")
        .click("last");
    let form = driver.on::<DrawForm>();
    assert_eq!(
        (
            form.list.roster.present().len(),
            form.options.seed.text(),
            <&str>::from(form.options.method)
        ),
        (2, "x", "last")
    );
    assert_eq!(form.focus, draw_form::Focus::Option(draw_form::OptionRow::Pick));

    assert_eq!(driver.keys("⎋4").click("17").on::<Daily>().selected.day(), 17);
    assert_eq!(driver.click("26").on::<Daily>().selected.day(), 17);
    driver.click("▸17").click("7  8  9").click("7  8  9").keys("12");
    assert_eq!(
        (
            driver.on::<Play>().game.memo.mark(7, None),
            driver.on::<Play>().panel.entry.text()
        ),
        (Mark::Yes, "12")
    );
}

#[test]
fn a_popup_hides_what_is_beneath_it_from_clicks() {
    let mut driver = with_secret("472");
    driver.keys("1123⏎g").click("7  8  9");
    assert_eq!(driver.on::<Play>().game.memo.mark(7, None), Mark::Unknown);
    assert_eq!(driver.click("Yes").games()[0].outcome, Outcome::GaveUp);
}

#[test]
fn the_wheel_scrolls_from_what_was_drawn_and_stops_at_the_ends() {
    let mut driver = with_secret("472");
    let guesses: String = crate::domain::baseball::Rules::CLASSIC.codes()[..30]
        .iter()
        .map(|code| format!("{code}⏎"))
        .collect();
    let first_in_sight = |driver: &mut Driver| {
        let screen = driver.look();
        (1..=30).find(|row| screen.contains(&format!(" {row}  1 "))).unwrap()
    };
    let at_the_end = first_in_sight(driver.keys("1").keys(&guesses));
    driver
        .send(Event::Wheel(ListMove::Down))
        .send(Event::Wheel(ListMove::Up));
    assert_eq!(first_in_sight(&mut driver), at_the_end - 1);
}

#[test]
fn the_mouse_is_released_for_shared_text_and_by_a_setting() {
    let mut driver = with_secret("472");
    assert!(!driver.keys("1472⏎s").app.wants_mouse());
    assert!(driver.keys("⎋").app.wants_mouse());
    assert!(!driver.keys("n9").click("Mouse").click("Mouse").app.wants_mouse());
}

#[test]
fn every_action_has_a_key_that_is_no_letter() {
    for keys in [
        "",
        "1",
        "1⇥",
        "1g",
        "1472⏎",
        "1472⏎⎋2",
        "3",
        "3a⇥1⏎",
        "3a⇥1⏎⏎",
        "4",
        "6",
        "6⏎",
        "6⏎d",
        "6⏎dgy",
        "7",
        "8a,b,c⏎⇥",
        "8a,b,c⏎⏎⏎",
        "9",
        "?",
    ] {
        let hints = with_secret("472").keys(keys).app.hints();
        for triggers in hints.iter().flat_map(|hint| &hint.triggers) {
            let is_letter = |key: &Trigger| matches!(key, Trigger::Key(KeyCode::Char('a'..='z')));
            assert!(!triggers.iter().all(is_letter), "{triggers:?} after {keys}");
        }
    }
}

#[test]
fn the_second_half_of_a_double_click_does_not_act_on_the_next_screen() {
    let mut driver = menu();
    let row = driver.look().lines().position(|line| line.contains("Duel")).unwrap();
    let on_duel = || Event::Click((60, row as u16).into());
    driver.send(on_duel()).look();
    assert_eq!(driver.send(on_duel()).on::<DuelForm>().selected, Row::ALL[0]);
    driver.wait(0.5).click("▸ Rookie").on::<HideSecret>();
}

#[test]
fn typing_replaces_a_default_and_any_other_key_keeps_it_for_editing() {
    let rounds = |keys| {
        menu()
            .keys("3a,b⇥5⏎⎋⎋⇥")
            .keys(keys)
            .on::<RaceForm>()
            .rounds
            .text()
            .to_owned()
    };
    assert_eq!([rounds(""), rounds("72"), rounds("→2")], ["5", "72", "52"]);

    let mut driver = menu();
    let form = driver.keys("8a,b,c,d,e,f,g,h⏎⇥⇥←⇥7").on::<DrawForm>();
    assert_eq!(form.options.count().unwrap().text(), "7");
    let form = driver.keys("⑦3").on::<DrawForm>();
    assert_eq!(form.options.rounds.text(), "3");
}

#[test]
fn the_way_to_more_options_can_be_clicked_in_the_smallest_window() {
    let mut driver = menu();
    let screen = dump(&render(&mut driver.keys("8a,b⏎").app, 40, 12, Palette::Full));
    let row = screen.lines().position(|line| line.contains("F7")).unwrap();
    driver.send(Event::Click((35, row as u16).into()));
    assert!(driver.on::<DrawForm>().options.shows_more);
}

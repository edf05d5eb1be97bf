use super::*;

#[test]
fn keys_mean_the_same_however_they_arrive() {
    assert_eq!(menu().keys("ㅂ").effects, [Effect::Quit]);
    assert_eq!(menu().keys("ㅓㅓㅏ").on::<Menu>().selected, 1);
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
    driver.click("Find the secret").keys("472").click("Guess   Tab");
    driver
        .wait(1.0)
        .click("Again")
        .keys("815⏎")
        .click("Back")
        .click("Records");
    assert_eq!(driver.click("472").on::<Records>().selected, 1);
    assert_eq!(driver.click("472").on::<GameResult>().game.secret.to_string(), "472");
    assert_eq!(driver.click("Esc").click("Races").on::<Records>().tab, Tab::Races);
}

#[test]
fn clicks_reach_fields_tick_boxes_choices_days_and_memo_cells() {
    let mut driver = menu();
    driver.keys("3").click("Rounds").keys("7");
    assert_eq!(driver.on::<RaceForm>().rounds.text(), "7");

    driver
        .keys("⎋6ann, bob, cy")
        .click("Seed")
        .keys("x")
        .click("bob")
        .click("last");
    let form = driver.on::<DrawForm>();
    assert_eq!(
        (
            form.list.roster.present().len(),
            form.options.seed.text(),
            form.options.wanted.keyword()
        ),
        (2, "x", "last")
    );
    assert_eq!(form.focus, draw_form::Focus::Option(draw_form::OptionRow::Pick));

    assert_eq!(driver.keys("⎋4").click("17").on::<Daily>().selected.day(), 17);
    assert_eq!(driver.click("26").on::<Daily>().selected.day(), 17);
    driver.click("17").click("7  8").click("7  8").keys("12");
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
    driver.keys("1123⏎g").click("7  8");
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
    let is_in_sight = |driver: &mut Driver, row: usize| driver.look().contains(&format!(" {row}  1   "));
    assert!(!is_in_sight(driver.keys("1").keys(&guesses), 11));
    assert!(is_in_sight(
        driver
            .send(Event::Wheel(ListMove::Down))
            .send(Event::Wheel(ListMove::Up)),
        11
    ));
}

#[test]
fn the_mouse_is_released_for_shared_text_and_by_a_setting() {
    let mut driver = with_secret("472");
    assert!(!driver.keys("1472⏎s").app.wants_mouse());
    assert!(driver.keys("⎋").app.wants_mouse());
    assert!(!driver.keys("n8").click("Mouse").click("Mouse").app.wants_mouse());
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
        "3a⏎1⏎",
        "3a⏎1⏎⏎",
        "4",
        "5",
        "6a,b,c⏎⇥",
        "6a,b,c⏎⏎⏎",
        "7",
        "7⏎",
        "7⏎d",
        "7⏎dgy",
        "8",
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
    let row = driver.look().lines().position(|line| line.contains("Daily")).unwrap();
    let on_daily = || Event::Click((24, row as u16).into());
    driver.send(on_daily()).look();
    assert_eq!(driver.send(on_daily()).on::<Daily>().selected.day(), 25);
    assert_ne!(driver.wait(0.5).send(on_daily()).on::<Daily>().selected.day(), 25);
}

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use jiff::SignedDuration;

use super::controls::guess_entry::Refusal;
use super::keys::{Step, Trigger};
use super::screens::baseball::play::Hint;
use super::screens::racing::{draw_form, form};
use super::screens::records::Tab;
use super::testing::{Driver, on};
use super::*;
use crate::domain::baseball::deduction::Fact;
use crate::domain::baseball::{CodeError, Mark as Note, Nudge, Outcome};
use crate::domain::solver::{Control, Search};
use crate::show::{CarStatus, Phase};
use crate::text::Lang;

fn menu() -> Driver {
    Driver::new(Lang::English, &[])
}

fn with_secret(secret: &str) -> Driver {
    Driver::new(Lang::English, &[secret])
}

#[test]
fn a_refused_guess_costs_no_attempt_and_stays_editable() {
    let mut driver = with_secret("472");
    driver.keys("1122⏎");
    assert_eq!(
        on!(driver, Play).entry.refusal,
        Some(Refusal::Code(CodeError::Repeated(2)))
    );
    let entry = &on!(driver.keys("⌫34"), Play).entry;
    assert_eq!((entry.text(), entry.refusal), ("123", Some(Refusal::Full)));
    assert!(driver.games().is_empty());
    driver.keys("⌫⌫⌫４７２⏎");
    assert_eq!(
        (on!(driver, GameResult).game.attempts(), driver.games()[0].outcome),
        (1, Outcome::Won)
    );
}

#[test]
fn escape_loses_nothing() {
    let mut driver = menu();
    driver.keys("1⇥77⇥12⎋3pobi⎋5123 1s⎋6jun⎋1");
    assert_eq!(
        (
            on!(driver, Play).entry.text(),
            on!(driver, Play).game.memo.mark(7, None)
        ),
        ("12", Note::Yes)
    );
    assert_eq!(on!(driver.keys("3⏎4⎋1"), Play).entry.text(), "4");
    assert_eq!(on!(driver.keys("⎋3"), RaceForm).names.text(), "pobi");
    assert_eq!(on!(driver.keys("⎋5"), Solver).input.text(), "123 1s");
    assert_eq!(on!(driver.keys("⎋6"), DrawForm).names.text(), "jun");
}

#[test]
fn escape_does_not_skip_a_set_secret() {
    let mut driver = Driver::new(Lang::English, &["472", "815"]);
    assert_eq!(on!(driver.keys("1123⏎⎋1472⏎y"), Play).game.secret.to_string(), "815");
    assert_eq!(driver.games()[0].attempts(), 2);
}

#[test]
fn a_daily_that_another_copy_finished_first_is_shown_as_a_repeat() {
    let mut driver = menu();
    let mut theirs = on!(driver.keys("4⏎"), Play).game.clone();
    theirs.id += 1;
    theirs.guess("123").unwrap();
    theirs.give_up();
    driver.store.stage(crate::records::Change::Game(theirs));
    assert!(!on!(driver.win_after(""), GameResult).game.is_scored());
    assert_eq!(on!(driver.keys("n4"), Daily).dailies.streak.current, 0);
}

#[test]
fn giving_up_asks_first() {
    let mut driver = with_secret("472");
    assert_eq!(driver.keys("1123⏎gn").games()[0].outcome, Outcome::Unfinished);
    assert_eq!(driver.keys("③⏎").games()[0].outcome, Outcome::GaveUp);
}

#[test]
fn a_held_enter_stops_at_the_result() {
    let mut driver = with_secret("472");
    driver.keys("1472⏎").wait(0.5);
    for _ in 0..100 {
        on!(driver.keys("⏎").wait(0.04), GameResult);
    }
    assert_eq!(on!(driver.wait(0.3).keys("⏎"), Play).game.attempts(), 0);
}

#[test]
fn hints_ask_first_and_climb_from_the_memo_to_the_best_guess() {
    let mut driver = with_secret("713");
    assert_eq!(driver.keys("1456⏎⇥7⇥hn").games()[0].hints, 0);
    assert_eq!(
        on!(driver.keys("hy"), Play).hint,
        Some(Hint::Nudge(Nudge::WrongMark(Fact::Out(7))))
    );
    assert!(driver.look().contains("not scored"));
    let Some(Hint::Nudge(Nudge::Deduction(step))) = &on!(driver.keys("⇥7⇥h"), Play).hint else {
        panic!()
    };
    assert!(step.clues == [0] && step.facts.has(Fact::Out(4)) && driver.look().contains("▸ 1"));
    let Some(Hint::Best {
        codes: 180,
        advice: Some(advice),
        ..
    }) = on!(driver.keys("h").think().keys("h"), Play).hint
    else {
        panic!()
    };
    assert_eq!((advice.proven, driver.games()[0].hints), (true, 3));
    assert!(matches!(
        on!(driver.keys("⇥456⇥789⏎⇥⇥h"), Play).hint,
        Some(Hint::Nudge(Nudge::Deduction(_)))
    ));
}

#[test]
fn a_guess_already_played_is_refused_and_its_lamps_light_in_turn() {
    let mut driver = with_secret("472");
    let dark: Vec<usize> = [0.0, 0.18, 0.16, 0.16]
        .map(|seconds| {
            on!(
                driver.keys(if seconds == 0.0 { "1427⏎" } else { "" }).wait(seconds),
                Play
            )
            .lamps
            .dark()
        })
        .into();
    assert_eq!((dark, driver.app.wants().wake_in), (vec![3, 2, 1, 0], None));
    let play = on!(driver.keys("427⏎"), Play);
    assert_eq!(
        (play.entry.refusal, play.game.attempts()),
        (Some(Refusal::AlreadyPlayed(1)), 1)
    );
}

#[test]
fn a_turn_opens_and_can_be_practised_without_a_record() {
    let mut driver = with_secret("713");
    let games = driver.keys("1123⏎145⏎671⏎216⏎713⏎").think().games();
    let turn = on!(driver.keys("→"), TurnReview);
    assert_eq!(
        (turn.turn, turn.codes.len(), &turn.review.turns[3].contradicts[..]),
        (3, 1, &[0][..])
    );
    let play = on!(driver.keys("←←p"), Play);
    assert!(play.game.clues() == games[0].clues()[..1] && play.game.secret != games[0].secret);
    assert_eq!(on!(driver.win_after("").think().keys("→⎋⏎"), Play).game.attempts(), 1);
    assert_eq!(on!(driver.keys("⎋"), GameResult).game, games[0]);
    assert_eq!(driver.games(), games);
}

#[test]
fn a_game_given_up_gets_no_praise() {
    let screen = with_secret("713").keys("1102⏎gy").think().look();
    assert!(
        screen.contains("were left when the game stopped") && !screen.contains("perfect"),
        "{screen}"
    );
}

#[test]
fn records_rate_games_in_the_background_once_and_filter_by_rules() {
    let mut driver = menu();
    driver.keys("8→⎋1").win_after("").keys("n8←⎋1");
    for game in 0..8 {
        driver
            .win_after(if game < 4 { "123⏎132⏎213⏎231⏎" } else { "" })
            .keys("y");
    }
    assert!(driver.keys("⎋2").look().contains("Working out"));
    assert!(driver.think().think().look().contains("You are improving"));
    assert!(driver.keys("⎋2").think().app.wants().solver.is_none());
    assert_eq!(
        (on!(driver, Records).rows(), on!(driver.keys("→"), Records).rows()),
        (8, 1)
    );
    assert_eq!(
        (
            on!(driver.keys("⌦"), Records).rows(),
            on!(driver.keys("u"), Records).rows()
        ),
        (8, 1)
    );
}

#[test]
fn a_finished_daily_opens_its_result_and_the_calendar_and_menu_move_on_at_midnight() {
    let mut driver = menu();
    assert!(
        driver
            .keys("4⏎")
            .win_after("")
            .keys("n")
            .wait(0.1)
            .look()
            .contains("Won in 1 · streak 1")
    );
    assert!(on!(driver.keys("4⏎"), GameResult).game.is_over());
    assert!(matches!(&driver.keys("⎋s⎋").effects[..], [Effect::Share(text)] if text.ends_with("--daily 2026-12-25")));
    assert_eq!(driver.app.wants().wake_in, Some(Duration::from_hours(15)));
    driver.now.time += SignedDuration::from_hours(15);
    assert_eq!(on!(driver.send(Event::Tick), Daily).selected.day(), 26);
    assert!(driver.keys("⎋").wait(0.1).look().contains("Not yet · streak 1"));
}

#[test]
fn the_solver_takes_its_length_from_the_clues_and_keeps_them() {
    let mut driver = menu();
    let clues = on!(driver.keys("51234 1A2B⏎5678 1스⏎"), Solver).clues.clone();
    let restored = screens::baseball::solver::Solver::restore(&driver.store.settings()).unwrap();
    assert!(clues.len() == 2 && restored.clues == clues && restored.rules.digits() == 4 && !restored.steps.is_empty());
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut driver = menu();
    let task = driver.keys("5").app.wants().solver.unwrap();
    let answer = task.answer(&Search::new(task.rules, &Control::default()));
    assert_eq!(
        on!(driver.keys("123 1s⏎").send(Event::Answered(task, answer)), Solver).advice,
        None
    );
}

#[test]
fn an_unfinished_game_is_not_reviewed() {
    let mut driver = menu();
    driver.keys("1123⏎⎋2⏎");
    assert!(!on!(driver, GameResult).game.is_over() && driver.app.wants().solver.is_none());
    assert!(driver.keys("s").effects.is_empty());
}

#[test]
fn keys_mean_the_same_however_they_arrive() {
    assert_eq!(menu().keys("ㅂ").effects, [Effect::Quit]);
    assert_eq!(on!(menu().keys("ㅓㅓㅏ"), Menu).selected, 1);
    assert_eq!(on!(menu().keys("3ㅂ?"), RaceForm).names.text(), "ㅂ?");

    let release = KeyEvent::new_with_kind(KeyCode::Char('q'), KeyModifiers::NONE, KeyEventKind::Release);
    assert!(menu().send(Event::Key(release)).effects.is_empty());
}

#[test]
fn a_paste_is_never_a_shortcut() {
    assert!(menu().paste("q").paste("0").effects.is_empty());
    let mut driver = menu();
    driver.keys("1123⏎").paste("g\r");
    let play = on!(driver, Play);
    assert_eq!(
        (play.game.outcome, play.entry.refusal),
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
        assert_eq!(on!(driver, RaceForm).names.halves(), ("one two ", "four"));
        press(&mut driver, modifiers, backspace);
        assert_eq!(on!(driver, RaceForm).names.text(), "one four");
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
        .click("Menu")
        .click("Records");
    assert_eq!(on!(driver.click("472"), Records).selected, 1);
    assert_eq!(on!(driver.click("472"), GameResult).game.secret.to_string(), "472");
    assert_eq!(on!(driver.click("Esc").click("Races"), Records).tab, Tab::Races);
}

#[test]
fn clicks_reach_fields_tick_boxes_choices_days_and_memo_cells() {
    let mut driver = menu();
    driver.keys("3").click("Rounds").keys("7");
    assert_eq!(on!(driver, RaceForm).rounds.text(), "7");

    driver
        .keys("⎋6ann, bob, cy")
        .click("Seed")
        .keys("x")
        .click("bob")
        .click("last");
    let form = on!(driver, DrawForm);
    assert_eq!(
        (
            form.roster.present().len(),
            form.options.seed.text(),
            form.options.wanted.keyword()
        ),
        (2, "x", "last")
    );
    assert_eq!(form.focus, draw_form::Focus::Pick);

    assert_eq!(on!(driver.keys("⎋4").click("17"), Daily).selected.day(), 17);
    assert_eq!(on!(driver.click("26"), Daily).selected.day(), 17);
    driver.click("17").click("7  8").click("7  8").keys("12");
    assert_eq!(
        (
            on!(driver, Play).game.memo.mark(7, None),
            on!(driver, Play).entry.text()
        ),
        (Note::Yes, "12")
    );
}

#[test]
fn a_popup_hides_what_is_beneath_it_from_clicks() {
    let mut driver = with_secret("472");
    driver.keys("1123⏎g").click("7  8");
    assert_eq!(on!(driver, Play).game.memo.mark(7, None), Note::Unknown);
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
        driver.send(Event::Wheel(Step::Down)).send(Event::Wheel(Step::Up)),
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
fn settings_apply_to_the_next_game() {
    let mut driver = menu();
    driver.keys("1123⏎⎋8→↓←↓→⎋1");
    let rules = on!(driver, Play).game.rules;
    assert_eq!(
        (rules.digits(), rules.zero().keyword(), driver.app.context.lang),
        (4, "anywhere", Lang::Korean)
    );
    assert_eq!(driver.games()[0].outcome, Outcome::Unfinished);
}

#[test]
fn a_race_is_saved_first_and_can_be_paused_and_stepped() {
    let mut driver = menu();
    driver.keys("3pobi,woni⏎5⏎");
    let record = driver.store.races().records.remove(0).record;
    assert_eq!(
        on!(driver.wait(1.0).keys(" ").wait(5.0), Track).scene.phase,
        Phase::Lights(2)
    );
    assert!(driver.app.wants().wake_in.is_none());
    assert_eq!(
        on!(driver.keys("→→").wait(2.0), Track).scene.phase,
        Phase::Round { round: 2, done: 0.4 }
    );
    let cars = &on!(driver.keys("→→→").wait(2.0), Track).scene.cars;
    assert_eq!(
        cars.iter().map(|car| car.distance).collect::<Vec<_>>(),
        record.distances
    );
    assert_eq!(on!(driver.keys(" ++").wait(1.3), RaceResult).race.record, record);
    assert_eq!(on!(driver.keys("r"), Track).speed(), 4.0);
}

#[test]
fn a_race_takes_the_same_time_however_few_frames_are_drawn() {
    let mut driver = menu();
    driver.keys("3a,b⏎5⏎");
    driver.now.elapsed += Duration::from_secs(60);
    assert_eq!(on!(driver.send(Event::Continued), Track).scene.clock, 0.0);
    driver.now.elapsed += Duration::from_secs(4);
    assert!((on!(driver.send(Event::Tick), Track).scene.clock - 4.0).abs() < 1e-9);
}

#[test]
fn with_more_cars_than_lanes_the_deciding_ones_are_in_sight_and_the_rest_keep_their_lanes() {
    let mut driver = menu();
    let everyone: String = (0..200).map(|name| format!("n{name}\n")).collect();
    driver.keys("6").paste(&everyone).keys("→⏎");
    let mut before: Vec<usize> = Vec::new();
    while let Screen::Track(track) = &driver.app.screen {
        let lanes = driver.app.context.viewport.map_or(36, |viewport| viewport.visible);
        let shown = track.cars_in(lanes);
        let marked: Vec<usize> = (0..200)
            .filter(|&car| track.scene.cars[car].mark != CarStatus::None)
            .collect();
        assert!(marked.len() > lanes || marked.iter().all(|car| shown.contains(car)));
        assert!(
            before
                .iter()
                .zip(&shown)
                .all(|(earlier, now)| earlier == now || !shown.contains(earlier))
        );
        before = shown;
        driver.look();
        driver.wait(0.02);
    }
    let loser = on!(driver, RaceResult).race.record.winners[0];
    assert!(before.contains(&loser));
}

#[test]
fn a_bad_form_keeps_its_text() {
    let mut driver = menu();
    driver.keys("3pobi,javaji⏎");
    assert!(matches!(on!(driver, RaceForm).problem, Some(form::Problem::Names(_))));
    driver.keys("⌫⏎0⏎");
    let form = on!(driver, RaceForm);
    assert!(matches!(form.problem, Some(form::Problem::Rounds(_))));
    assert_eq!((form.names.text(), form.rounds.text()), ("pobi,javaj", "0"));
}

#[test]
fn the_solver_guesses_a_number_and_names_a_wrong_clue() {
    let mut driver = menu();
    driver.keys("5").think().keys("11⏎145 b⏎");
    assert_eq!(on!(driver, Solver).input.text(), "145 b");
    driver.keys("←1⏎671 2s⏎216 1s⏎");
    assert_eq!(on!(driver, Solver).suspects, [2, 3]);
    driver.keys("↑↑⏎⌫⌫⌫⌫2b⏎");
    assert_eq!(format!("{:?}", on!(driver, Solver).candidates), "[713]");
    assert_eq!(on!(driver.keys("↑⌦"), Solver).clues.len(), 3);
}

#[test]
fn a_daily_played_across_midnight_is_scored_once() {
    let mut driver = menu();
    driver.keys("4⏎g123⏎⎋");
    assert!(on!(driver.keys("1"), Play).game.daily_date().is_none());
    driver.now.time += SignedDuration::from_hours(16);
    driver.keys("⎋4←⏎").win_after("").keys("⎋4");
    assert_eq!(on!(driver, Daily).dailies.streak.current, 1);
    driver.keys("←r").win_after("");
    let scores: Vec<_> = driver
        .games()
        .iter()
        .map(|game| (game.attempts(), game.is_scored()))
        .collect();
    assert_eq!(scores, [(2, true), (1, false)]);
}

#[test]
fn a_shared_game_has_no_spoiler() {
    let mut driver = menu();
    driver.keys("1").win_after("123⏎").keys("s");
    let (game, [Effect::Share(text)]) = (driver.games().remove(0), &driver.effects[..]) else {
        panic!()
    };
    let challenge = crate::domain::baseball::Challenge::parse(text).unwrap();
    assert_eq!((challenge.secret, challenge.to_beat), (game.secret, Some(2)));
    assert!(game.guesses.iter().all(|guess| !text.contains(&guess.to_string())));
}

#[test]
fn shared_strikes_are_yellow_and_balls_green_as_on_screen() {
    let mut driver = with_secret("472");
    let [Effect::Share(text)] = &driver.keys("1427⏎472⏎s").effects[..] else {
        panic!()
    };
    assert!(text.contains("🟡🟢🟢 1S 2B\n🟡🟡🟡 3S\n"), "{text}");
}

#[test]
fn delete_takes_one_record_and_undo_brings_it_back_from_anywhere() {
    let mut driver = Driver::new(Lang::English, &["472", "815"]);
    let both = driver.keys("1472⏎y815⏎n3a,b⏎1⏎⎋⎋2").games();
    assert_eq!(driver.keys("↓⌦").games(), both[1..]);
    assert!(driver.look().contains("Game 1 is deleted"));
    assert!(driver.keys("⇥⌦").store.races().records.is_empty());
    assert_eq!(on!(driver.keys("⎋2u"), Records).races.records.len(), 1);
    assert_eq!(driver.keys("uu").games(), both);
    assert_eq!(
        (on!(driver, Records).tab, on!(driver, Records).selected),
        (Tab::Games, 1)
    );
}

#[test]
fn erasing_everything_needs_its_word() {
    let mut driver = with_secret("472");
    assert_eq!(driver.keys("1472⏎n8↑⏎⏎y⏎").games().len(), 1);
    assert_eq!(driver.keys("⌫erase⎋⏎⏎").games().len(), 1);
    assert_eq!(driver.keys("Erase⏎").games().len(), 0);
}

#[test]
fn a_long_list_is_read_as_it_is_scrolled() {
    let mut driver = menu();
    driver.keys("1");
    for _ in 0..700 {
        driver.win_after("").keys("y");
    }
    assert!(driver.keys("⎋2").look().contains("1/700") && on!(driver, Records).rows() < 700);
    driver.send(Event::Key(KeyCode::End.into()));
    assert!(
        driver.look().contains("700/700") && driver.look().contains("▸ 1  12-25"),
        "{}",
        driver.look()
    );
}

#[test]
fn the_second_half_of_a_double_click_does_not_act_on_the_next_screen() {
    let mut driver = menu();
    let row = driver.look().lines().position(|line| line.contains("Daily")).unwrap();
    let on_daily = || Event::Click((24, row as u16).into());
    driver.send(on_daily()).look();
    assert_eq!(on!(driver.send(on_daily()), Daily).selected.day(), 25);
    assert_ne!(on!(driver.wait(0.5).send(on_daily()), Daily).selected.day(), 25);
}

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use jiff::SignedDuration;

use super::baseball::{Hint, Status};
use super::testing::Driver;
use super::track::Phase;
use super::*;
use crate::domain::baseball::{CodeError, DigitMark, Outcome};
use crate::domain::solver::{Control, Search};
use crate::text::Lang;

macro_rules! on {
    ($driver:expr, $screen:ident) => {
        match &$driver.app.screen {
            Screen::$screen(screen) => screen,
            _ => panic!("not on {}", stringify!($screen)),
        }
    };
}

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
    assert_eq!(on!(driver, Baseball).status, Status::Refused(CodeError::Repeated(2)));
    driver.keys("⌫34⏎");
    assert_eq!(
        on!(driver, Baseball).status,
        Status::Refused(CodeError::Length { expected: 3, found: 4 })
    );
    assert!(driver.games().is_empty());
    driver.keys("４７２⏎");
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
            on!(driver, Baseball).entry.as_str(),
            on!(driver, Baseball).game.memo.mark(7)
        ),
        ("12", DigitMark::In)
    );
    assert_eq!(on!(driver.keys("3⏎4⎋1"), Baseball).entry, "4");
    assert_eq!(on!(driver.keys("⎋3"), RaceForm).names.text(), "pobi");
    assert_eq!(on!(driver.keys("⎋5"), Solver).input.text(), "123 1s");
    assert_eq!(on!(driver.keys("⎋6"), DrawForm).names.text(), "jun");
}

#[test]
fn escape_does_not_skip_a_set_secret() {
    let mut driver = Driver::new(Lang::English, &["472", "815"]);
    assert_eq!(
        on!(driver.keys("1123⏎⎋1472⏎y"), Baseball).game.secret.to_string(),
        "815"
    );
    assert_eq!(driver.games()[0].attempts(), 2);
}

#[test]
fn a_daily_that_another_copy_finished_first_is_shown_as_a_repeat() {
    let mut driver = menu();
    let mut theirs = on!(driver.keys("4⏎"), Baseball).game.clone();
    theirs.id += 1;
    theirs.guess("123").unwrap();
    theirs.give_up();
    driver.store.stage(crate::domain::records::Change::Game(theirs));
    assert!(!on!(driver.win_after(""), GameResult).game.is_scored());
    assert_eq!(on!(driver.keys("n4"), Daily).streak.current, 0);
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
    assert_eq!(on!(driver.wait(0.3).keys("⏎"), Baseball).game.attempts(), 0);
}

#[test]
fn hints_give_the_count_then_the_guess_and_are_recorded() {
    let mut driver = with_secret("713");
    assert_eq!(on!(driver.keys("1123⏎h"), Baseball).hint, Some(Hint::Count(40)));
    let Some(Hint::Best(40, advice)) = on!(driver.keys("h").think().keys("h"), Baseball).hint else {
        panic!()
    };
    assert_eq!((advice.total, advice.proven, driver.games()[0].hints), (137, true, 2));
}

#[test]
fn a_stale_answer_is_dropped() {
    let mut driver = menu();
    let question = driver.keys("5").app.question().unwrap();
    let answer = question.answer(&Search::new(question.rules, &Control::default()));
    assert_eq!(
        on!(driver.keys("123 1s⏎").send(Event::Answered(question, answer)), Solver).advice,
        None
    );
}

#[test]
fn an_unfinished_game_is_not_reviewed() {
    let mut driver = menu();
    driver.keys("1123⏎⎋2⏎");
    assert!(!on!(driver, GameResult).game.is_over() && driver.app.question().is_none());
    assert!(driver.keys("s").effects.is_empty());
}

#[test]
fn keys_mean_the_same_however_they_arrive() {
    assert_eq!(menu().keys("ㅂ").effects, [Effect::Quit]);
    assert_eq!(on!(menu().keys("ㅓㅓㅏ"), Menu).selected, 1);
    assert_eq!(on!(menu().keys("3ㅂ?"), RaceForm).names.text(), "ㅂ?");
    assert!(menu().paste("q").paste("0").keys("1").paste("g\r").effects.is_empty());

    let release = KeyEvent::new_with_kind(KeyCode::Char('q'), KeyModifiers::NONE, KeyEventKind::Release);
    assert!(menu().send(Event::Key(release)).effects.is_empty());
    on!(
        menu()
            .keys("1")
            .send(Event::Key(KeyEvent::new(KeyCode::Char('2'), KeyModifiers::ALT))),
        Records
    );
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
        "?",
    ] {
        let bindings = with_secret("472").keys(keys).app.bindings();
        let bound: Vec<_> = bindings.iter().flat_map(|binding| binding.keys).collect();
        for (_, action) in &bound {
            let is_letter = |key: &KeyCode| key.as_char().is_some_and(char::is_alphabetic);
            assert!(
                bound.iter().any(|(key, other)| other == action && !is_letter(key)),
                "{action:?} after {keys}"
            );
        }
    }
}

#[test]
fn settings_apply_to_the_next_game() {
    let mut driver = menu();
    driver.keys("1123⏎⎋7→↓←↓→⎋1");
    let rules = on!(driver, Baseball).game.rules;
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
    let record = driver.store.races().remove(0).record;
    assert_eq!(
        on!(driver.wait(1.0).keys(" ").wait(5.0), Track).phase(),
        Phase::Countdown(2)
    );
    assert!(!driver.app.is_moving());
    assert_eq!(
        on!(driver.keys("→→").wait(2.0), Track).phase(),
        Phase::Round { round: 1, glide: 1.0 }
    );
    assert_eq!(on!(driver.keys("→→→").wait(2.0), Track).distances, record.distances);
    assert_eq!(on!(driver.keys(" ++").wait(0.3), RaceResult).race.record, record);
}

#[test]
fn no_race_runs_much_over_twenty_seconds() {
    on!(menu().keys("3a,b⏎10000⏎").wait(20.0), RaceResult);
    let everyone: String = (0..500).map(|name| format!("{name}\n")).collect();
    on!(menu().keys("6").paste(&everyone).keys("←⇥00⏎").wait(21.0), RaceResult);
}

#[test]
fn a_bad_form_keeps_its_text() {
    let mut driver = menu();
    driver.keys("3pobi,javaji⏎");
    assert!(matches!(
        on!(driver, RaceForm).problem,
        Some(race_form::Problem::Names(_))
    ));
    driver.keys("⌫⏎0⏎");
    let form = on!(driver, RaceForm);
    assert!(matches!(form.problem, Some(race_form::Problem::Rounds(_))));
    assert_eq!((form.names.text(), form.rounds.text()), ("pobi,javaj", "0"));
}

#[test]
fn a_draw_leaves_out_absentees_and_those_just_picked() {
    let mut driver = menu();
    driver.keys("6").paste("이름\r가\r나\r다\r라\r").keys("→↑ ⏎⏎s");
    let first = driver.store.races().remove(0).record;
    let loser = first.winner_names()[0];
    assert_eq!(
        first.entry.names.iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["나", "다", "라"]
    );
    assert!(matches!(&driver.effects[..], [Effect::Share(text)] if text.contains(&format!("Picked: {loser}\n"))));

    let second = driver.keys("d").store.races().remove(1).record;
    assert!(second.entry.names.len() == 2 && second.entry.names.iter().all(|name| name.as_str() != loser));
    assert_eq!(second.entry.stake(), first.entry.stake());
}

#[test]
fn a_pasted_list_can_be_undone_and_a_bad_one_changes_nothing() {
    let mut driver = menu();
    driver.keys("6a, b⏎").paste("c\nd\ne").paste("x\nx");
    assert_eq!(
        (
            on!(driver, DrawForm).roster.members.len(),
            on!(driver, DrawForm).names.text()
        ),
        (3, "x, x")
    );
    assert_eq!(on!(driver.keys("②"), DrawForm).roster.written(), "a\nb");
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
    assert!(on!(driver.keys("1"), Baseball).game.daily_date().is_none());
    driver.now.time += SignedDuration::from_hours(16);
    driver.keys("⎋4←⏎").win_after("").keys("⎋4");
    assert_eq!(on!(driver, Daily).streak.current, 1);
    driver.keys("←⏎").win_after("");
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
    assert!(text.ends_with(&format!(
        "homestretch baseball --digits 3 --zero not-first --seed {}",
        game.seed().unwrap()
    )));
    assert!(game.guesses.iter().all(|guess| !text.contains(&guess.to_string())));

    let mut driver = with_secret("472");
    assert!(matches!(&driver.keys("1472⏎s").effects[..], [Effect::Share(text)] if !text.contains("homestretch ")));
}

#[test]
fn shared_strikes_are_yellow_and_balls_green_as_on_screen() {
    let mut driver = with_secret("472");
    let [Effect::Share(text)] = &driver.keys("1427⏎472⏎s").effects[..] else {
        panic!()
    };
    assert!(text.ends_with("🟡🟢🟢 1S 2B\n🟡🟡🟡 3S"), "{text}");
}

#[test]
fn records_are_cleared_only_when_confirmed() {
    let mut driver = with_secret("472");
    assert_eq!(driver.keys("1472⏎⎋2⌦⎋").games().len(), 1);
    assert_eq!(driver.keys("⌦y").games().len(), 0);
}

use super::making::Making;
use super::play::PuzzlePlay;
use super::result::PuzzleResult;
use super::scenes::past_the_example;
use crate::app::Effect;
use crate::domain::baseball::Mark;
use crate::domain::baseball::deduction::Technique;
use crate::domain::baseball::puzzle::{Attempt, Deal, Lesson, Source};
use crate::screens::daily::Daily;
use crate::screens::solver::walk::Walk;
use crate::screens::testing::{Driver, in_folder, menu, with_secret};

fn on_screen(driver: &Driver) -> Attempt {
    driver.on::<PuzzlePlay>().attempt.clone()
}

#[test]
fn a_puzzle_is_made_away_from_the_keys() {
    let mut driver = menu();
    driver.keys("4⇥⏎").on::<Making>();
    driver.keys("⎋").on::<Daily>();
    assert!(driver.store().puzzles().is_surely_empty());
}

#[test]
fn a_puzzle_that_is_left_is_resumed_in_a_later_run_with_its_memo_and_costs() {
    let folder = tempfile::tempdir().unwrap();
    let left = on_screen(in_folder(folder.path()).keys("5↓⏎").think().keys("hhh⇥9"));
    assert_eq!(left.points(), 70);
    assert_eq!(on_screen(in_folder(folder.path()).keys("5↓⏎")), left);
    assert_eq!(on_screen(in_folder(folder.path()).keys("2⇥⇥⇥⏎")), left);
}

#[test]
fn a_wrong_answer_names_the_clue_that_it_breaks_and_costs_only_once() {
    let mut driver = menu();
    let screen = driver.keys("4⇥⏎").think().keys("1234⏎").look();
    assert!(
        screen.contains("1234 breaks clue 1: 4263 would be") && screen.contains("▸1"),
        "{screen}"
    );
    assert_eq!(on_screen(driver.keys("1234⏎")).points(), 75);
}

#[test]
fn the_lessons_come_in_order_and_lead_on_to_the_ladder() {
    let mut driver = menu();
    driver.keys("5");
    for lesson in Lesson::ALL {
        assert_eq!(
            on_screen(past_the_example(driver.wait(1.0).keys("⏎"))).deal,
            Deal::lesson(lesson)
        );
        assert_eq!(driver.solve().on::<PuzzleResult>().rating, None);
    }
    assert!(matches!(
        on_screen(driver.wait(1.0).keys("⏎").think()).deal.source,
        Source::Ladder(_)
    ));
}

#[test]
fn hints_alone_solve_the_daily_which_then_opens_as_its_result_and_is_walked_through() {
    let mut driver = menu();
    let answer = on_screen(driver.keys("4⇥⏎").think()).puzzle.answer;
    assert!(
        driver
            .keys(&"h".repeat(60))
            .look()
            .contains("Your memo holds the answer.")
    );
    let is_placed = |(place, &digit)| on_screen(&driver).memo.mark(digit, Some(place)) == Mark::Yes;
    assert!(answer.digits().iter().enumerate().all(is_placed));
    let result = driver.solve().keys("⎋").wait(1.0).keys("⇥⏎").on::<PuzzleResult>();
    assert!(result.attempt.points() == 10 && result.attempt.helped_with().contains(&Technique::NotBoth));
    driver.keys("→").on::<Walk>();
}

#[test]
fn a_missed_number_comes_back_as_a_puzzle_until_it_is_solved() {
    let mut driver = with_secret("713");
    driver.keys("1123⏎145⏎671⏎216⏎713⏎n5").think();
    assert!(driver.look().contains("1 waiting"));
    assert_eq!(on_screen(driver.wait(1.0).keys("↑⏎")).puzzle.answer.to_string(), "713");
    assert!(driver.solve().wait(1.0).keys("⏎").look().contains("None missed"));
}

#[test]
fn a_shared_puzzle_has_the_clues_and_the_command_and_never_the_answer() {
    let mut driver = menu();
    let puzzle = on_screen(driver.keys("4⇥⏎").think()).puzzle;
    let Some(Effect::Share(text)) = driver.solve().keys("s").effects.pop() else {
        panic!()
    };
    assert!(puzzle.clues.iter().all(|clue| text.contains(&clue.guess.to_string())));
    assert!(text.ends_with("homestretch puzzle --daily 2026-12-25") && !text.contains(&puzzle.answer.to_string()));
}

#[test]
fn a_deleted_puzzle_leaves_the_rating_and_can_be_brought_back() {
    let mut driver = menu();
    driver.keys("5↓⏎").think().solve().keys("⎋⎋2⇥⇥⇥");
    assert!(driver.look().contains("Rating 1045"));
    assert!(driver.keys("⌦y").look().contains("No puzzles yet."));
    assert!(driver.keys("u").look().contains("Rating 1045"));
}

#[test]
fn every_mark_can_be_undone_and_a_supposition_is_kept_or_rubbed_out() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = in_folder(folder.path());
    let mut memos = vec![on_screen(driver.keys("4⇥⏎").think().keys("⇥")).memo];
    for keys in ["9", "h", "hh", "p", "8", "k", "p", "3", "x"] {
        memos.push(on_screen(driver.keys(keys)).memo);
    }
    assert_eq!(memos[9], memos[6]);
    assert!(memos[5].is_pencilled(8, None) && !memos[6].is_pencilled(8, None) && memos[6].mark(8, None) == Mark::No);
    for &memo in memos.iter().rev().skip(1) {
        assert_eq!(on_screen(driver.keys("u")).memo, memo);
    }
    assert_eq!(on_screen(driver.keys("rrrrr")).memo, memos[5]);
    assert_eq!(on_screen(in_folder(folder.path()).keys("4⇥⏎")).memo, memos[5]);
}

#[test]
fn a_repeated_hint_is_free_and_one_about_a_rubbed_out_line_goes() {
    let mut driver = menu();
    let answer = on_screen(driver.keys("4⇥⏎").think()).puzzle.answer;
    let right = answer.digits()[0];
    let points = on_screen(driver.keys(&format!("⇥p{right}hhhhhhhhh"))).points();
    assert!(driver.look().contains("Suppose that") && points > 10);
    assert_eq!(on_screen(driver.keys("h")).points(), points);
    assert!(!driver.keys("x").look().contains("Suppose that"));
}

//! The keys that lead from a fresh menu to each of these screens.

use super::example::Example;
use crate::screens::tests::scenes::*;

scenes! {
    puzzles_new: |driver| driver.keys("5");
    puzzles: |driver| some_puzzles(driver).keys("5");
    puzzle_making: |driver| driver.keys("4⇥⏎");
    lesson: |driver| driver.keys("5⏎");
    lesson_step [korean]: |driver| driver.keys("5⏎→→");
    puzzle_lesson: |driver| past_the_example(driver.keys("5⏎"));
    puzzle_supposing [colour]: |driver| driver.keys("4⇥⏎").think().keys("⇥p4411");
    puzzle_supposition_broken [korean]: |driver| driver.keys("4⇥⏎").think().keys("⇥p4411h");
    puzzle: |driver| driver.keys("4⇥⏎").think().keys("12");
    puzzle_hint [colour, korean]: |driver| driver.keys("4⇥⏎").think().keys("hhh");
    puzzle_wrong: |driver| driver.keys("4⇥⏎").think().keys("1234⏎");
    puzzle_result: |driver| driver.keys("4⇥⏎").think().keys("hh").solve().wait(3.0);
}

/// Three on the ladder, of which one needed a hint. It ends on the menu.
pub fn some_puzzles(driver: &mut Driver) -> &mut Driver {
    driver.keys("5↓⏎").think().solve().wait(1.0);
    driver.keys("⏎").think().keys("hhh").solve().wait(1.0);
    driver.keys("⏎").think().solve().keys("⎋⎋")
}

pub fn past_the_example(driver: &mut Driver) -> &mut Driver {
    while driver.screen::<Example>().is_some() {
        driver.keys("→");
    }
    driver.think()
}

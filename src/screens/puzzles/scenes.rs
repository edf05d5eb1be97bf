//! The keys that lead from a fresh menu to each of these screens.

use crate::screens::tests::scenes::*;

scenes! {
    puzzles_new: |driver| driver.keys("5");
    puzzles: |driver| some_puzzles(driver).keys("5");
    puzzle_making: |driver| driver.keys("4⇥⏎");
    puzzle_lesson: |driver| driver.keys("5⏎").think();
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

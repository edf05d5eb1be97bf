//! The keys that lead from a fresh menu to each of these screens.

use crate::screens::tests::scenes::*;

scenes! {
    baseball_new: |driver| driver.keys("1");
    baseball_refused: |driver| three_guesses(driver).keys("⇥4511↓177⇥122⏎");
    baseball_memo [colour]: |driver| three_guesses(driver).keys("⇥4511↓177→");
    baseball_give_up: |driver| three_guesses(driver).keys("g");
    baseball_help: |driver| three_guesses(driver).keys("?");
    baseball_hint_question: |driver| driver.keys("1456⏎123⏎178⏎").wait(1.0).keys("h");
    baseball_hint [korean]: |driver| driver.keys("1456⏎123⏎178⏎").wait(1.0).keys("hyhh");
    baseball_best_hint: |driver| driver.keys("1456⏎123⏎178⏎").wait(1.0).keys("by").think();
    result_celebrating: |driver| won_game(driver).wait(0.8);
    result_reviewed [colour, korean]: |driver| won_game(driver).think().wait(3.0);
    figures: |driver| won_game(driver).think().keys("w");
    result_given_up: |driver| three_guesses(driver).keys("gy").think();
review_turn: |driver| won_game(driver).think().keys("→←");
    practice: |driver| won_game(driver).think().keys("→←p");
}

pub fn three_guesses(driver: &mut Driver) -> &mut Driver {
    driver.keys("1123⏎145⏎671⏎").wait(1.0)
}

pub fn won_game(driver: &mut Driver) -> &mut Driver {
    three_guesses(driver).keys("216⏎713⏎")
}

/// Wins with and without a score, a daily, and an unfinished game. It ends on the menu.
pub fn several_games(driver: &mut Driver) -> &mut Driver {
    won_game(driver).keys("y").win_after("123⏎456⏎789⏎");
    driver.keys("y").win_after("123⏎456⏎135⏎246⏎");
    driver.keys("n4⏎").win_after("123⏎456⏎789⏎").keys("n⎋1123⏎⎋")
}

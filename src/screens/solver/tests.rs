use super::clues::Solver;
use super::walk::Walk;
use crate::domain::baseball::Mark;
use crate::screens::testing::{Driver, in_folder, menu};

#[test]
fn the_solver_takes_its_length_from_the_clues_and_keeps_them() {
    let folder = tempfile::tempdir().unwrap();
    let mut driver = in_folder(folder.path());
    let clues = driver.keys("71234 1A2B⏎5678 1스⏎").on::<Solver>().clues.clone();
    let mut restarted = in_folder(folder.path());
    let restored = restarted.keys("7").on::<Solver>();
    assert!(clues.len() == 2 && restored.clues == clues && restored.rules.digits() == 4 && !restored.steps.is_empty());
}

#[test]
fn the_solver_guesses_a_number_and_names_a_wrong_clue() {
    let mut driver = menu();
    driver.keys("7").think().keys("11⏎145 b⏎");
    assert_eq!(driver.on::<Solver>().input.text(), "145 b");
    driver.keys("←1⏎671 2s⏎216 1s⏎");
    assert_eq!(driver.on::<Solver>().suspects, [2, 3]);
    driver.keys("↑↑⏎⌫⌫⌫⌫2b⏎");
    assert_eq!(format!("{:?}", driver.on::<Solver>().candidates), "[713]");
    assert_eq!(driver.keys("↑⌦").on::<Solver>().clues.len(), 3);
}

#[test]
fn keys_step_back_and_forth_and_each_step_lands_on_the_memo() {
    let mut driver = menu();
    let mark_of_6 = |driver: &Driver| driver.on::<Walk>().memo().mark(6, None);
    assert_eq!(mark_of_6(driver.keys("7682 1s⏎614 1b⏎738 out⏎④")), Mark::Unknown);
    assert!(driver.keys("→").look().contains("Suppose that"));
    assert_eq!(mark_of_6(driver.keys("→")), Mark::No);
    assert_eq!(mark_of_6(driver.keys("←←")), Mark::Unknown);
}

#[test]
fn clues_that_contradict_show_the_argument_that_breaks() {
    let screen = menu().keys("7123 out⏎145 3b⏎").look();
    assert!(screen.contains("123 was Nothing, so 1 is out."), "{screen}");
}

use super::*;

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

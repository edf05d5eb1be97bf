use serde_json::{Value, json};

use crate::home::Home;

/// The clues as the command line spells them, and then the answer.
fn in_brief(puzzle: &Value) -> String {
    let clue = |clue: &Value| {
        format!(
            "{}:{}{} ",
            clue["guess"].as_str().unwrap(),
            clue["strikes"],
            clue["balls"]
        )
    };
    puzzle["clues"].as_array().unwrap().iter().map(clue).collect::<String>() + puzzle["answer"].as_str().unwrap()
}

#[test]
fn a_seed_or_a_date_gives_the_same_puzzle_in_every_release_and_json_stores_nothing() {
    let home = Home::new();
    for (options, expected) in [
        ("--seed friday", "348:02 152:00 318:02 024:10 083"),
        ("--level 2 --seed FRIDAY", "596:01 710:20 624:01 760"),
        (
            "--level 3 --seed friday",
            "7903:00 2073:10 2796:11 6245:02 6857:11 2861",
        ),
        (
            "--level 4 --seed friday",
            "0921:11 7521:02 9240:02 1037:01 1867:10 0852",
        ),
        (
            "--level 5 --seed friday",
            "9670:10 2598:02 8963:11 2897:02 4219:01 8320",
        ),
        ("--daily 2026-12-25", "4263:10 2947:11 4210:10 1547:12 4857"),
    ] {
        assert_eq!(in_brief(&home.json(&format!("puzzle {options} --json"))), expected);
    }
    let fresh = home.json("puzzle --level 3 --json");
    assert_eq!(
        fresh,
        home.json(&format!("puzzle --level 3 --json --seed {}", fresh["seed"]))
    );
    assert_eq!(
        [&fresh["level"], &fresh["digits"], &fresh["zero"]],
        [&json!(3), &json!(4), &json!("anywhere")]
    );
    assert!(!home.database().exists());
}

#[test]
fn bad_options_are_refused_by_name() {
    for (options, cause) in [
        ("--level 6", "--level"),
        ("--daily --level 2", "--level"),
        ("--daily 2999-01-01", "2999-01-01"),
        ("--daily yesterday --json", "yesterday"),
    ] {
        let run = Home::new().run(&format!("puzzle {options}"), "");
        assert!(
            run.status == 2 && run.err.contains(cause) && run.out.is_empty(),
            "{run:?}"
        );
    }
}

#[test]
fn a_plain_puzzle_is_resumed_with_its_costs_and_ends_with_the_steps() {
    let home = Home::new();
    let left = home.run("puzzle --level 2 --seed friday", "123\n12\nㅗ\n");
    assert!(
        left.out
            .contains("123 breaks clue 1: 596 would be Nothing, but it was 1B."),
        "{left:?}"
    );
    assert!(left.out.contains("Look at 596 and 710 together."), "{left:?}");
    let stored = &home.json("records puzzles --json")["puzzles"][0];
    assert_eq!(
        [&stored["answer"], &stored["outcome"]],
        [&Value::Null, &json!("unfinished")]
    );

    let solved = home.run("puzzle", "123\n760\n");
    assert!(
        solved.out.contains("Solved for 65 points. The number was 760.\n1. "),
        "{solved:?}"
    );
    let table = home.run("records puzzles --csv", "").out;
    assert!(
        table.contains(
            r#"1,2,3,"anywhere","596:0s1b 710:2s0b 624:0s1b",760,"friday","seed","123 760","one-from-each","won",65,"#
        ),
        "{table}"
    );
    assert!(
        home.run("puzzle --level 2 --seed friday", "760\n")
            .out
            .ends_with("This one is not rated.\n")
    );
}

#[test]
fn an_import_brings_a_puzzle_up_to_date_and_adds_it_only_once() {
    let (home, laptop) = (Home::new(), Home::new());
    let import = || home.run(&format!("import {:?}", laptop.database()), "").out;
    laptop.run("puzzle --seed friday", "123\n");
    assert!(import().contains("Puzzles: 1 added"));
    laptop.run("puzzle --seed friday", "083\n");
    assert!(import().contains("Puzzles: 0 added, 1 brought up to date"));
    assert!(import().contains("Puzzles: 0 added, 1 skipped"));
    assert_eq!(home.json("records --json"), laptop.json("records --json"));
}

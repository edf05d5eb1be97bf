use serde_json::{Value, json};

use crate::home::Home;

fn duels(home: &Home) -> Vec<Value> {
    home.json("records duels --json")["duels"].as_array().unwrap().clone()
}

#[test]
fn a_seed_gives_this_duel_in_every_release() {
    for (against, replies) in [
        ("rookie", ["267", "721"]),
        ("regular", ["267", "721"]),
        ("ace", ["287", "873"]),
    ] {
        let home = Home::new();
        let run = home.run(
            &format!("duel --against {against} --seed coffee"),
            "47\n472\n123\nxyz\n725\n",
        );
        assert_eq!((run.status, run.out.matches("Wrong Input").count()), (0, 2));
        assert!(run.out.contains("You win in 2 guesses!"), "{run:?}");
        let duel = &duels(&home)[0];
        assert_eq!(duel["secrets"], json!(["472", "725"]));
        assert_eq!(duel["guesses"], json!([["123", "725"], replies]));
        assert!(home.games().is_empty());
    }
}

#[test]
fn who_starts_alternates_and_the_end_of_input_gives_up() {
    let home = Home::new();
    home.run("duel", "");
    home.run("duel", "472\n");
    assert!(duels(&home).is_empty());
    for _ in 0..3 {
        home.run("duel --seed coffee", "472\n123\n");
    }
    let summary = |duel: &Value| json!([duel["against"], duel["first"], duel["outcome"]]);
    let found: Vec<Value> = duels(&home).iter().map(summary).collect();
    assert_eq!(found, [0, 1, 0].map(|first| json!(["regular", first, "gave-up"])));
    assert!(
        home.run("records duels --csv", "")
            .out
            .contains(r#"1,3,"not-first","regular",0,"472 725","123 / "#)
    );
    assert!(home.run("records", "").out.contains("won 0, tied 0, lost 3"));

    let other = Home::new();
    for expected in ["Duels: 3 added", "Duels: 0 added"] {
        assert!(
            other
                .run(&format!("import {:?}", home.database()), "")
                .out
                .contains(expected)
        );
    }
    assert_eq!(duels(&other), duels(&home));
}

#[test]
fn a_friend_needs_the_full_screen() {
    let run = Home::new().run("duel --against friend", "472\n");
    assert_eq!((run.status, run.out.as_str()), (2, ""));
}

#[test]
fn a_challenge_shows_the_score_to_beat_and_then_both() {
    let home = Home::new();
    let run = home.run("baseball --challenge hdgvsrdcex", "123\n713\n");
    assert!(
        run.out.contains("To beat: 5 guesses") && run.out.contains("You 2, friend 5: you win!"),
        "{run:?}"
    );
    assert_eq!(home.games()[0]["scored"], false);
    let run = home.run("baseball --challenge HDGVSRDCXE", "713\n");
    assert!(
        run.status == 2 && run.err.contains("mistyped") && home.games().len() == 1,
        "{run:?}"
    );
}

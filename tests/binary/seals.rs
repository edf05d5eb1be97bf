//! Sealed draws, strikes, tries and group sizes on the command line.

use serde_json::{Value, json};

use crate::home::Home;

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The Python in docs/formats.md gives these two values.
#[test]
fn a_seal_and_its_seed_follow_the_documented_format() {
    let draw =
        Home::new().json("draw pobi,woni,jun --title laptop --key 7kq2m9xw4hd8ztr3vbn6fcje5p --word Tiger --json");
    assert_eq!(draw["seal"], "bb4a56f961b55494637f0d5e416514df");
    assert_eq!(draw["seed"], "ab2ebd5e0cb31d541b7d4bfae583629a");
}

#[test]
fn a_sealed_draw_is_checked_elsewhere_and_replays_from_its_seed() {
    let (host, sceptic) = (Home::new(), Home::new());
    let sealing = "seal a,b,c,d,e --without e --count 2 --title mug --json";
    let sealed = host.json(sealing);
    assert_ne!(host.json(sealing)["key"], sealed["key"]);
    let secrets = format!("--key {} --seal {}", text(&sealed["key"]), text(&sealed["seal"]));

    let draw = sceptic.json(&format!(
        "draw d,c,b,a --count 2 --title mug {secrets} --word ' 호랑이 ' --json"
    ));
    assert_eq!(
        [&draw["seal"], &draw["key"], &draw["word"]],
        [&sealed["seal"], &sealed["key"], &json!("호랑이")]
    );
    let replay = host.json(&format!("draw a,b,c,d --count 2 --seed {} --json", text(&draw["seed"])));
    assert_eq!(replay["winners"], draw["winners"]);
}

#[test]
fn a_draw_that_differs_from_its_seal_is_not_held() {
    let home = Home::new();
    let sealed = home.json("seal a,b,c --title mug --json");
    let (key, seal) = (text(&sealed["key"]), text(&sealed["seal"]));
    for (draw, key) in [
        ("a,b --title mug", key),
        ("a,b,C --title mug", key),
        ("a,b,c --title car", key),
        ("a,b,c --title mug --pick last", key),
        ("a,b,c --title mug --count 2", key),
        ("a,b,c --title mug --rounds 9", key),
        ("a,b,c --title mug --groups 2", key),
        ("a,b,c --title mug", "another"),
    ] {
        let run = home.run(&format!("draw {draw} --key {key} --word w --seal {seal} --json"), "");
        assert!(
            run.status == 1 && run.out.is_empty() && run.err.contains("Nothing was drawn"),
            "{draw}: {run:?}"
        );
    }
    assert_eq!(home.json("records --json")["races"], json!([]));
}

#[test]
fn half_of_what_a_sealed_draw_needs_is_bad_input() {
    let home = Home::new();
    for flags in [
        "--key k",
        "--word w",
        "--key k --word w --seed s",
        "--key k --word ' '",
        "--key k --word w --seal 12",
    ] {
        let run = home.run(&format!("draw a,b {flags} --json"), "");
        assert_eq!((run.status, run.err.lines().count()), (2, 1), "{flags}: {run:?}");
    }
}

#[test]
fn a_strike_gives_the_place_to_the_next_and_is_imported() {
    let (home, other) = (Home::new(), Home::new());
    let order = other.json("draw a,b,c,d --pick order --seed x --json --no-save")["winners"].clone();
    let struck = home.json(&format!(
        "draw a,b,c,d --count 2 --seed x --strike {} --json",
        text(&order[0])
    ));
    assert_eq!(
        [&struck["winners"], &struck["struck"]],
        [&json!([order[2], order[1]]), &json!([order[0]])]
    );
    other.run(&format!("import {:?}", home.database()), "");
    assert_eq!(other.json("records --json")["races"][0]["winners"], struck["winners"]);

    let no_winner = home.run(
        &format!("draw a,b,c,d --seed x --strike {} --json", text(&order[3])),
        "",
    );
    assert!(no_winner.status == 2 && no_winner.err.contains("not a winner"));
}

#[test]
fn a_plain_draw_says_which_try_it_is_beside_its_dialogue() {
    let home = Home::new();
    let notes = ["x", "y", "x"].map(|seed| home.run(&format!("draw a,b --seed {seed}"), "").err);
    assert_eq!(
        notes.each_ref().map(|note| note.trim()),
        ["", "Try 2 of the day", "A replay"]
    );
}

#[test]
fn a_group_size_gives_as_few_groups_as_keep_to_it() {
    let home = Home::new();
    for (size, sizes) in [
        (4, &[4, 3, 3][..]),
        (5, &[5, 5]),
        (9, &[5, 5]),
        (10, &[10]),
        (99, &[10]),
        (1, &[1; 10]),
    ] {
        let draw = home.json(&format!("draw a,b,c,d,e,f,g,h,i,j --group-size {size} --json"));
        let groups = draw["groups"].as_array().unwrap();
        assert_eq!(
            groups
                .iter()
                .map(|group| group.as_array().unwrap().len())
                .collect::<Vec<_>>(),
            sizes
        );
    }
    assert_eq!(home.run("draw a,b --group-size 0 --json", "").status, 2);
}

#[test]
fn exports_say_which_try_each_draw_was() {
    let home = Home::new();
    let flags = [
        "--seed x",
        "--seed y",
        "--seed x",
        "--seed x --pick last",
        "--seed x --title tea",
    ];
    let printed = flags.map(|flags| home.json(&format!("draw a,b {flags} --json"))["try"].clone());
    assert_eq!(json!(printed), json!([1, 2, 1, 3, 1]));
    assert_eq!(home.json("race a,b --rounds 1 --json")["try"], Value::Null);
    let records = home.json("records --json");
    assert!((0..5).all(|row| records["races"][row]["try"] == printed[row]));
    assert!(home.run("records races", "").out.contains("Try 3 of the day"));
}

#[test]
fn the_draws_of_an_older_format_get_their_tries() {
    let home = Home::new();
    std::fs::write(home.database(), include_bytes!("../fixtures/format-8.db")).unwrap();
    let draws = "DELETE FROM races; DELETE FROM seals;
        INSERT INTO races (id, names, rounds, seed, pick, distances, winners, started_at)
        SELECT column1, 'a' || char(10) || 'b', 1, column2, 'first', '1 0', '0', column3
        FROM (VALUES (1, 'x', 100), (2, 'y', 101), (3, 'y', 102), (4, 'z', 900000))";
    let older = rusqlite::Connection::open(home.database()).unwrap();
    older.execute_batch(draws).unwrap();
    let records = home.json("records --json");
    assert_eq!(
        json!([0, 1, 2, 3].map(|row| &records["races"][row]["try"])),
        json!([1, 2, 2, 1])
    );
}

#[test]
fn a_name_has_one_spelling_however_it_arrives() {
    let home = Home::new();
    std::fs::write(home.database(), include_bytes!("../fixtures/format-8.db")).unwrap();
    let team = "INSERT INTO teams (name, members) VALUES ('old', char(65279) || 'ann' || char(10) || 'bob')";
    rusqlite::Connection::open(home.database())
        .unwrap()
        .execute_batch(team)
        .unwrap();
    std::fs::write(home.0.path().join("list.txt"), "\u{feff}\u{feff}ann\nbob").unwrap();
    let sealed = home.json(r"seal --escaped '\ufeffann,bob' --json");
    let check = format!("--key {} --seal {} --word w --json", sealed["key"], sealed["seal"]);
    for names in ["ann,bob", "--file list.txt", "--file list.txt --escaped", "--team old"] {
        assert_eq!(
            home.json(&format!("draw {names} {check}"))["names"],
            json!(["ann", "bob"])
        );
    }
}

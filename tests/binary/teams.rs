//! Saving teams, and keeping their turns level.

use serde_json::json;

use crate::home::Home;

#[test]
fn a_team_loses_members_only_on_request() {
    let home = Home::new();
    let members = || home.json("team fe --json")["members"].clone();
    home.run("team fe a,b", "");
    let refused = home.run("team FE x,a", "");
    assert!(
        refused.status == 2 && refused.err.contains("lose 'b'; add --replace"),
        "{refused:?}"
    );
    assert_eq!(members(), json!(["a", "b"]));
    assert_eq!(home.run("team FE b,a,c", "").status, 0);
    assert_eq!(members(), json!(["b", "a", "c"]));
    assert_eq!(home.run("team FE x,y --replace", "").status, 0);
    assert_eq!(members(), json!(["x", "y"]));
}

#[test]
fn an_import_names_the_members_that_it_leaves_out() {
    let (here, there) = (Home::new(), Home::new());
    here.run("team fe a,b", "");
    there.run("team FE a,x,y", "");
    let report = here.run(&format!("import {:?}", there.database()), "").out;
    assert!(report.contains("of the other file's: x, y\n"), "{report}");
    assert_eq!(here.json("team fe --json")["members"], json!(["a", "b"]));
}

fn picks(home: &Home) -> u64 {
    let team = home.json("team fe --json");
    let counts = team["picked"].as_object().unwrap().values();
    counts.map(|count| count.as_u64().unwrap()).sum()
}

#[test]
fn the_same_seed_is_a_replay_only_if_all_else_is_the_same() {
    let home = Home::new();
    home.run("team fe a,b,c", "");
    for (flags, counted) in [
        ("--title coffee", 1),
        ("--title COFFEE", 1),
        ("--title lunch", 2),
        ("--title lunch --rounds 3", 3),
        ("--title lunch --pick last", 4),
    ] {
        home.json(&format!("draw --team fe --seed friday --json {flags}"));
        assert_eq!(picks(&home), counted, "{flags}");
    }
}

#[test]
fn a_team_that_is_made_again_starts_afresh_and_so_does_its_import() {
    let (home, other) = (Home::new(), Home::new());
    home.run("team fe a,b,c", "");
    home.json("draw --team fe --no-repeat --json");
    home.run("team fe --delete", "");
    assert_eq!(
        home.json("team FE a,b,c --json")["picked"],
        json!({"a": 0, "b": 0, "c": 0})
    );
    assert_eq!(
        home.json("draw --team fe --no-repeat --json")["names"],
        json!(["a", "b", "c"])
    );
    assert_eq!(home.json("records --json")["races"][0]["team"], "fe");
    other.run(&format!("import {:?}", home.database()), "");
    assert_eq!((picks(&home), picks(&other)), (1, 1));
}

#[test]
fn a_draw_without_repeats_that_cannot_be_saved_is_not_held() {
    let home = Home::new();
    home.run("team fe a,b,c", "");
    let refusal = "CREATE TRIGGER refusal BEFORE INSERT ON races BEGIN SELECT raise(ABORT, 'no room'); END";
    let database = rusqlite::Connection::open(home.database()).unwrap();
    database.execute_batch(refusal).unwrap();
    let run = home.run("draw --team fe --no-repeat --json", "");
    assert!(
        run.status == 1 && run.out.is_empty() && run.err.contains("no room"),
        "{run:?}"
    );
    let ordinary = home.run("draw a,b --json", "");
    assert!(
        ordinary.status == 0 && ordinary.err.starts_with("Not saving"),
        "{ordinary:?}"
    );
}

#[test]
fn those_who_are_owed_a_turn_are_picked_and_the_others_race_for_the_rest() {
    let home = Home::new();
    home.run("team fe a,b,c", "");
    let draw = || home.json("draw --team fe --count 2 --no-repeat --json");
    let (first, second) = (draw(), draw());
    let owed = ["a", "b", "c"]
        .into_iter()
        .find(|name| !first["winners"].as_array().unwrap().contains(&json!(name)));
    assert_eq!((&second["owed"], &second["winners"][0]), (&json!([owed]), &json!(owed)));
    assert_eq!(second["winners"].as_array().unwrap().len(), 2);
    let replay = format!(
        "draw a,b,c --count 2 --owed {} --seed {} --json",
        owed.unwrap(),
        second["seed"]
    );
    assert_eq!(home.json(&replay)["winners"], second["winners"]);
    draw();
    assert_eq!(home.json("team fe --json")["picked"], json!({"a": 2, "b": 2, "c": 2}));
    assert_eq!(home.run("draw a,b,c --owed a --json", "").status, 2);
}

#[test]
fn drawing_again_without_repeats_is_another_try() {
    let home = Home::new();
    home.run("team fe a,b,c,d", "");
    let tries = [(); 2].map(|()| home.json("draw --team fe --no-repeat --json")["try"].clone());
    assert_eq!(json!(tries), json!([1, 2]));
}

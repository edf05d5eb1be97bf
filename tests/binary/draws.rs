//! Draws, teams and groups on the command line.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::home::Home;
use crate::lists::refusal;

#[test]
fn the_same_seed_for_another_place_is_another_draw() {
    let home = Home::new();
    home.run("team fe a,b", "");
    for pick in ["first", "last"] {
        home.json(&format!("draw --team fe --seed 1 --pick {pick} --json"));
    }
    assert_eq!(home.json("team fe --json")["picked"], json!({"a": 1, "b": 1}));
}

#[test]
fn a_tally_counts_each_draw_for_a_place_once() {
    let home = Home::new();
    home.run("team fe a,b", "");
    let first = home.json("draw --team FE --title coffee --seed 1 --json");
    for again in [
        "--team fe --seed 1 --title Coffee",
        "a,b --seed 1 --title coffee",
        "--team fe --pick order",
        "--team fe --groups 2",
    ] {
        home.json(&format!("draw {again} --json"));
    }
    let count = |name: &str| usize::from(first["winners"][0] == name);
    let tally = json!({"name": "fe", "members": ["a", "b"], "picked": {"a": count("a"), "b": count("b")}});
    assert_eq!(home.json("team fe --json"), tally);
    assert_eq!(home.json("team fe --title Coffee --since 2020.1.5 --json"), tally);
    for filter in ["--title lunch", "--since 2999-01-01"] {
        assert_eq!(
            home.json(&format!("team fe {filter} --json"))["picked"],
            json!({"a": 0, "b": 0})
        );
    }

    let other = Home::new();
    other.run(&format!("import {:?}", home.database()), "");
    assert_eq!(other.json("team fe --json"), tally);
    assert_eq!(home.run("team fe --delete", "").status, 0);
    assert!(refusal(&home, "draw --team fe --json").contains("no team 'fe'"));
}

#[test]
fn a_cycle_lasts_across_runs_and_waits_for_absentees() {
    let home = Home::new();
    home.run("team fe a,b,c", "");
    let draw = |flags: &str| home.json(&format!("draw --team fe --no-repeat --json {flags}"));
    let sizes = ["--without c", "--without c"].map(|flags| draw(flags)["names"].as_array().unwrap().len());
    assert_eq!(sizes, [2, 1]);
    assert_eq!(draw("")["winners"], json!(["c"]));
    assert_eq!(draw("")["names"], json!(["a", "b", "c"]));
    assert!(refusal(&home, "draw a,b --no-repeat --json").contains("needs --team"));
    assert!(refusal(&home, "draw --team fe --without z --json").contains("'z'"));
}

#[test]
fn groups_are_the_order_dealt_out() {
    let home = Home::new();
    let order = home.json("draw a,b,c,d,e --pick order --seed x --json")["winners"].clone();
    let dealt = home.json("draw a,b,c,d,e --groups 2 --seed x --json");
    assert_eq!(dealt["pick"], "order");
    assert_eq!(
        dealt["groups"],
        json!([[order[0], order[2], order[4]], [order[1], order[3]]])
    );
    assert_eq!(home.json("records --json")["races"][0]["groups"], Value::Null);
    assert!(refusal(&home, "draw a,b --groups 3 --json").contains("from 2 to 2"));
}

#[test]
fn a_title_and_a_team_stay_text() {
    let home = Home::new();
    home.run("team =fe a,b", "");
    home.json("draw --team =fe --title =1+1 --json");
    assert!(home.run("records races --csv", "").out.contains(r#","'=1+1","'=fe","#));
    home.json("draw a,b --title 'x;=1+1;' --json");
    assert!(home.run("records races --csv", "").out.contains(r#","x;=1+1;","#));
    assert!(refusal(&home, "draw a,b --title '\u{1b}[2J' --json").contains("control character"));
}

#[test]
fn a_draw_waits_for_a_busy_file_and_is_stored() {
    let home = Home::new();
    home.run("team fe a,b", "");
    let importer = rusqlite::Connection::open(home.database()).unwrap();
    importer.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut command = home.command("draw --team fe --json");
    let mut draw = command.stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
    let mut said = BufReader::new(draw.stderr.take().unwrap()).lines();
    assert!(said.next().unwrap().unwrap().starts_with("Waiting for another program"));
    drop(importer);
    assert!(draw.wait().unwrap().success() && said.next().is_none());
    assert_eq!(home.json("records --json")["races"][0]["team"], "fe");
}

#[test]
fn draws_without_repeats_that_run_at_once_give_everyone_one_turn() {
    let home = Home::new();
    home.run("team fe a,b,c,d,e,f", "");
    let start = |_| {
        home.command("draw --team fe --no-repeat --json")
            .stdout(Stdio::null())
            .spawn()
    };
    let draws: Vec<_> = (0..12).map(start).collect();
    assert!(draws.into_iter().all(|draw| draw.unwrap().wait().unwrap().success()));
    let twice_each = json!({"a": 2, "b": 2, "c": 2, "d": 2, "e": 2, "f": 2});
    assert_eq!(home.json("team fe --json")["picked"], twice_each);
}

#[test]
fn an_imported_team_keeps_its_tally_whatever_its_letter_case() {
    let (here, there) = (Home::new(), Home::new());
    here.run("team fe a,b", "");
    there.run("team FE a,b", "");
    there.json("draw --team FE --json");
    here.run(&format!("import {:?}", there.database()), "");
    assert_eq!(
        here.json("team fe --json")["picked"],
        there.json("team FE --json")["picked"]
    );
    assert_ne!(here.json("team fe --json")["picked"], json!({"a": 0, "b": 0}));
}

#[test]
fn a_number_in_a_department_does_not_make_a_name_a_title() {
    let list = "조진서 (해외영업1팀)\n신윤민 (마케팅팀)\n한태민 (마케팅팀)\n정하은 (인사팀)\n";
    let run = Home::new().run("draw --file -", list);
    assert!(run.status == 0 && run.out.contains("4 names"), "{run:?}");
}

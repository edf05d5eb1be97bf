use std::fs;

use serde_json::json;

use crate::home::Home;

#[test]
fn bad_input_gets_one_line_that_names_the_cause() {
    let home = Home::new();
    fs::write(home.0.path().join("team.xlsx"), b"PK\x03\x04").unwrap();
    fs::write(home.0.path().join("huge.txt"), vec![b'a'; 2 << 20]).unwrap();
    let crowd = (0..2001)
        .map(|name: u32| name.to_string())
        .collect::<Vec<_>>()
        .join(",");
    let cases = [
        ("--digits 6", "3, 4, 5"),
        ("--digts 4", "--digits"),
        ("rase", "race"),
        ("--digits 4 baseball", "--digits"),
        ("--seed a --secret 123", "--secret"),
        ("--seed ' '", "seed"),
        ("baseball --secret 472,112", "'112'"),
        ("baseball --daily 2999-01-01", "future"),
        ("baseball --daily 2026-13-01", "YYYY-MM-DD"),
        ("baseball --daily --digits 4", "--digits"),
        ("race pobi,,jun --rounds 1", "Name 2"),
        ("race 'a\x1b[2J' --rounds 1", "control"),
        ("race a,b --rounds -1", "digits"),
        ("race a,b --rounds 2147483648", "10,000"),
        ("race a,b --rounds", "--rounds"),
        ("race a,b --json", "--rounds"),
        ("race a,b --rounds 2 --rolls 1,2,3", "4"),
        (&format!("race {crowd} --rounds 1"), "2,000"),
        ("draw --json", "NAMES"),
        ("draw solo", "2"),
        ("draw a,b --count 2", "fewer"),
        ("draw a,b,c --pick order --count 2", "--count"),
        ("draw --file team.xlsx", "damaged"),
        ("draw --file huge.txt", "1 MiB"),
        ("draw --file missing.txt", "missing.txt"),
        ("solve 123:1s 145:2s1b", "Clue 2"),
        ("solve --time-limit -1", "--time-limit"),
        ("review --secret 713 713 123", "Guess 2"),
        ("review 123", "--secret"),
        ("completions cmd", "bash"),
    ];
    for (arguments, cause) in cases {
        let (english, korean) = (home.run(arguments, ""), home.run(&format!("--lang ko {arguments}"), ""));
        assert!(
            english.err.contains(cause) && !korean.err.is_ascii(),
            "{arguments}: {english:?} {korean:?}"
        );
        for run in [english, korean] {
            assert_eq!(
                (run.status, run.out.as_str(), run.err.lines().count()),
                (2, "", 1),
                "{arguments}: {run:?}"
            );
            assert!(!run.err.contains('\x1b'));
        }
    }
    assert!(!home.database().exists());
}

#[test]
fn solve_gives_a_total_or_the_suspects() {
    let home = Home::new();
    let solved = home.json("solve 461:1:1 --json");
    assert_eq!(
        (&solved["candidates"], &solved["total"], &solved["proven"]),
        (&json!(40), &json!(137), &json!(true))
    );
    let run = home.run("solve --zero never 123:1s1b 145:1b 671:2s 216:1s --json", "");
    assert_eq!(
        (run.status, run.out.as_str()),
        (1, "{\"candidates\":0,\"suspects\":[3,4]}\n")
    );
    assert!(home.run("solve 123:3s 456:3s 789:3s", "").err.contains("at least two"));
}

#[test]
fn a_tree_adds_up_to_its_total() {
    let tree = Home::new().run("solve --zero never --tree", "").out;
    assert!(tree.lines().all(|line| line.ends_with(&line[..3])));
    assert_eq!((tree.lines().count(), tree.matches(' ').count()), (504, 2337));
}

#[test]
fn five_digits_get_an_estimate() {
    let solved = Home::new().json("solve --digits 5 --time-limit 0.05 --json");
    assert_eq!(
        (&solved["candidates"], &solved["proven"]),
        (&json!(27216), &json!(false))
    );
}

#[test]
fn review_tells_where_the_game_was_lost() {
    let (home, game) = (Home::new(), "review --zero never --secret 713 123 145 671 216 713");
    assert!(
        home.run(game, "")
            .out
            .contains("Only 713 fitted after the third guess, so the fourth was wasted.")
    );
    let review = home.json(&format!("{game} --json"));
    let turn = json!({"guess": "216", "contradicts": [1], "before": 1, "after": 1, "best": "713", "cost": 1.0, "luck": 0.0, "proven": true});
    assert_eq!((&review["par"], &review["turns"][3]), (&json!(2337.0 / 504.0), &turn));
}

#[test]
fn a_list_reads_the_same_from_a_file_a_pipe_and_an_argument() {
    let (home, table) = (
        Home::new(),
        encoding_rs::EUC_KR
            .encode("회식 명단\r\n번호,성명\r\n1,김지원\r\n2,\"Kim, J\"\r\n")
            .0,
    );
    fs::write(home.0.path().join("team.csv"), &table).unwrap();
    for source in ["--file team.csv", "--file - --column 2", "'김지원; \"Kim, J\"'"] {
        let draw: serde_json::Value =
            serde_json::from_str(&home.run(&format!("draw --json {source}"), &table).out).unwrap();
        assert_eq!(
            (&draw["kind"], &draw["names"], &draw["rounds"]),
            (&json!("draw"), &json!(["김지원", "Kim, J"]), &json!(10))
        );
    }
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(
            Home::new()
                .run(&format!("completions {shell}"), "")
                .out
                .contains("from-scratch"),
            "{shell}"
        );
    }
}

#[test]
fn the_man_page_has_every_command_and_option_of_the_help() {
    let home = Home::new();
    let page = home.run("man", "").out.replace("\\-", "-");
    assert!(page.contains(".TH homestretch 1"));
    for command in ["baseball", "duel", "race", "draw", "team", "records", "import", "solve"] {
        assert!(page.contains(&format!(".SH \"HOMESTRETCH {}\"", command.to_uppercase())));
        let help = home.run(&format!("{command} --help"), "").out;
        for option in help
            .lines()
            .filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next())
        {
            assert!(page.contains(&format!("--{option}")), "{option}");
        }
    }
}

#[test]
fn explain_gives_steps_and_fails_as_solve_does() {
    let home = Home::new();
    let explained = home.json("explain 123:1s1b 456:out 178:2b --json");
    assert_eq!(
        explained["steps"][0],
        serde_json::json!({"clues": [2], "using": [], "facts": ["out:4", "out:5", "out:6"], "rule": "nothing"})
    );
    assert_eq!(
        explained["candidates"],
        home.json("solve 123:1s1b 456:out 178:2b --json")["candidates"]
    );
    for clues in ["123:3s 123:out --json", "123:2s1b", "123:1s 1234:1s"] {
        let (explain, solve) = (
            home.run(&format!("explain {clues}"), ""),
            home.run(&format!("solve {clues}"), ""),
        );
        assert!(
            explain.status > 0 && (explain.status, explain.out, explain.err) == (solve.status, solve.out, solve.err)
        );
    }
}

#[test]
fn solve_takes_the_length_from_the_clues_and_knows_a_win() {
    let home = Home::new();
    assert_eq!(
        home.json("solve 1234:1A3B --json"),
        home.json("solve --digits 4 1234:1스3볼 --json")
    );
    assert_eq!(
        home.json("solve 123:3s --json"),
        serde_json::json!({"candidates": 1, "guess": "123", "total": 0, "proven": true})
    );
    assert_eq!(home.run("solve 123:3s", "").out, "Solved: 123\n");
    assert_eq!(
        home.json("review --secret 713 123 145 713 --json")["turns"][2]["contradicts"],
        serde_json::json!([])
    );
    assert_eq!(
        home.json("review --secret 713 123 456 713 --json")["turns"][1]["contradicts"],
        serde_json::json!([1])
    );
}

#[test]
fn a_saved_list_is_read_exactly_as_it_stands() {
    let home = Home::new();
    let names = [
        "Name",
        "Kim, J",
        "\"q\"",
        "1. ann",
        "합계",
        r"a\u002cb",
        "이서연 (결석)",
    ];
    let list = format!("# Homestretch: one name a line\r\n{}\r\n", names.join("\r\n"));
    fs::write(home.0.path().join("list.txt"), list).unwrap();
    for flag in ["", "--escaped"] {
        let draw = home.json(&format!("draw --file list.txt --json {flag}"));
        assert_eq!(draw["names"], serde_json::json!(names), "{flag}");
    }
}

//! What a seed or a date produces is promised for every later release. These values never change.

use crate::home::Home;

#[test]
fn seeds_and_dates_give_these_secrets() {
    let cases = [
        ("--seed coffee", "167"),
        ("--seed ' COFFEE '", "167"),
        ("--seed 커피 --digits 4 --zero never", "1675"),
        ("--seed k7m2qx --digits 5 --zero anywhere", "10347"),
        ("--daily 2000-01-01", "395"),
        ("--daily 2024-02-29", "521"),
    ];
    for (arguments, secret) in cases {
        assert!(
            Home::new()
                .run(&format!("baseball {arguments}"), secret)
                .out
                .contains("restart?"),
            "{arguments}"
        );
    }
}

#[test]
fn seeds_give_these_races_and_draws() {
    let cases = [
        (
            "race pobi,woni,jun,김지원 --rounds 20 --seed coffee",
            "[9,12,12,9]",
            r#"["woni","jun"]"#,
        ),
        ("draw pobi,woni,jun,김지원 --seed coffee", "[5,6,5,3]", r#"["woni"]"#),
        (
            "draw pobi,woni,jun,김지원 --rounds 1 --pick order --seed tie",
            "[0,0,1,1]",
            r#"["김지원","jun","pobi","woni"]"#,
        ),
        (
            "draw pobi,woni,jun,김지원 --rounds 2 --pick last --count 2 --seed 커피",
            "[1,1,1,2]",
            r#"["pobi","woni"]"#,
        ),
    ];
    for (arguments, distances, winners) in cases {
        let race = Home::new().json(&format!("{arguments} --json"));
        assert_eq!(
            (race["distances"].to_string(), race["winners"].to_string()),
            (distances.into(), winners.into())
        );
    }
}

use serde_json::json;

use crate::home::Home;
use crate::pty::Pty;

#[test]
fn a_game_and_a_race_are_in_the_records_after_a_restart() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("--secret 472"));
    pty.see("Find the number")
        .send("1123\r")
        .see("1B")
        .send("472\r")
        .see("Won in 2 guesses")
        .see("numbers left");
    pty.send("n3pobi,woni\t2\r")
        .see("Get ready")
        .send("++")
        .see("Round 2/2")
        .see("Again");
    assert_eq!(pty.send("n\x1b").see("Quit").send("q").status(), Some(0));

    let winners = home.json("records --json")["races"][0]["winners"][0]
        .as_str()
        .unwrap()
        .to_owned();
    let mut pty = Pty::start(home.command("--lang ko"));
    pty.see("숫자 야구")
        .send("2")
        .see("4 7 2")
        .send("\t")
        .see("2대, 2라운드")
        .see(&winners);
    pty.send("\r").see("준비");
}

#[test]
fn a_game_resumes_with_its_memo_and_settings_are_remembered() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("baseball --secret 472"));
    pty.see("Guess 1")
        .send("123\r\t99")
        .see("✓")
        .send("\t\x1b")
        .see("Settings")
        .send("9jjj\r")
        .see("설정");
    assert_eq!(pty.send("\x03").status(), Some(0));
    Pty::start(home.command("baseball"))
        .see("하던 게임")
        .see("✓")
        .send("472\r")
        .see("2번 만에 성공");
}

#[test]
fn a_seed_gives_the_same_game_in_both_front_ends() {
    let home = Home::new();
    Pty::start(home.command("baseball --seed Coffee"))
        .see("Guess 1")
        .send("123\rgy")
        .see("numbers left")
        .send("w")
        .see("coffee")
        .send("\x03")
        .status();
    home.run("baseball --seed coffee", "123\n");
    assert_eq!(home.games()[0]["secret"], home.games()[1]["secret"]);
}

#[test]
fn two_copies_that_resume_one_game_keep_their_own_guesses() {
    let home = Home::new();
    Pty::start(home.command("baseball --secret 472"))
        .see("Guess 1")
        .send("123\r\x03")
        .status();
    let (mut first, mut second) = (
        Pty::start(home.command("baseball")),
        Pty::start(home.command("baseball")),
    );
    first.see("Resumed");
    second.see("Resumed");
    first.send("456\r").see("Guess 3");
    second.send("789\r472\r\x03").status();
    first.send("135\r472\r\x03").status();
    let mut guesses: Vec<String> = home.games().iter().map(|game| game["guesses"].to_string()).collect();
    guesses.sort();
    assert_eq!(
        guesses,
        [
            json!(["123", "456", "135", "472"]).to_string(),
            json!(["123", "789", "472"]).to_string()
        ]
    );
}

#[test]
fn a_kill_loses_at_most_the_guess_being_written() {
    for shown in [1, 3, 8, 15] {
        let home = Home::new();
        let mut pty = Pty::start(home.command("baseball --secret 472"));
        pty.see("Guess 1");
        for attempt in 1..=shown {
            pty.send(&format!("{}{}0\r", 1 + attempt / 5, 5 + attempt % 5))
                .see(&format!("Guess {}", attempt + 1));
        }
        assert_ne!(pty.send("456\r457\r458\r459\r").kill().status(), Some(0));
        let stored = home
            .games()
            .first()
            .map_or(0, |game| game["attempts"].as_u64().unwrap());
        assert!(stored + 1 >= shown, "{stored} of {shown}");
    }
}

#[test]
fn a_locked_database_is_reported_and_saved_to_later() {
    let home = Home::new();
    home.run("baseball --secret 472", "472\n");
    let other = rusqlite::Connection::open(home.database()).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut pty = Pty::start(home.command("baseball --secret 713"));
    pty.see("is locked by").send("123\r713\r").see("Won in 2 guesses");
    drop(other);
    pty.until("the retry", |pty| !pty.screen().contains("Not saving"));
    assert_eq!(home.games()[1]["guesses"], json!(["123", "713"]));
}

#[test]
fn the_largest_race_runs_and_skips() {
    let names: Vec<String> = (0..2000).map(|name: u32| name.to_string()).collect();
    let home = Home::new();
    let mut pty = Pty::start(home.command(&format!("race {} --rounds 10000", names.join(","))));
    pty.see("2000 cars")
        .send("\x1b[C")
        .see("Round 1/10000")
        .send("\r")
        .see("Seed:");
}

#[test]
fn a_duel_resumes_after_a_kill() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("duel --against ace --seed coffee"));
    pty.see("Type a number")
        .send("472\r123\r")
        .see("Top of the 2nd")
        .send("?")
        .see("Close");
    pty.kill().status();
    let duel = &home.json("records --json")["duels"][0];
    assert_eq!(
        (&duel["secrets"], &duel["outcome"]),
        (&json!(null), &json!("unfinished"))
    );
    Pty::start(home.command("duel"))
        .see("Top of the 2nd")
        .send("725\r")
        .see("You win in 2 guesses!");
}

#[test]
fn clicks_and_a_resize_reach_the_screen() {
    let home = Home::new();
    let mut pty = Pty::start(home.command(""));
    pty.click("Settings").see("Mouse").resize(39, 24).see("Needs 40x12");
    pty.resize(80, 24).see("Mouse");
}

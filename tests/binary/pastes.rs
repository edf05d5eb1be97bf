//! Lists, files and keys that arrive all at once.

use std::thread::sleep;
use std::time::Duration;

use crate::home::Home;
use crate::pty::Pty;

#[test]
fn lines_that_arrive_at_once_are_a_list() {
    for ending in ["\r", "\n", "\r\n"] {
        let home = Home::new();
        let burst = ["ann", "bob", "", "cy", "di", "", ""].join(ending);
        Pty::start(home.command("draw"))
            .see("Names")
            .send(&burst)
            .see("Read 4 names");
        Pty::start(home.command("race"))
            .see("Cars")
            .send(&burst)
            .see("ann, bob, cy, di");
        assert_eq!(home.json("records --json")["races"], serde_json::json!([]));
    }
}

#[test]
fn a_file_that_is_dropped_without_markers_opens_wherever_the_focus_is() {
    let home = Home::new();
    let path = home.0.path().join("반 명단.txt");
    std::fs::write(&path, "가온\n나래\n다솜\n").unwrap();
    let dropped = format!("\"{}\"", path.display());
    let mut pty = Pty::start(home.command("draw"));
    pty.see("Names").send(&dropped).see("Read 3 names");
    pty.send(&dropped).see("Which are the names");
}

#[test]
fn every_function_key_of_the_draw_form_arrives() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("draw"));
    pty.see("Names").paste("1. ann\r2. bob").see("Which are the names");
    pty.send("\r").see("2 of 2").send("\x1b[17~").see("Which are the names");
    pty.send("\r").see("2 of 2").send("\x1bOS").see("Team name");
}

#[test]
fn a_list_may_pause_on_its_way() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("draw"));
    pty.see("Names").send("ann\rbob\r");
    sleep(Duration::from_millis(60));
    pty.send("\rcy\r").see("Read 3 names");
}

#[test]
fn lines_that_arrive_at_once_elsewhere_are_no_shortcuts() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("baseball --secret 472"));
    pty.see("Guess 1")
        .send("123\r")
        .see("Guess 2")
        .send("peggy\r")
        .see("'p'");
    pty.send("greg\ryuri\r").see("'g'").send("\x1b").see("Quit");
    pty.send("quinn\rbob\r")
        .send("\x1b[B")
        .see("▸ 4")
        .send("1. ann\r2. bob\r")
        .send("\x1b[B")
        .see("▸ 7");
    assert_eq!(pty.send("\x03").status(), Some(0));
    assert_eq!(home.games()[0]["outcome"], "unfinished");
}

#[test]
fn a_failing_save_redraws_nothing_while_typing() {
    let home = Home::new();
    home.run("baseball --secret 472", "472\n");
    let other = rusqlite::Connection::open(home.database()).unwrap();
    let mut pty = Pty::start(home.command(""));
    pty.see("Quit");
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    pty.send("8\r")
        .see("Not saving")
        .send("\x1b")
        .see("Quit")
        .send("3pobi")
        .see("pobi")
        .until("silence", |pty| (0..40).all(|_| !pty.pump()));
    let drawn = pty.bytes.len();
    sleep(Duration::from_millis(3300));
    pty.pump();
    assert_eq!(pty.bytes.len(), drawn);
}

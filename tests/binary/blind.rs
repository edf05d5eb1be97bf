//! Drives the full screen without reading it, and judges by what is stored. Wine garbles the picture, so these are the
//! screen tests that it can run.

use serde_json::{Value, json};

use crate::home::Home;
use crate::pty::Pty;

impl Pty {
    /// Waits until the program has drawn something and fallen silent.
    pub fn settle(&mut self) -> &mut Self {
        let drawn = self.bytes.len();
        self.until("a frame", |pty| pty.bytes.len() > drawn + 100);
        self.until("silence", |pty| (0..40).all(|_| !pty.pump()))
    }
}

fn first_race(pty: &mut Pty, home: &Home) -> Value {
    let race = || home.json("records --json")["races"][0].clone();
    pty.until("a stored race", |_| !race().is_null());
    race()
}

#[test]
fn each_key_acts_once() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("baseball --secret 472"));
    pty.settle().send("129\x7f3\r472\r").settle();
    assert_eq!(pty.send("\x03").status(), Some(0));
    assert_eq!(home.games()[0]["guesses"], json!(["123", "472"]));
}

#[test]
fn a_pasted_list_keeps_its_hangul_punctuation_and_emoji() {
    let names = ["Quinn", "O’Neil", "김·이", "민수🐶", "민수🐱"];
    let home = Home::new();
    let mut pty = Pty::start(home.command("draw"));
    pty.settle().paste(&names.join("\r")).settle().send("\r");
    assert_eq!(first_race(&mut pty, &home)["names"], json!(names));
}

#[test]
fn a_paste_that_starts_with_a_capital_is_no_shortcut() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("--secret 472"));
    pty.settle().paste("Quinn\rBob\r");
    assert!((0..60).all(|_| {
        pty.pump();
        !pty.has_exited()
    }));
    pty.send("1").settle().send("472\r");
    pty.until("a stored game", |_| !home.games().is_empty());
}

#[test]
fn a_dropped_file_with_hangul_and_a_space_in_its_path_is_drawn_from() {
    let home = Home::new();
    let path = home.0.path().join("반 명단.csv");
    std::fs::write(&path, encoding_rs::EUC_KR.encode("김가온\r\n이나래\r\n박다솜\r\n").0).unwrap();
    let mut pty = Pty::start(home.command("draw"));
    pty.settle()
        .paste(&format!("\"{}\"", path.display()))
        .settle()
        .send("\r");
    assert_eq!(
        first_race(&mut pty, &home)["names"],
        json!(["김가온", "이나래", "박다솜"])
    );
}

#[test]
fn closing_the_window_keeps_the_game() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("baseball --secret 472"));
    pty.settle().send("123\r").settle().close_window().status();
    assert_eq!(home.games()[0]["guesses"], json!(["123"]));
}

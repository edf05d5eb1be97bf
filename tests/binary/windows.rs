//! cmd.exe's pipes under the Korean code page, and a window that belongs to the program alone.

use std::fs;
use std::process::Command;

use encoding_rs::EUC_KR;
use serde_json::{Value, json};

use crate::home::{Home, PROGRAM};
use crate::pty::Pty;

/// Runs a line of cmd.exe in a console on code page 949, with `input.txt` in that code page. Returns `output.txt`.
fn under_949(home: &Home, input: &str, line: &str) -> Vec<u8> {
    let folder = home.0.path();
    fs::write(folder.join("input.txt"), EUC_KR.encode(input).0).unwrap();
    fs::write(folder.join("run.cmd"), format!("chcp 949\r\n{line}\r\n")).unwrap();
    let mut shell = Command::new("cmd.exe");
    shell.args(["/c", "run.cmd"]).current_dir(folder);
    shell.env("HOMESTRETCH_DATA_DIR", folder).env("PROGRAM", PROGRAM);
    Pty::start(shell).status();
    fs::read(folder.join("output.txt")).unwrap()
}

#[test]
fn hangul_that_is_piped_in_is_read_in_the_code_page() {
    for (arguments, input) in [("race --plain", "가온,나래\r\n1\r\n"), ("draw", "가온,나래\r\n")] {
        let home = Home::new();
        let told = under_949(
            &home,
            input,
            &format!("\"%PROGRAM%\" {arguments} < input.txt > output.txt"),
        );
        assert!(String::from_utf8(told).unwrap().contains("가온"), "a file gets UTF-8");
        assert_eq!(
            home.json("records --json")["races"][0]["names"],
            json!(["가온", "나래"])
        );
    }
}

#[test]
fn json_is_right_in_any_code_page() {
    let home = Home::new();
    home.run("race 가온,🐶 --rounds 1 --json", "");
    let printed = under_949(&home, "", "\"%PROGRAM%\" records --json > output.txt");
    assert!(printed.is_ascii());
    let records: Value = serde_json::from_slice(&printed).unwrap();
    assert_eq!(records["races"][0]["names"], json!(["가온", "🐶"]));
}

#[test]
fn an_error_waits_for_a_key_in_a_window_of_its_own() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("nonsense"));
    pty.see("Press any key");
    assert!(pty.screen().contains("nonsense") && !pty.has_exited());
    assert_eq!(pty.send("x").status(), Some(2));
}

#[test]
fn ctrl_c_in_plain_mode_records_the_game_as_given_up() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("baseball --plain --secret 472"));
    pty.see("Input guess").send("123\r").see("1 Balls");
    assert_eq!(pty.send("\x03").status(), Some(130));
    assert_eq!(home.games()[0]["outcome"], "gave-up");
}

#[test]
fn closing_the_window_in_plain_mode_records_the_game() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("baseball --plain --secret 472"));
    pty.see("Input guess")
        .send("123\r")
        .see("1 Balls")
        .close_window()
        .status();
    assert_eq!(home.games()[0]["guesses"], json!(["123"]));
}

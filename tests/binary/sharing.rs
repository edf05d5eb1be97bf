//! Copying a result, and replaying it from its command.

use std::process::Command;

use serde_json::Value;

use crate::home::{Home, PROGRAM, Run};
use crate::pty::Pty;

/// Draws among the pasted names and shares the result.
fn shared(command: Command, names: &str) -> Pty {
    let mut pty = Pty::start(command);
    pty.see("Names").paste(names).until("the list", |pty| {
        pty.screen().contains("Read ") || pty.screen().contains("Use these")
    });
    if pty.screen().contains("Use these") {
        pty.send("\r").see("Read ");
    }
    pty.send("\r").see("Skip").send("\r");
    pty.see("s Share").send("s");
    pty
}

#[test]
fn the_command_replays_in_a_shell_and_has_only_what_all_shells_read_alike() {
    let lists = [
        ("pobi\rjun", "coffee"),
        ("-dash\rO'Neil\r김 지원\rFE/BE팀\r*\r~\ra&b\r^", "-x y"),
        ("$(touch x)\r`id`\r\"Kim, J\"\r\"a;b\"\ra\\b\r!!\r%PATH%\r“q”", "$5"),
        ("```rust\rb", "1,2"),
    ];
    for (names, seed) in lists {
        let home = Home::new();
        let mut command = home.command("draw --pick last");
        // Over SSH nothing reaches the clipboard of whoever runs the tests.
        command.arg(format!("--seed={seed}")).env("SSH_TTY", "tty");
        let mut pty = shared(command, names);
        pty.see("If pasting gives nothing").see("homestretch draw");
        assert!(!pty.has_mouse());
        assert_eq!(pty.send("\x03").status(), Some(0));

        let output = String::from_utf8_lossy(&pty.bytes).into_owned();
        assert!(output.contains("\x1b]52;c;"));
        let printed = output
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("homestretch draw"));
        let arguments = printed.unwrap().trim_end();
        let is_bare = |character: char| character.is_alphanumeric() || " -".contains(character);
        assert!(
            arguments.split('"').step_by(2).all(|bare| bare.chars().all(is_bare)),
            "{arguments}"
        );
        assert!(
            !arguments.contains(['$', '`', '!', '%', '“']) && !arguments.contains(" -- "),
            "{arguments}"
        );

        let mut shell = Command::new("sh");
        shell
            .args(["-c", &format!("\"$0\" draw --no-save --json{arguments}"), PROGRAM])
            .current_dir(home.0.path());
        let replayed: Value = serde_json::from_str(&Run::of(shell, "").out).unwrap();
        let recorded = &home.json("records --json")["races"][0];
        for field in ["names", "winners", "seed", "pick"] {
            assert_eq!(replayed[field], recorded[field], "{arguments}");
        }
    }
}

#[test]
fn a_command_that_is_wider_than_the_screen_is_selected_as_one_line() {
    let home = Home::new();
    let names: Vec<String> = (0..25).map(|number| format!("Ann Lee {number}")).collect();
    let mut command = home.command("draw --seed x");
    command.env("SSH_TTY", "tty");
    let mut pty = shared(command, &names.join("\r"));
    let whole = format!(
        "homestretch draw --rounds 10 --seed x --pick first \"{}\"",
        names.join(",")
    );
    pty.until("the unbroken command", |pty| {
        pty.screen().lines().any(|line| line.trim_end() == whole)
    });
}

#[test]
fn a_long_list_is_saved_only_on_request_and_its_short_command_replays() {
    let numbers: Vec<String> = (1000..1700).map(|number: u32| number.to_string()).collect();
    let tricky = r"Name,1. ann,Kim\u002c J,\u0022q\u0022,a;b,합계";
    for (kind, names) in [
        ("draw", format!("{tricky},{}", numbers.join(","))),
        ("race", numbers.join(",")),
    ] {
        let home = Home::new();
        let mut command = home.command(&format!("{kind} --rounds 3 --escaped"));
        command.arg(names).env("SSH_TTY", "tty");
        let mut pty = Pty::start(command);
        pty.see("Skip")
            .send("\r")
            .see("s Share")
            .send("s")
            .see("f Save names to a file");
        assert_eq!(
            std::fs::read_dir(home.0.path()).unwrap().count(),
            1,
            "only the database"
        );
        pty.send("f").see("The names are in");
        assert_eq!(pty.send("\x03").status(), Some(0));
        let output = String::from_utf8_lossy(&pty.bytes).into_owned();
        let shared = output
            .lines()
            .rev()
            .find_map(|line| line.strip_prefix("homestretch "))
            .unwrap();
        assert!(shared.len() < 200, "{shared}");
        let recorded = &home.json("records --json")["races"][0];
        let replayed = home.json(&format!("{} --json", shared.trim_end()));
        for field in ["names", "winners", "seed"] {
            assert_eq!(replayed[field], recorded[field], "{shared}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_terminal_is_asked_and_nothing_is_claimed() {
    let home = Home::new();
    let mut pty = shared(home.command("draw"), "ann\rbob");
    assert!(!pty.see("If pasting gives nothing").screen().contains("Copied"));
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "needs Xvfb and xclip"]
fn a_real_clipboard_gets_the_text() {
    use std::io::{BufRead, BufReader};
    use std::process::Stdio;

    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-nolisten", "tcp", "-terminate"]);
    let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let number = BufReader::new(server.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let display = format!(":{number}");

    let home = Home::new();
    let mut command = home.command("draw --seed x");
    command.env("DISPLAY", &display);
    let mut pty = shared(command, "가온\r나래");
    pty.see("Copied to the clipboard");
    let mut paste = Command::new("xclip");
    paste.args(["-display", &display, "-selection", "clipboard", "-out"]);
    let pasted = Run::of(paste, "").out;
    assert_eq!(pty.send("\x03").status(), Some(0));
    server.wait().unwrap();
    assert!(
        pasted.starts_with("Homestretch ") && pasted.ends_with("--pick first \"가온,나래\""),
        "{pasted}"
    );
    assert!(!String::from_utf8_lossy(&pty.bytes).contains("\x1b]52"));
}

//! Signals, job control, modes and escape sequences, as Unix terminals have them.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use rustix::process::Signal;

use crate::home::{Home, PROGRAM};
use crate::pty::Pty;

fn mid_game(command: Command) -> Pty {
    let mut pty = Pty::start(command);
    pty.see("Guess 1").send("123\r").see("Guess 2");
    assert!(!pty.is_restored());
    pty
}

fn game(home: &Home) -> Command {
    home.command("baseball --secret 472")
}

/// A shell script, in which `$0` is the program.
fn script(home: &Home, script: &str) -> Command {
    let mut shell = Command::new("bash");
    shell
        .args(["-c", script, PROGRAM])
        .env("HOMESTRETCH_DATA_DIR", home.0.path())
        .env("LC_ALL", "C");
    shell
}

#[test]
fn every_way_out_saves_the_game_and_restores_the_terminal() {
    let signals = [
        (Signal::INT, 130),
        (Signal::TERM, 143),
        (Signal::HUP, 129),
        (Signal::QUIT, 131),
    ];
    let ways = [(Err("\x03"), 0), (Err("gynq"), 0)]
        .into_iter()
        .chain(signals.map(|(signal, status)| (Ok(signal), status)));
    for (way, status) in ways {
        let home = Home::new();
        let mut pty = mid_game(game(&home));
        match way {
            Ok(signal) => pty.signal(signal),
            Err(keys) => pty.send(keys),
        };
        assert_eq!((pty.status(), pty.is_restored()), (Some(status), true), "{way:?}");
        assert_eq!(home.games()[0]["attempts"], 1);
    }
}

#[test]
#[cfg(debug_assertions)]
fn a_panic_saves_the_game_and_restores_the_terminal() {
    let home = Home::new();
    let mut command = game(&home);
    command.env("HOMESTRETCH_TEST_PANIC", "1").env("RUST_BACKTRACE", "0");
    let mut pty = Pty::start(command);
    pty.see("Guess 1").send("123\r");
    assert_eq!((pty.status(), pty.is_restored()), (Some(101), true));
    assert!(pty.screen().contains("a panic on request"));
    assert_eq!(home.games()[0]["attempts"], 1);
}

#[test]
fn a_closed_window_ends_the_program_with_or_without_a_signal() {
    let home = Home::new();
    assert_eq!(mid_game(game(&home)).close_window().status(), Some(129));
    // The shell leads the session and ignores the hang-up, so none reaches the program.
    let shielded = script(&home, "trap '' HUP; \"$0\" baseball --secret 472; exit $?");
    assert_eq!(mid_game(shielded).close_window().status(), Some(129));
    assert_eq!(home.games().len(), 2);
}

#[test]
fn keys_can_come_from_dev_tty() {
    let home = Home::new();
    let mut pty = mid_game(script(&home, "echo | \"$0\" baseball --secret 472 </dev/tty"));
    assert_eq!(pty.send("\x1b").see("Quit").send("q").status(), Some(0));
}

#[test]
fn ctrl_z_bg_and_fg() {
    let home = Home::new();
    let jobs =
        "set -m; \"$0\" baseball --secret 472; echo stopped; read; bg; read line; echo \"shell got $line\"; read; fg";
    let mut pty = mid_game(script(&home, jobs));
    pty.send("\x1a").see("stopped");
    assert!(pty.is_restored());
    pty.send("\nhello\n").see("shell got hello");
    assert!(pty.is_restored());
    pty.send("\n").see("Guess 2").send("472\r").see("Won in 2 guesses");
    assert_eq!((pty.send("\x03").status(), pty.is_restored()), (Some(0), true));
}

#[test]
fn resizes_leave_no_debris() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("--lang ko"));
    pty.see("숫자 야구").send("?").see("Ctrl-C").see("닫기");
    let before = pty.screen();
    pty.resize(0, 0)
        .resize(1, 1)
        .resize(39, 30)
        .see("40x12")
        .resize(200, 50)
        .until("the large menu", |pty| pty.screen().lines().count() == 50);
    pty.resize(80, 24).until("the first screen", |pty| {
        pty.screen().split_whitespace().eq(before.split_whitespace())
    });
}

#[test]
fn no_color_and_ascii_are_obeyed_to_the_byte() {
    let home = Home::new();
    let mut command = home.command("--ascii --lang en --secret 472");
    command.env("NO_COLOR", "1").env("TERM", "xterm");
    let mut pty = Pty::start(command);
    pty.see("> 1 Baseball")
        .send("1427\r472\r")
        .see("numbers left")
        .send("s\rn3a,b\t3\r")
        .see("Get ready")
        .send("\x03")
        .status();
    assert!(pty.bytes.is_ascii());
    let output = String::from_utf8_lossy(&pty.bytes).into_owned();
    let styles = output.split("\x1b[").filter_map(|rest| {
        rest.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
            .starts_with('m')
            .then(|| rest.split_once('m'))
            .flatten()
    });
    for code in styles
        .flat_map(|(codes, _)| codes.split(';'))
        .filter_map(|code| code.parse::<u8>().ok())
    {
        assert!(!matches!(code, 30..=38 | 40..=48 | 90..=107), "colour {code}");
    }
}

#[test]
fn a_terminal_with_256_colours_gets_the_scenery_whatever_colorterm_says() {
    let cases = [
        ("xterm-kitty", None, true),
        ("xterm-ghostty", None, true),
        ("alacritty", None, true),
        ("foot", None, true),
        ("xterm-256color", Some(""), true),
        ("xterm-256color", Some("yes"), true),
        ("xterm-256color-italic", None, true),
        ("xterm", Some("truecolor"), true),
        ("xterm", None, false),
        ("linux", None, false),
    ];
    for (term, colorterm, has_scenery) in cases {
        let home = Home::new();
        let mut command = home.command("race a,b --rounds 5");
        command.env("TERM", term).env("CI", "true");
        for name in ["COLORTERM", "NO_COLOR", "TMUX", "TERM_PROGRAM"] {
            command.env_remove(name);
        }
        command.envs(colorterm.map(|value| ("COLORTERM", value)));
        let mut pty = Pty::start(command);
        let road = pty.see("Help").parser.screen().cell(12, 40).unwrap().bgcolor();
        assert_eq!(
            matches!(road, vt100::Color::Idx(16..)),
            has_scenery,
            "{term} {colorterm:?}"
        );
    }
}

#[test]
fn a_dumb_terminal_or_redirected_output_gets_plain_mode() {
    let home = Home::new();
    let mut dumb = game(&home);
    dumb.env("TERM", "dumb");
    for command in [dumb, script(&home, "\"$0\" baseball --secret 472 | cat")] {
        let mut pty = Pty::start(command);
        assert_eq!(pty.see("Input guess number").send("0\n").status(), Some(0));
        assert!(!pty.bytes.contains(&0x1b));
    }
}

#[test]
fn ctrl_c_in_plain_mode_records_the_game_as_given_up() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("baseball --plain --secret 472"));
    assert_eq!(
        pty.see("Input guess")
            .send("123\n")
            .see("1 Balls")
            .send("\x03")
            .status(),
        Some(130)
    );
    assert_eq!(home.games()[0]["outcome"], "gave-up");
}

#[test]
fn a_burst_of_keys_is_not_dropped_and_a_paste_is_no_shortcut() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("--no-save --digits 4 --secret 9876"));
    pty.see("Quit")
        .paste("q")
        .send("1")
        .send(&(1000..6000).map(|guess| format!("{guess}\r")).collect::<String>())
        .see("Guess 2521");
    assert_eq!(pty.send("\x1b").see("Quit").send("ㅂ").status(), Some(0));
}

#[test]
fn a_huge_paste_is_refused_without_being_kept() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("race"));
    pty.see("Cars").send("pobi").see("pobi");
    #[cfg(target_os = "linux")]
    let before = pty.peak_kibibytes();
    pty.paste(&"x".repeat(8 << 20))
        .see("64 KiB")
        .send(",jun")
        .see("pobi,jun");
    #[cfg(target_os = "linux")]
    assert!(pty.peak_kibibytes() < before + 2048);
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_wakes_while_idle() {
    let home = Home::new();
    let mut pty = mid_game(game(&home));
    pty.until("half a second without a wake-up", |pty| {
        let before = pty.thread_sum("voluntary_ctxt_switches");
        (0..50).all(|_| !pty.pump()) && pty.thread_sum("voluntary_ctxt_switches") == before
    });
}

/// A stack that cannot be mapped makes every thread fail to start, for root too.
#[test]
fn without_threads_there_is_one_line_of_error_on_a_restored_terminal() {
    let home = Home::new();
    for arguments in ["", "baseball --plain", "solve 123:1s", "review --secret 472 123"] {
        let mut command = home.command(arguments);
        command.env("RUST_MIN_STACK", (1u64 << 60).to_string());
        let mut pty = Pty::start(command);
        assert_eq!((pty.status(), pty.is_restored()), (Some(1), true), "{arguments}");
        let output = String::from_utf8_lossy(&pty.bytes);
        assert!(
            output.starts_with("Cannot start a thread") && output.lines().count() == 1,
            "{output}"
        );
    }
}

#[test]
fn frames_are_synchronised_and_a_paused_race_draws_none() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("race a,b --rounds 5"));
    pty.see("Round 1/5").send(" ").see("Paused").see("Resume");
    while pty.pump() {}
    let output = String::from_utf8_lossy(&pty.bytes).into_owned();
    let frames = output.matches("\x1b[?2026h").count();
    assert!(frames > 1 && output.matches("\x1b[?2026l").count() == frames && output.ends_with("\x1b[?2026l"));
    assert!((0..30).all(|_| !pty.pump()));
}

#[test]
fn over_ssh_frames_wait_for_their_receipts_and_none_reaches_the_shell() {
    let home = Home::new();
    let mut command = home.command("race a,b --rounds 100");
    command.env("SSH_TTY", "tty");
    let mut pty = Pty::start(command);
    let asked = |pty: &Pty| pty.bytes.windows(4).filter(|bytes| bytes == b"\x1b[5n").count();
    let mut answered = 0;
    let mut answer = |pty: &mut Pty| {
        let due = asked(pty) - answered;
        answered += due;
        pty.send(&"\x1b[0n".repeat(due));
    };
    pty.until("the rounds", |pty| {
        answer(pty);
        pty.screen().contains("Round ")
    });
    pty.until("the frames to stop", |pty| (0..20).all(|_| !pty.pump()));
    assert!(pty.screen().contains("Round "));
    pty.send("\x03").until("the exit", |pty| {
        answer(pty);
        pty.has_exited()
    });
    assert!(pty.status() == Some(0) && pty.is_restored() && !pty.screen().contains("[0n"));
}

#[test]
fn over_ssh_a_key_may_lag_behind_its_escape() {
    let home = Home::new();
    let mut command = home.command("race");
    command.env("SSH_CONNECTION", "client 1 server 22");
    let mut pty = Pty::start(command);
    pty.see("Cars").send("ac").see("ac").send("\x1b");
    sleep(Duration::from_millis(60));
    pty.send("[Db").see("abc");
}

#[test]
fn ctrl_c_ends_a_paste_that_has_lost_its_end() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("draw"));
    pty.see("Names").send("\x1b[200~ann\rbob\r\r\x03");
    assert_eq!((pty.status(), pty.is_restored()), (Some(0), true));
    assert_eq!(home.json("records --json")["races"], serde_json::json!([]));
}

#[test]
fn the_mouse_reports_no_motion_and_can_be_turned_off_for_good() {
    let home = Home::new();
    let mut pty = Pty::start(home.command(""));
    pty.click("Settings");
    assert_eq!(
        pty.parser.screen().mouse_protocol_mode(),
        vt100::MouseProtocolMode::PressRelease
    );
    pty.click("Mouse")
        .click("Mouse")
        .until("the release", |pty| !pty.has_mouse());
    assert_eq!(pty.send("\x03").status(), Some(0));
    assert!(!Pty::start(home.command("")).see("Quit").has_mouse());
}

#[test]
fn option_arrows_edit_by_word_and_stay_in_the_form() {
    let home = Home::new();
    let mut pty = Pty::start(home.command("race"));
    pty.see("Cars").send("ann bob cy\x1bb\x1b\x7f\x1bf!").see("ann cy!");
    pty.send("\x1b\t7\x1b\t?").see("ann cy!?");
}

//! Times exact searches with no opening book, and checks their totals.
//!
//! `cargo bench --bench solver -- [--long] [--baseline PROGRAM]`, where PROGRAM is another exact solver that takes
//! `DIGITS ZERO [GUESS:STRIKES:BALLS]` and prints `total N`.

use std::io::{self, Write};
use std::process::Command;
use std::time::Instant;

struct Case {
    position: &'static str,
    total: u32,
    runs: usize,
    /// Whether a plain search finishes it in seconds.
    has_baseline: bool,
}

const CASES: [Case; 6] = [
    Case {
        position: "3 not-first",
        total: 3151,
        runs: 15,
        has_baseline: true,
    },
    Case {
        position: "3 anywhere",
        total: 3575,
        runs: 15,
        has_baseline: true,
    },
    Case {
        position: "4 anywhere 0123:1:0",
        total: 1913,
        runs: 7,
        has_baseline: true,
    },
    Case {
        position: "4 never",
        total: 14914,
        runs: 3,
        has_baseline: false,
    },
    Case {
        position: "4 anywhere",
        total: 26274,
        runs: 3,
        has_baseline: false,
    },
    Case {
        position: "4 not-first",
        total: 23283,
        runs: 1,
        has_baseline: false,
    },
];

fn seconds(command: &mut Command, expected: &str) -> io::Result<f64> {
    let started = Instant::now();
    let output = command.output()?;
    let seconds = started.elapsed().as_secs_f64();
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(expected),
        "{command:?} gave {output:?}"
    );
    Ok(seconds)
}

fn median(mut times: Vec<f64>) -> Option<f64> {
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied()
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let baseline = arguments.iter().skip_while(|argument| *argument != "--baseline").nth(1);
    let is_long = arguments.iter().any(|argument| argument == "--long");
    for case in CASES.iter().filter(|case| is_long || case.runs > 1) {
        let words: Vec<&str> = case.position.split(' ').collect();
        let mut solve = Command::new(env!("CARGO_BIN_EXE_homestretch"));
        solve
            .args([
                "solve",
                "--no-save",
                "--from-scratch",
                "--json",
                "--digits",
                words[0],
                "--zero",
            ])
            .args(&words[1..]);
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..case.runs {
            ours.push(seconds(
                &mut solve,
                &format!("\"total\":{},\"proven\":true", case.total),
            )?);
            if let Some(program) = baseline.filter(|_| case.has_baseline) {
                theirs.push(seconds(
                    Command::new(program).args(&words),
                    &format!("total {}", case.total),
                )?);
            }
        }
        let ours = median(ours).unwrap_or(f64::NAN);
        let versus =
            median(theirs).map(|theirs| format!("  baseline {theirs:.3} s, {:.1} times as long", theirs / ours));
        writeln!(
            io::stdout(),
            "{:<20} total {:>5}  {ours:>7.3} s{}",
            case.position,
            case.total,
            versus.unwrap_or_default()
        )?;
    }
    Ok(())
}

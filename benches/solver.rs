//! Times exact searches with no opening book, and checks their totals.
//!
//! `cargo bench --bench solver -- [--long] [--beside PROGRAM]`, where PROGRAM is another build to run in turn with this one.

use std::io::{self, Write};
use std::process::Command;
use std::time::Instant;

struct Case {
    position: &'static str,
    total: u32,
    runs: usize,
}

/// This many cases at the end of `CASES` are slow, and run only with `--long`.
const LONG_CASES: usize = 2;
const CASES: [Case; 7] = [
    Case {
        position: "3 not-first",
        total: 3151,
        runs: 15,
    },
    Case {
        position: "3 anywhere",
        total: 3575,
        runs: 15,
    },
    Case {
        position: "4 anywhere 0123:1:0",
        total: 1913,
        runs: 7,
    },
    Case {
        position: "4 never",
        total: 14914,
        runs: 3,
    },
    Case {
        position: "4 anywhere",
        total: 26274,
        runs: 3,
    },
    Case {
        position: "4 not-first",
        total: 23283,
        runs: 3,
    },
    Case {
        position: "5 never 12345:1:1",
        total: 6164,
        runs: 3,
    },
];

fn seconds(program: &str, case: &Case) -> io::Result<f64> {
    let words: Vec<&str> = case.position.split(' ').collect();
    let mut solve = Command::new(program);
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
    let started = Instant::now();
    let output = solve.output()?;
    let seconds = started.elapsed().as_secs_f64();
    let expected = format!("\"total\":{},\"proven\":true", case.total);
    assert!(
        String::from_utf8_lossy(&output.stdout).contains(&expected),
        "{solve:?} gave {output:?}"
    );
    Ok(seconds)
}

fn median(mut times: Vec<f64>) -> Option<f64> {
    times.sort_by(f64::total_cmp);
    times.get(times.len() / 2).copied()
}

fn main() -> io::Result<()> {
    let arguments: Vec<String> = std::env::args().collect();
    let other = arguments.iter().skip_while(|argument| *argument != "--beside").nth(1);
    let is_long = arguments.iter().any(|argument| argument == "--long");
    let skipped = if is_long { 0 } else { LONG_CASES };
    for case in &CASES[..CASES.len() - skipped] {
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        for _ in 0..case.runs {
            ours.push(seconds(env!("CARGO_BIN_EXE_homestretch"), case)?);
            if let Some(program) = other {
                theirs.push(seconds(program, case)?);
            }
        }
        let ours = median(ours).unwrap_or(f64::NAN);
        let versus =
            median(theirs).map(|theirs| format!("  the other {theirs:.3} s, {:.2} times as long", theirs / ours));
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

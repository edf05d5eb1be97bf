//! Times the making of puzzles, and counts how often the coach falls back on listing cases.
//!
//! `cargo bench --bench puzzles`

use std::io::{self, Write};
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const SEEDS: usize = 300;

/// Returns what the program printed, and how many seconds it ran.
fn run(arguments: &[String]) -> io::Result<(Value, f64)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_homestretch"));
    command.args(arguments).args(["--json", "--no-save"]);
    let started = Instant::now();
    let output = command.output()?;
    let seconds = started.elapsed().as_secs_f64();
    Ok((serde_json::from_slice(&output.stdout)?, seconds))
}

fn words(line: &str) -> Vec<String> {
    line.split(' ').map(str::to_owned).collect()
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn main() -> io::Result<()> {
    for level in 1..=5 {
        let (mut times, mut bare_times, mut rules) = (Vec::new(), Vec::new(), Vec::new());
        for seed in 0..SEEDS {
            let (puzzle, seconds) = run(&words(&format!("puzzle --level {level} --seed {seed}")))?;
            times.push(seconds);
            bare_times.push(run(&words("records"))?.1);
            let mut explain = words("explain --zero anywhere");
            explain.extend(items(&puzzle["clues"]).map(|clue| {
                let guess = clue["guess"].as_str().unwrap_or_default();
                format!("{guess}:{}:{}", clue["strikes"], clue["balls"])
            }));
            let (explained, _) = run(&explain)?;
            assert_eq!(explained["candidates"], 1, "{puzzle}");
            rules.extend(items(&explained["steps"]).map(|step| step["rule"].clone()));
        }
        times.sort_by(f64::total_cmp);
        bare_times.sort_by(f64::total_cmp);
        let (median, slow, bare) = (times[SEEDS / 2], times[SEEDS * 99 / 100], bare_times[SEEDS / 2]);
        let cases = rules.iter().filter(|&rule| rule == "cases").count();
        writeln!(
            io::stdout(),
            "level {level}: median {median:.3} s, 99 in 100 within {slow:.3} s ({:.1} times a run that makes none), \
            {:.1} steps a puzzle, {cases} of {} steps are cases",
            slow / bare,
            rules.len() as f64 / SEEDS as f64,
            rules.len(),
        )?;
    }
    Ok(())
}

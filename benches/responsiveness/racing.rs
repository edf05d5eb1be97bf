//! Whole races at 200x50: frames, processor time, and a slow link.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::measure::{FRAME_END, homestretch};
use crate::pty::Pty;

const SLOW_LINK: f64 = 100_000.0;

fn start(folder: &TempDir, cars: usize, rounds: usize) -> Pty {
    let names: Vec<String> = (0..cars).map(|car| format!("car {car}")).collect();
    let mut command = homestretch(folder);
    command.args([
        "draw",
        &names.join(","),
        "--pick",
        "last",
        "--seed",
        "coffee",
        "--rounds",
        &rounds.to_string(),
    ]);
    let mut pty = Pty::start(command);
    pty.see("Get ready").resize(200, 50);
    pty
}

/// Reads at most so many bytes a second until the text is on screen, and gives the seconds that took.
fn watch(pty: &mut Pty, bytes_a_second: f64, text: &str) -> f64 {
    let started = Instant::now();
    while !pty.screen().contains(text) {
        pty.pump();
        let due = Duration::from_secs_f64(pty.bytes.len() as f64 / bytes_a_second);
        std::thread::sleep(due.saturating_sub(started.elapsed()));
    }
    started.elapsed().as_secs_f64()
}

/// The main thread's, which is the only one that works during a race.
fn processor_seconds(pty: &Pty) -> f64 {
    let figures = std::fs::read_to_string(format!("/proc/{}/schedstat", pty.process_id())).unwrap();
    figures.split(' ').next().unwrap().parse::<f64>().unwrap() / 1e9
}

pub fn run(out: &mut impl Write) -> io::Result<()> {
    let folder = TempDir::new()?;
    for (cars, rounds, link) in [
        (30, 10, f64::INFINITY),
        (30, 10, SLOW_LINK),
        (2000, 10, f64::INFINITY),
        (2000, 10_000, f64::INFINITY),
    ] {
        let mut pty = start(&folder, cars, rounds);
        let seconds = watch(&mut pty, link, "s Share");
        let frames = pty
            .bytes
            .windows(FRAME_END.len())
            .filter(|bytes| *bytes == FRAME_END)
            .count();
        writeln!(
            out,
            "{cars} cars, {rounds} rounds: {seconds:.1} s at {:.0} kB/s, {:.1} frames a second, {:.1}% of a core",
            pty.bytes.len() as f64 / seconds / 1000.0,
            frames as f64 / seconds,
            100.0 * processor_seconds(&pty) / seconds,
        )?;
    }
    let mut pty = start(&folder, 30, 10);
    watch(&mut pty, SLOW_LINK, "Round 5/10");
    pty.bytes.clear();
    let pressed = Instant::now();
    pty.send("\x03").until("the restored terminal", |pty| {
        let due = Duration::from_secs_f64(pty.bytes.len() as f64 / SLOW_LINK);
        std::thread::sleep(due.saturating_sub(pressed.elapsed()));
        pty.is_restored()
    });
    writeln!(out, "Ctrl-C on the slow link: {:.2} s", pressed.elapsed().as_secs_f64())
}

//! A live duel between two full screens on the loopback: how soon a guess shows, and how often a waiting game wakes.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::measure::{homestretch, median};
use crate::pty::Pty;

const IDLE: Duration = Duration::from_secs(20);

fn start(folder: &TempDir, arguments: &[&str]) -> Pty {
    let mut command = homestretch(folder);
    command.arg("duel").args(arguments);
    Pty::start(command)
}

pub fn run(out: &mut impl Write) -> io::Result<()> {
    let folders = [TempDir::new()?, TempDir::new()?];
    let mut host = start(&folders[0], &["--host", "--address", "127.0.0.1:0"]);
    let screen = host.see("They enter it").screen();
    let code = screen
        .split_whitespace()
        .find(|word| word.len() == 24 && word.matches('-').count() == 4);
    let guest = start(&folders[1], &["--join", code.unwrap_or_default()]);
    let mut sides = [host, guest];
    for side in &mut sides {
        side.see("Type a number").send("987\r");
    }
    let (mut crossings, mut keys) = (Vec::new(), Vec::new());
    let digits = || 1..=6;
    let guesses = digits().flat_map(|a| digits().flat_map(move |b| digits().map(move |c| [a, b, c])));
    for [a, b, c] in guesses.filter(|[a, b, c]| a != b && b != c && a != c).take(60) {
        let [batter, other] = &mut sides;
        batter.see("Your turn");
        other.see("is thinking");
        std::thread::sleep(Duration::from_millis(50));
        while batter.pump() {}
        batter.bytes.clear();
        let pressed = Instant::now();
        batter
            .send(&a.to_string())
            .until("a frame", |pty| pty.bytes.ends_with(crate::measure::FRAME_END));
        keys.push(pressed.elapsed().as_secs_f64() * 1000.0);
        batter.send(&format!("{b}{c}"));
        while batter.pump() {}
        let pressed = Instant::now();
        batter.send("\r");
        other.see("Your turn");
        crossings.push(pressed.elapsed().as_secs_f64() * 1000.0);
        sides.reverse();
    }
    let (crossing, key) = (median(&crossings), median(&keys));
    let slowest = crossings.iter().copied().fold(0.0, f64::max);
    writeln!(
        out,
        "live duel: a guess shows on the other screen in {crossing:.1} ms ({slowest:.1} at most), {:.1} times a key on its own",
        crossing / key
    )?;
    sides.iter_mut().for_each(|side| while side.pump() {});
    std::thread::sleep(Duration::from_secs(1));
    let switches = sides[0].thread_sum("voluntary_ctxt_switches");
    std::thread::sleep(IDLE);
    let wake_ups = sides[0].thread_sum("voluntary_ctxt_switches") - switches;
    writeln!(out, "live duel: {wake_ups} wake-ups in {} s of waiting", IDLE.as_secs())
}

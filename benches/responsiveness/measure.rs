//! The measurements. Each waits for the right thing to be on screen, so a wrong frame cannot count as a fast one.

use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::pty::Pty;
use crate::{bare_menu, stored};

const STARTS: usize = 61;
const KEYS: usize = 20;
/// The bare menu's frames end as ratatui hides the cursor, and ours with the end of a synchronised update.
pub const FRAME_END: &[u8] = b"\x1b[?2026l";
const BARE_FRAME_END: &[u8] = b"\x1b[?25l";

pub fn homestretch(folder: &TempDir) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_homestretch"));
    command.env("HOMESTRETCH_DATA_DIR", folder.path()).env("LC_ALL", "C");
    command
}

/// Milliseconds from `since` to the end of the next frame, which must show `text`.
fn frame(pty: &mut Pty, since: Instant, text: &str) -> f64 {
    pty.bytes.clear();
    pty.until("a frame", |pty| {
        pty.bytes.ends_with(FRAME_END) || pty.bytes.ends_with(BARE_FRAME_END)
    });
    let elapsed = since.elapsed().as_secs_f64() * 1000.0;
    assert!(pty.screen().contains(text), "{}", pty.screen());
    elapsed
}

#[derive(Default)]
struct Samples {
    first_frame: Vec<f64>,
    /// The menu reads what it shows just after its first frame, and this key waits for that.
    first_key: Vec<f64>,
    key: Vec<f64>,
    /// The slowest tab.
    records: Vec<f64>,
}

impl Samples {
    fn take(&mut self, command: Command, stored: Option<u32>) {
        let started = Instant::now();
        let mut pty = Pty::start(command);
        self.first_frame.push(frame(&mut pty, started, "Quit"));
        std::thread::sleep(Duration::from_millis(2));
        let pressed = Instant::now();
        self.first_key.push(frame(pty.send("j"), pressed, "▸"));
        while pty.pump() {}
        for key in ["j", "k"].into_iter().cycle().take(KEYS) {
            std::thread::sleep(Duration::from_millis(1));
            let pressed = Instant::now();
            self.key.push(frame(pty.send(key), pressed, "▸"));
        }
        if let Some(count) = stored {
            let count = count.to_string();
            let tabs = [
                ("2", "No games"),
                ("\t", &count),
                ("\t", &count),
                ("\t", &count),
                ("\t", "fay"),
            ];
            let times = tabs.map(|(key, text)| {
                let pressed = Instant::now();
                frame(pty.send(key), pressed, text)
            });
            self.records.push(times.into_iter().fold(0.0, f64::max));
        }
    }
}

pub fn median(times: &[f64]) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Milliseconds to open the summary of the open evening, and then to share it.
fn summary_and_sharing(folder: &TempDir, prizes: usize) -> (f64, f64) {
    let mut pty = Pty::start(homestretch(folder));
    pty.see(&format!("{prizes} prizes"));
    while pty.pump() {}
    let pressed = Instant::now();
    let summary = frame(pty.send("p"), pressed, "Next prize");
    let pressed = Instant::now();
    (summary, frame(pty.send("s"), pressed, "Share"))
}

fn evenings(out: &mut impl Write) -> io::Result<()> {
    for prizes in [20, 200] {
        let folder = stored::prizes(prizes);
        let (summary, sharing): (Vec<f64>, Vec<f64>) = (0..5).map(|_| summary_and_sharing(&folder, prizes)).unzip();
        let (summary, sharing) = (median(&summary), median(&sharing));
        writeln!(
            out,
            "{prizes:>3} prizes among 2,000: summary {summary:.1} ms, sharing {sharing:.1} ms"
        )?;
    }
    Ok(())
}

pub fn run() -> io::Result<()> {
    let mut out = io::stdout();
    let mut stored = [10_000, 100_000].map(|count| (count, stored::each_of(count), Samples::default()));
    let mut bare = Samples::default();
    // Interleaved, so that a busy moment slows every contender alike.
    for _ in 0..STARTS {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(bare_menu::FLAG);
        bare.take(command, None);
        stored
            .iter_mut()
            .for_each(|(count, folder, samples)| samples.take(homestretch(folder), Some(*count)));
    }
    let (bare_start, bare_key) = (median(&bare.first_frame), median(&bare.key));
    writeln!(
        out,
        "bare menu: first frame {bare_start:.2} ms, key to frame {bare_key:.3} ms"
    )?;
    for (count, _, samples) in &stored {
        let rows = [
            ("first frame", &samples.first_frame, bare_start),
            ("first key", &samples.first_key, bare_key),
            ("key to frame", &samples.key, bare_key),
            ("Records", &samples.records, bare_start),
        ];
        for (what, times, yardstick) in rows {
            writeln!(
                out,
                "{count:>6} of each, {what:<12} {:>7.3} ms  {:>5.2} times",
                median(times),
                median(times) / yardstick
            )?;
        }
    }

    let mut pty = Pty::start(homestretch(&stored[0].1));
    pty.see("Quit");
    std::thread::sleep(Duration::from_millis(200));
    let switches = pty.thread_sum("voluntary_ctxt_switches");
    std::thread::sleep(Duration::from_secs(3));
    let (wake_ups, resident) = (
        pty.thread_sum("voluntary_ctxt_switches") - switches,
        pty.peak_kibibytes() as f64 / 1024.0,
    );
    writeln!(
        out,
        "idle on the menu: {wake_ups} wake-ups in 3 s, {resident:.1} MiB resident at most"
    )?;

    evenings(&mut out)?;
    crate::racing::run(&mut out)
}

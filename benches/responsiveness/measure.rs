//! The measurements. Each waits for the right thing to be on screen, so a wrong frame cannot count as a fast one.

use std::io::{self, Write};
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::bare_menu;
use crate::pty::Pty;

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

/// Lets the program store one game, and copies that row. With no games the file is there, but empty.
fn folder_with(games: u32) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut command = homestretch(&folder);
    command.args(["baseball", "--plain", "--seed", "coffee"]);
    Pty::start(command).send("123\n0\n").status();
    let copy = "WITH RECURSIVE copies(id) AS (SELECT 2 UNION ALL SELECT id + 1 FROM copies WHERE id < ?1)
        INSERT INTO games SELECT NULL, copies.id, digits, zero, secret, 'random', seed, daily, started_on,
        started_at - copies.id, substr('123 456 789 135 246 357 ', 1, 4 * (2 + copies.id % 5)) || secret, 'won', hints,
        memo, 0, NULL FROM copies, games";
    let database = rusqlite::Connection::open(folder.path().join("homestretch.db")).unwrap();
    database.execute(copy, [games]).unwrap();
    if games == 0 {
        database.execute_batch("DELETE FROM games").unwrap();
    }
    folder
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
    key: Vec<f64>,
    records: Vec<f64>,
}

impl Samples {
    fn take(&mut self, command: Command, games: Option<u32>) {
        let started = Instant::now();
        let mut pty = Pty::start(command);
        self.first_frame.push(frame(&mut pty, started, "Quit"));
        for key in ["j", "k"].into_iter().cycle().take(KEYS) {
            std::thread::sleep(Duration::from_millis(1));
            let pressed = Instant::now();
            self.key.push(frame(pty.send(key), pressed, "▸"));
        }
        if let Some(games) = games {
            let pressed = Instant::now();
            self.records.push(frame(pty.send("2"), pressed, &format!("1/{games}")));
        }
    }
}

pub fn median(times: &[f64]) -> f64 {
    let mut times = times.to_vec();
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}

/// Milliseconds for a whole run in plain mode, which saves before it ends.
fn whole_run(folder: &TempDir, arguments: &str, input: &str) -> f64 {
    let mut command = homestretch(folder);
    command.args(arguments.split(' '));
    let started = Instant::now();
    assert_cmd::Command::from_std(command)
        .write_stdin(input)
        .assert()
        .success()
        .stderr("");
    started.elapsed().as_secs_f64() * 1000.0
}

/// Milliseconds from the winning Enter to the result, which compares the game with all earlier ones.
fn result(folder: &TempDir) -> f64 {
    let mut command = homestretch(folder);
    command.args(["baseball", "--secret", "472"]);
    let mut pty = Pty::start(command);
    frame(&mut pty, Instant::now(), "Guess 1");
    frame(pty.send("472"), Instant::now(), "Guess 1");
    while pty.pump() {}
    let pressed = Instant::now();
    pty.send("\r").see("Won in");
    pressed.elapsed().as_secs_f64() * 1000.0
}

fn storage(out: &mut impl Write) -> io::Result<()> {
    type Job = fn(&TempDir) -> f64;
    let jobs: [(&str, Job); 3] = [
        ("save a guess", |folder| {
            whole_run(folder, "baseball --secret 472", "472\n")
        }),
        ("save a race", |folder| {
            whole_run(folder, "race a,b --rounds 1 --json", "")
        }),
        ("show a result", result),
    ];
    let (empty, full) = (folder_with(0), folder_with(100_000));
    for (what, job) in jobs {
        let (with_none, with_many): (Vec<f64>, Vec<f64>) = (0..STARTS).map(|_| (job(&empty), job(&full))).unzip();
        let (with_none, with_many) = (median(&with_none), median(&with_many));
        let ratio = with_many / with_none;
        writeln!(
            out,
            "{what:<13}: {with_none:.2} ms with no games, {with_many:.2} ms with 100,000, {ratio:.2} times"
        )?;
    }
    Ok(())
}

pub fn run() -> io::Result<()> {
    let mut out = io::stdout();
    storage(&mut out)?;
    let mut stored = [10_000, 100_000].map(|games| (games, folder_with(games), Samples::default()));
    let mut bare = Samples::default();
    // Interleaved, so that a busy moment slows every contender alike.
    for _ in 0..STARTS {
        let mut command = Command::new(std::env::current_exe()?);
        command.arg(bare_menu::FLAG);
        bare.take(command, None);
        stored
            .iter_mut()
            .for_each(|(games, folder, samples)| samples.take(homestretch(folder), Some(*games)));
    }
    let (bare_start, bare_key) = (median(&bare.first_frame), median(&bare.key));
    writeln!(
        out,
        "bare menu: first frame {bare_start:.2} ms, key to frame {bare_key:.3} ms"
    )?;
    for (games, _, samples) in &stored {
        let rows = [
            ("first frame", &samples.first_frame, bare_start),
            ("key to frame", &samples.key, bare_key),
            ("Records", &samples.records, bare_start),
        ];
        for (what, times, yardstick) in rows {
            writeln!(
                out,
                "{games:>6} games, {what:<12} {:>7.3} ms  {:>5.2} times",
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

    crate::racing::run(&mut out)
}

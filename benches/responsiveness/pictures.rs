//! Films of draws: their size, their frame rate, and the time and memory that they take to make.

use std::fs;
use std::io::{self, Write};
use std::time::Instant;

use tempfile::TempDir;

use crate::measure::homestretch;
use crate::pty::Pty;

struct Film {
    width: u16,
    megabytes: f64,
    frames_a_second: f64,
    /// The time to make it, as a share of the time that it plays.
    share: f64,
    mebibytes: f64,
}

fn film(names: usize, options: &str, seed: usize) -> io::Result<Film> {
    let folder = TempDir::new()?;
    let path = folder.path().join("draw.gif");
    let syllables = ('가'..='힣').step_by(5).take(names);
    let names: Vec<String> = syllables.map(|syllable| format!("김{syllable}영")).collect();
    let mut command = homestretch(&folder);
    command.args(["draw", &names.join(","), "--seed", &seed.to_string()]);
    command.args(options.split_whitespace()).arg("--picture").arg(&path);

    // The full screen opens once the film is written, and stays to have its memory read.
    let started = Instant::now();
    let mut pty = Pty::start(command);
    pty.see("Get ready");
    let seconds = started.elapsed().as_secs_f64();

    let bytes = fs::read(path)?;
    let mut decoder = gif::DecodeOptions::new()
        .read_info(&bytes[..])
        .map_err(io::Error::other)?;
    let (mut frames, mut playing) = (0.0, 0.0);
    while let Some(frame) = decoder.next_frame_info().map_err(io::Error::other)? {
        frames += 1.0;
        playing += f64::from(frame.delay) / 100.0;
    }
    Ok(Film {
        width: decoder.width(),
        megabytes: bytes.len() as f64 / 1e6,
        frames_a_second: frames / playing,
        share: seconds / playing,
        mebibytes: pty.peak_kibibytes() as f64 / 1024.0,
    })
}

pub fn run(out: &mut impl Write) -> io::Result<()> {
    for (names, options, seeds) in [
        (8, "", 20),
        (28, "--groups 7", 3),
        (620, "--count 10", 3),
        (2000, "--pick order --rounds 10000", 3),
    ] {
        let films = (0..seeds)
            .map(|seed| film(names, options, seed))
            .collect::<io::Result<Vec<Film>>>()?;
        let most = |measure: fn(&Film) -> f64| films.iter().map(measure).fold(f64::MIN, f64::max);
        writeln!(
            out,
            "GIF of {names} names [{options}], worst of {seeds} seeds: {} pixels wide, {:.2} MB, {:.1} frames a second, \
            made in {:.2} of its playing time, {:.0} MiB",
            films[0].width,
            most(|film| film.megabytes),
            -most(|film| -film.frames_a_second),
            most(|film| film.share),
            most(|film| film.mebibytes),
        )?;
    }
    Ok(())
}

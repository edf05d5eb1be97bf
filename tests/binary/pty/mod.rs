//! A program in a pseudo-terminal, with a model of the screen. The responsiveness benchmark uses it too.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

use std::num::NonZeroU16;
use std::process::Command;
use std::time::{Duration, Instant};

use system::{PASTE_MARKERS, Terminal};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const GLANCE: Duration = Duration::from_millis(10);

pub struct Pty {
    terminal: Terminal,
    pub parser: vt100::Parser,
    pub bytes: Vec<u8>,
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count.max(2)).unwrap()
}

impl Pty {
    pub fn start(command: Command) -> Self {
        Self {
            terminal: Terminal::start(command, 80, 24),
            parser: vt100::Parser::new(cells(24), cells(80), 0),
            bytes: Vec::new(),
        }
    }

    /// Takes in what the program has written, and says whether there was anything.
    pub fn pump(&mut self) -> bool {
        self.take_in(GLANCE)
    }

    fn take_in(&mut self, patience: Duration) -> bool {
        let written = self.terminal.read(patience);
        self.parser.process(&written);
        self.bytes.extend(&written);
        !written.is_empty()
    }

    pub fn until(&mut self, what: &str, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let started = Instant::now();
        while !holds(self) {
            assert!(
                started.elapsed() < PATIENCE,
                "waited in vain for {what}:\n{}",
                self.screen()
            );
            self.pump();
        }
        self
    }

    pub fn screen(&self) -> String {
        self.parser.screen().contents()
    }

    pub fn see(&mut self, text: &str) -> &mut Self {
        self.until(text, |pty| pty.screen().contains(text))
    }

    /// Reads as it writes, since neither side of a terminal holds much.
    pub fn send(&mut self, keys: &str) -> &mut Self {
        let mut rest = keys;
        loop {
            let (chunk, later) = rest.split_at(rest.floor_char_boundary(1000));
            self.terminal.write(chunk.as_bytes());
            if later.is_empty() {
                return self;
            }
            rest = later;
            self.take_in(Duration::ZERO);
        }
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&PASTE_MARKERS.join(text))
    }

    /// Clicks where that text starts, on a line that has no wide glyph before it.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let rows: Vec<String> = self.see(text).parser.screen().rows(0, 200).collect();
        let found = rows
            .iter()
            .zip(1..)
            .find_map(|(row, y)| Some((row.split_once(text)?.0.chars().count() + 1, y)));
        let (x, y) = found.unwrap();
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.terminal.resize(width, height);
        self.parser
            .screen_mut()
            .set_size(cells(height.max(60)), cells(width.max(200)));
        self
    }

    pub fn kill(&mut self) -> &mut Self {
        self.terminal.kill();
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.terminal.close();
        self
    }

    pub fn has_exited(&mut self) -> bool {
        self.terminal.has_exited()
    }

    /// Waits for the exit. A program killed by a signal has no status.
    pub fn status(&mut self) -> Option<i32> {
        self.until("the exit", Self::has_exited);
        while self.pump() {}
        self.terminal.wait()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        self.kill().close_window().terminal.wait();
    }
}

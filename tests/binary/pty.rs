//! A program in a pseudo-terminal, with a model of the screen. The responsiveness benchmark uses it too.

use std::io::{Read, Write};
use std::num::NonZeroU16;
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use pty_process::{Size, blocking};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const GLANCE: Timespec = Timespec {
    tv_sec: 0,
    tv_nsec: 10_000_000,
};

pub struct Pty {
    master: Option<blocking::Pty>,
    /// Held open so that the terminal's modes can still be read after the program has gone.
    _slave: OwnedFd,
    pub child: Child,
    pub parser: vt100::Parser,
    pub bytes: Vec<u8>,
}

fn cells(count: u16) -> NonZeroU16 {
    NonZeroU16::new(count.max(2)).unwrap()
}

impl Pty {
    pub fn start(mut command: Command) -> Self {
        if command.get_envs().all(|(name, _)| name != "TERM") {
            command.env("TERM", "xterm-256color").env_remove("NO_COLOR");
        }
        let (master, slave) = blocking::open().unwrap();
        master.resize(Size::new(24, 80)).unwrap();
        let kept = slave.as_fd().try_clone_to_owned().unwrap();
        let child = blocking::Command::from(command).spawn(slave).unwrap();
        let parser = vt100::Parser::new(cells(24), cells(80), 0);
        Self {
            master: Some(master),
            _slave: kept,
            child,
            parser,
            bytes: Vec::new(),
        }
    }

    /// Takes in what the program has written, and says whether there was anything.
    pub fn pump(&mut self) -> bool {
        let Some(mut master) = self.master.as_ref() else {
            return false;
        };
        if poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&GLANCE)) != Ok(1) {
            return false;
        }
        let mut buffer = [0; 16384];
        let length = master.read(&mut buffer).unwrap_or(0);
        self.parser.process(&buffer[..length]);
        self.bytes.extend(&buffer[..length]);
        length > 0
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
        for (index, chunk) in keys.as_bytes().chunks(1000).enumerate() {
            let is_readable =
                |master| poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&Timespec::default())) == Ok(1);
            if index > 0 && self.master.as_ref().is_some_and(is_readable) {
                self.pump();
            }
            self.master.as_ref().unwrap().write_all(chunk).unwrap();
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(&format!("\x1b[200~{text}\x1b[201~"))
    }

    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.master.as_ref().unwrap().resize(Size::new(height, width)).unwrap();
        self.parser
            .screen_mut()
            .set_size(cells(height.max(60)), cells(width.max(200)));
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
        self
    }

    pub fn close_window(&mut self) -> &mut Self {
        self.master = None;
        self
    }

    /// Waits for the exit. A program killed by a signal has no status.
    pub fn status(&mut self) -> Option<i32> {
        self.until("the exit", |pty| pty.child.try_wait().unwrap().is_some());
        while self.pump() {}
        self.child.wait().unwrap().code()
    }

    pub fn has_mouse(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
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

    pub fn is_restored(&self) -> bool {
        let (screen, modes) = (
            self.parser.screen(),
            tcgetattr(self.master.as_ref().unwrap()).unwrap().local_modes,
        );
        let is_cooked = modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG);
        is_cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && !self.has_mouse()
    }

    /// A figure from the process's status file, summed over its threads.
    #[cfg(target_os = "linux")]
    pub fn thread_sum(&self, field: &str) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        threads
            .map(|thread| status_figure(&thread.unwrap().path().join("status"), field))
            .sum()
    }

    #[cfg(target_os = "linux")]
    pub fn peak_kibibytes(&self) -> u64 {
        status_figure(format!("/proc/{}/status", self.child.id()).as_ref(), "VmHWM")
    }
}

#[cfg(target_os = "linux")]
fn status_figure(file: &std::path::Path, field: &str) -> u64 {
    let status = std::fs::read_to_string(file).unwrap_or_default();
    let line = status.lines().find(|line| line.starts_with(field));
    line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok())
        .unwrap_or(0)
}

impl Drop for Pty {
    fn drop(&mut self) {
        let _ = self.child.kill();
        self.master = None;
        let _ = self.child.wait();
    }
}

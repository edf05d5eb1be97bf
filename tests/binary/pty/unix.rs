//! A Unix pseudo-terminal, and what can be done and seen only there.

use std::io::{Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Command};
use std::time::Duration;

use pty_process::{Size, blocking};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};
use rustix::termios::{LocalModes, tcgetattr};

use super::Pty;

pub const PASTE_MARKERS: [&str; 2] = ["\x1b[200~", "\x1b[201~"];

pub struct Terminal {
    master: Option<blocking::Pty>,
    /// Held open so that the terminal's modes can still be read after the program has gone.
    _slave: OwnedFd,
    child: Child,
}

impl Terminal {
    pub fn start(mut command: Command, width: u16, height: u16) -> Self {
        if command.get_envs().all(|(name, _)| name != "TERM") {
            command.env("TERM", "xterm-256color").env_remove("NO_COLOR");
        }
        let (master, slave) = blocking::open().unwrap();
        master.resize(Size::new(height, width)).unwrap();
        Self {
            master: Some(master),
            _slave: slave.as_fd().try_clone_to_owned().unwrap(),
            child: blocking::Command::from(command).spawn(slave).unwrap(),
        }
    }

    pub fn read(&mut self, patience: Duration) -> Vec<u8> {
        let Some(mut master) = self.master.as_ref() else {
            return Vec::new();
        };
        let patience = Timespec::try_from(patience).unwrap();
        if poll(&mut [PollFd::new(master, PollFlags::IN)], Some(&patience)) != Ok(1) {
            return Vec::new();
        }
        let mut buffer = [0; 16384];
        let length = master.read(&mut buffer).unwrap_or(0);
        buffer[..length].to_vec()
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.master.as_ref().unwrap().write_all(bytes).unwrap();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.master.as_ref().unwrap().resize(Size::new(height, width)).unwrap();
    }

    pub fn close(&mut self) {
        self.master = None;
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn wait(&mut self) -> Option<i32> {
        self.child.wait().unwrap().code()
    }
}

impl Pty {
    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(Pid::from_child(&self.terminal.child), signal).unwrap();
        self
    }

    pub fn has_mouse(&self) -> bool {
        self.parser.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        let modes = tcgetattr(self.terminal.master.as_ref().unwrap()).unwrap().local_modes;
        let is_cooked = modes.contains(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG);
        is_cooked
            && !screen.alternate_screen()
            && !screen.hide_cursor()
            && !screen.bracketed_paste()
            && !self.has_mouse()
    }

    #[cfg(target_os = "linux")]
    pub fn process_id(&self) -> u32 {
        self.terminal.child.id()
    }

    /// A figure from the process's status file, summed over its threads.
    #[cfg(target_os = "linux")]
    pub fn thread_sum(&self, field: &str) -> u64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.process_id())).unwrap();
        threads
            .map(|thread| status_figure(&thread.unwrap().path().join("status"), field))
            .sum()
    }

    #[cfg(target_os = "linux")]
    pub fn peak_kibibytes(&self) -> u64 {
        status_figure(format!("/proc/{}/status", self.process_id()).as_ref(), "VmHWM")
    }
}

#[cfg(target_os = "linux")]
fn status_figure(file: &std::path::Path, field: &str) -> u64 {
    let status = std::fs::read_to_string(file).unwrap_or_default();
    let line = status.lines().find(|line| line.starts_with(field));
    line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok())
        .unwrap_or(0)
}

//! A Windows pseudo-console (ConPTY), which is what Windows Terminal runs programs in.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

/// The console takes a paste's markers off, so the program gets only keys.
pub const PASTE_MARKERS: [&str; 2] = ["", ""];
/// The console starts nothing until the terminal has said where the cursor is.
const CURSOR_QUESTION: &[u8] = b"\x1b[6n";
const CURSOR_ANSWER: &[u8] = b"\x1b[1;1R";

pub struct Terminal {
    master: Option<Box<dyn MasterPty + Send>>,
    keyboard: Option<Box<dyn Write + Send>>,
    output: Receiver<Vec<u8>>,
    child: Box<dyn Child + Send + Sync>,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize {
        cols,
        rows,
        ..PtySize::default()
    }
}

fn builder_of(command: &Command) -> CommandBuilder {
    let mut builder = CommandBuilder::new(command.get_program());
    builder.args(command.get_args());
    builder.env_remove("TERM");
    builder.env_remove("NO_COLOR");
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => builder.env(name, value),
            None => builder.env_remove(name),
        }
    }
    if let Some(folder) = command.get_current_dir() {
        builder.cwd(folder);
    }
    builder
}

impl Terminal {
    pub fn start(command: Command, width: u16, height: u16) -> Self {
        let pair = native_pty_system().openpty(size(width, height)).unwrap();
        let mut screen = pair.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        // The pipe cannot be read with a timeout, and closing the console waits until it has been drained.
        thread::spawn(move || {
            let mut buffer = [0; 16384];
            while let Ok(length @ 1..) = screen.read(&mut buffer) {
                let _ = sender.send(buffer[..length].to_vec());
            }
        });
        Self {
            child: pair.slave.spawn_command(builder_of(&command)).unwrap(),
            keyboard: Some(pair.master.take_writer().unwrap()),
            master: Some(pair.master),
            output,
        }
    }

    pub fn read(&mut self, patience: Duration) -> Vec<u8> {
        let bytes = self.output.recv_timeout(patience).unwrap_or_default();
        if bytes.windows(CURSOR_QUESTION.len()).any(|part| part == CURSOR_QUESTION) {
            self.write(CURSOR_ANSWER);
        }
        bytes
    }

    pub fn write(&mut self, bytes: &[u8]) {
        self.keyboard.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn resize(&mut self, width: u16, height: u16) {
        self.master.as_ref().unwrap().resize(size(width, height)).unwrap();
    }

    pub fn close(&mut self) {
        self.master = None;
        self.keyboard = None;
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
    }

    pub fn has_exited(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn wait(&mut self) -> Option<i32> {
        Some(self.child.wait().unwrap().exit_code() as i32)
    }
}

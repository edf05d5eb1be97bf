//! Signals, job control and the terminal's bytes.

mod decoder;
mod paste;
mod private;
mod sequences;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::os::fd::AsFd;
use std::sync::Arc;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::select::{FdSet, select};
use nix::sys::time::{TimeVal, TimeValLike};
use rustix::io::Errno;
use rustix::process::{self, Signal};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::notice::{GRACE, HANG_UP, Notice};
use decoder::Decoder;
pub use private::{create_private_file, create_private_folder, make_private};

/// Asks for a status report. A terminal answers only once it has handled everything that was written before.
pub const RECEIPT_REQUEST: Option<&[u8]> = Some(b"\x1b[5n");
const TERMINATING: [i32; 4] = [SIGHUP, SIGINT, SIGQUIT, SIGTERM];
/// How long the rest of an escape sequence may lag before its start counts as the Esc key.
const LOCAL_ESCAPE_WAIT: Duration = Duration::from_millis(50);
const REMOTE_ESCAPE_WAIT: Duration = Duration::from_millis(200);
const BACKGROUND_WAIT: Duration = Duration::from_millis(50);

/// Reports keys, pastes, resizes and signals from threads of its own. What arrived together is reported together.
pub fn listen(is_remote: bool, notify: impl Fn(Vec<Notice>) + Clone + Send + 'static) -> io::Result<()> {
    watch_signals(&[SIGTSTP, SIGCONT, SIGWINCH], notify.clone())?;
    thread::Builder::new().spawn(move || {
        read_terminal(is_remote, &notify);
        terminate(HANG_UP, &notify);
    })?;
    Ok(())
}

pub fn on_termination(handle: impl Fn(u8) + Send + 'static) -> io::Result<()> {
    watch_signals(&[], move |notices| {
        if let [Notice::Terminate(signal)] = notices[..] {
            handle(signal);
        }
    })
}

fn watch_signals(also: &[i32], notify: impl Fn(Vec<Notice>) + Send + 'static) -> io::Result<()> {
    let mut signals = Signals::new(TERMINATING.iter().chain(also))?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            match signal {
                SIGTSTP => notify(vec![Notice::Suspend]),
                SIGCONT => notify(vec![Notice::Continue]),
                SIGWINCH => notify(vec![Notice::Resize]),
                _ => terminate(signal as u8, &notify),
            }
        }
    })?;
    Ok(())
}

fn terminate(signal: u8, notify: &impl Fn(Vec<Notice>)) {
    // This thread forces the exit if the orderly one hangs. If it cannot start, the orderly exit still goes ahead.
    let _ = thread::Builder::new().spawn(move || {
        thread::sleep(GRACE);
        let _ = crossterm::terminal::disable_raw_mode();
        signal_hook::low_level::exit(super::signal_status(signal).into());
    });
    notify(vec![Notice::Terminate(signal)]);
}

/// Reads and reports input until the terminal has gone. crossterm's reader is not used, because it spins at that point
/// and buffers a paste of any size.
fn read_terminal(is_remote: bool, notify: &impl Fn(Vec<Notice>)) {
    let escape_wait = if is_remote {
        REMOTE_ESCAPE_WAIT
    } else {
        LOCAL_ESCAPE_WAIT
    };
    let mut decoder = Decoder::new(escape_wait);
    let terminal = io::stdin();
    let started = Instant::now();
    let mut buffer = [0; 4096];
    loop {
        let patience = decoder
            .deadline()
            .map(|deadline| deadline.saturating_sub(started.elapsed()));
        match wait_for_input(&terminal, patience) {
            Ok(false) => notify(decoder.time_out()),
            // The program is in the background, so this input is meant for the shell.
            Ok(true) if !is_foreground() => thread::sleep(BACKGROUND_WAIT),
            Ok(true) => match rustix::io::read(&terminal, &mut buffer) {
                Ok(length @ 1..) => notify(decoder.feed(&buffer[..length], started.elapsed())),
                Err(Errno::INTR | Errno::AGAIN) => {}
                Ok(0) | Err(_) => return,
            },
            Err(nix::Error::EINTR) => {}
            Err(_) => return,
        }
    }
}

/// Returns whether a read would not block, which is also so once the terminal has gone. It uses `select` because
/// `poll` does not work on /dev/tty in macOS.
fn wait_for_input(terminal: &impl AsFd, patience: Option<Duration>) -> nix::Result<bool> {
    let mut readable = FdSet::new();
    readable.insert(terminal.as_fd());
    let mut timeout = patience.map(|patience| TimeVal::microseconds(patience.as_micros() as i64));
    Ok(select(None, &mut readable, None, None, timeout.as_mut())? > 0)
}

/// Asks for buttons and the wheel only. crossterm would ask for all motion too, which would wake an idle program.
pub fn capture_mouse(terminal: &mut impl Write) -> io::Result<()> {
    terminal.write_all(b"\x1b[?1000h\x1b[?1006h")
}

pub fn release_mouse(terminal: &mut impl Write) -> io::Result<()> {
    terminal.write_all(b"\x1b[?1006l\x1b[?1000l")
}

/// Makes a write beyond `ulimit -f` an error like a full disk, where it would otherwise kill the process.
pub fn survive_file_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

pub fn is_foreground() -> bool {
    rustix::termios::tcgetpgrp(io::stdin()).map_or(true, |group| group == process::getpgrp())
}

/// Whether a shell could resume this program after it stops. None can under `ssh -t` or `xterm -e`.
pub fn has_job_control() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Stops the whole process group, as Ctrl-Z does outside raw mode, so that a script which started the program stops
/// too.
pub fn suspend_job() {
    let _ = process::kill_current_process_group(Signal::TSTP);
}

pub fn stop_until_continued() {
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
}

/// A signal does not end a read here, so none can be late.
pub fn wait_for_late_interrupt() {}

/// A terminal outlives the program here.
pub fn hold_window_open(_prompt: &str) {}

pub fn decode_line(bytes: Vec<u8>) -> Option<String> {
    String::from_utf8(bytes).ok()
}

pub fn text_output<W: Write>(stream: W) -> W {
    stream
}

pub fn json_output<W: Write>(out: W) -> W {
    out
}

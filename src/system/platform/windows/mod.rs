//! The Windows console, which has control events in place of signals, and no job control.

mod console;
mod keyboard;
mod pipes;
mod private;
mod system;

use std::io::{self, IsTerminal, Write};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, mpsc};
use std::time::Duration;
use std::{process, thread};

use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::queue;
use windows_sys::Win32::System::Console::{CTRL_BREAK_EVENT, CTRL_C_EVENT};
use windows_sys::core::BOOL;

use super::notice::{GRACE, HANG_UP, Notice, signal_status};
use console::Reader;
pub use pipes::{decode_line, json_output, text_output};
pub use private::{create_private_file, create_private_folder, make_private};

/// There is no such request here, because the console would not pass the terminal's answer on.
pub const RECEIPT_REQUEST: Option<&[u8]> = None;
/// The number of SIGINT, so that Ctrl-C gives the same status on every system.
const INTERRUPT: u8 = 2;

type Listener = Arc<dyn Fn(Vec<Notice>) + Send + Sync>;

/// Windows gives a control handler no context, so it finds its listener here.
static LISTENER: Mutex<Option<Listener>> = Mutex::new(None);
static READER: OnceLock<()> = OnceLock::new();

/// Reports keys, clicks, resizes and the closing of the window. What arrived together is reported together. A later
/// call takes over from an earlier one.
pub fn listen(_is_remote: bool, notify: impl Fn(Vec<Notice>) + Send + Sync + 'static) -> io::Result<()> {
    set_listener(Arc::new(notify))?;
    if READER.set(()).is_ok() {
        thread::Builder::new().spawn(|| {
            if let Ok(mut reader) = Reader::new() {
                while let Ok(notices) = reader.read_burst() {
                    report(notices);
                }
            }
            report(vec![Notice::Terminate(HANG_UP)]);
        })?;
    }
    Ok(())
}

pub fn on_termination(handle: impl Fn(u8) + Send + Sync + 'static) -> io::Result<()> {
    set_listener(Arc::new(move |notices| {
        if let [Notice::Terminate(signal)] = notices[..] {
            handle(signal);
        }
    }))
}

fn set_listener(listener: Listener) -> io::Result<()> {
    let earlier = LISTENER
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
        .replace(listener);
    match earlier {
        Some(_) => Ok(()),
        None => system::add_control_handler(on_control_event),
    }
}

fn report(notices: Vec<Notice>) {
    let listener = LISTENER.lock().unwrap_or_else(PoisonError::into_inner).clone();
    if let Some(listener) = listener {
        listener(notices);
    }
}

/// When a window is closed, Windows ends the process as soon as this returns. So it waits for the orderly exit.
extern "system" fn on_control_event(event: u32) -> BOOL {
    let signal = match event {
        CTRL_C_EVENT | CTRL_BREAK_EVENT => INTERRUPT,
        _ => HANG_UP,
    };
    report(vec![Notice::Terminate(signal)]);
    thread::sleep(GRACE);
    process::exit(signal_status(signal).into())
}

/// Ctrl-C ends a read of the console just before its event is sent, which would pass for the end of input.
pub fn wait_for_late_interrupt() {
    if io::stdin().is_terminal() {
        thread::sleep(Duration::from_millis(200));
    }
}

/// If the window would close with the program, as after a double click, shows the prompt and waits for a key.
pub fn hold_window_open(prompt: &str) {
    /// A scheduled task has a window of its own too, and nobody to press a key.
    const LONGEST: Duration = Duration::from_secs(300);
    if !io::stderr().is_terminal() || !system::is_alone_in_console() {
        return;
    }
    let (sender, answers) = mpsc::channel();
    let listening = listen(false, move |notices| {
        if notices
            .iter()
            .any(|notice| matches!(notice, Notice::Key(_) | Notice::Terminate(_)))
        {
            let _ = sender.send(());
        }
    });
    if listening.is_ok() && writeln!(io::stderr(), "\n{prompt}").is_ok() {
        let _ = answers.recv_timeout(LONGEST);
    }
}

pub fn capture_mouse(terminal: &mut impl Write) -> io::Result<()> {
    queue!(terminal, EnableMouseCapture)
}

pub fn release_mouse(terminal: &mut impl Write) -> io::Result<()> {
    queue!(terminal, DisableMouseCapture)
}

pub fn survive_file_size_limit() {}

pub fn is_foreground() -> bool {
    true
}

pub fn has_job_control() -> bool {
    false
}

pub fn suspend_job() {}

pub fn stop_until_continued() {}

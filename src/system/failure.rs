//! Why a run did not finish, and the exit status that says so.

use std::cell::Cell;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::platform;
use crate::text::Lang;

pub const PANIC_STATUS: u8 = 101;

static HAS_TOLD: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_CONTAINING: Cell<bool> = const { Cell::new(false) };
}

#[derive(Debug)]
pub enum RunFailure {
    BadInput(String),
    /// The request was sound, but could not be met.
    Unable(String),
    Output(io::Error),
    /// The system would not start another thread.
    NoThread(String),
    Signal(u8),
    Unexpected(color_eyre::Report),
}

impl From<io::Error> for RunFailure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl RunFailure {
    pub fn no_thread(cause: impl ToString) -> Self {
        Self::NoThread(cause.to_string())
    }

    pub fn report(self, lang: Lang) -> ExitCode {
        let (status, message) = match self {
            Self::BadInput(message) => (2, message),
            Self::Unable(message) => (1, message),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
            Self::Output(error) => (1, lang.output_failed(&error.to_string())),
            Self::NoThread(cause) => (1, lang.no_thread(&cause)),
            Self::Signal(signal) => return platform::signal_status(signal).into(),
            Self::Unexpected(report) => (1, format!("Error: {report:?}")),
        };
        tell(&message);
        status.into()
    }
}

/// A line on standard error. If that is closed too, there is nobody left to tell.
pub fn tell(message: &str) {
    HAS_TOLD.store(true, Relaxed);
    let _ = writeln!(platform::text_output(io::stderr()), "{message}");
}

/// The last step before an exit. It keeps what was told in sight where the window would close over it.
pub fn let_errors_be_read(lang: Lang) {
    if HAS_TOLD.load(Relaxed) {
        platform::hold_window_open(lang.press_a_key_to_close());
    }
}

/// Runs a library that is known to panic where it should return an error. Gives `None` for such a panic.
pub fn contain_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    IS_CONTAINING.set(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_CONTAINING.set(false);
    outcome.ok()
}

/// Tells a panic hook that this panic is no crash, and needs no report.
pub fn is_panic_contained() -> bool {
    IS_CONTAINING.get()
}

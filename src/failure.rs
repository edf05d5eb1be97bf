//! Why a run did not finish, and the exit status that says so.

use std::io::{self, Write};
use std::process::ExitCode;

use crate::platform;
use crate::text::Lang;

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

    pub fn report(self, lang: Lang) -> color_eyre::Result<ExitCode> {
        let (status, message) = match self {
            Self::BadInput(message) => (2, message),
            Self::Unable(message) => (1, message),
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => return Ok(ExitCode::SUCCESS),
            Self::Output(error) => (1, lang.output_failed(&error.to_string())),
            Self::NoThread(cause) => (1, lang.no_thread(&cause)),
            Self::Signal(signal) => return Ok(platform::signal_status(signal).into()),
            Self::Unexpected(report) => return Err(report),
        };
        tell(&message);
        Ok(status.into())
    }
}

/// A line on standard error. If that is closed too, there is nobody left to tell.
pub fn tell(message: &str) {
    let _ = writeln!(platform::text_output(io::stderr()), "{message}");
}

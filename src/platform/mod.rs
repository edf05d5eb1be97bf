//! What differs between systems: signals, job control, and how the terminal is read. Nothing else in the crate asks.

#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::*;
#[cfg(unix)]
pub use unix::*;

/// The signal whose exit status also stands for a terminal that has gone.
pub const HANG_UP: u8 = 1;

/// The exit status that shells give to a death by that signal.
pub fn signal_status(signal: u8) -> u8 {
    128 + signal
}

/// What reaches the full screen from outside.
#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has job control"))]
pub enum Notice {
    Key(crossterm::event::KeyEvent),
    Click(ratatui::layout::Position),
    Wheel(crate::app::keys::Step),
    Paste(String),
    PasteTooLong,
    PasteStalled,
    /// The answer to `RECEIPT_REQUEST`.
    Receipt,
    Resize,
    Terminate(u8),
    Suspend,
    Continue,
}

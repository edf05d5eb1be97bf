//! What reaches the full screen from outside.

use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

/// The number of SIGHUP. A terminal that has gone is reported as this signal too.
pub const HANG_UP: u8 = 1;
/// How long an orderly exit may take. The main thread can be stuck writing to a terminal that reads nothing.
pub const GRACE: Duration = Duration::from_secs(2);
/// A longer paste is refused while it is still arriving, so that it cannot fill the memory.
pub const MAX_PASTE_BYTES: usize = 64 * 1024;

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(
    windows,
    expect(dead_code, reason = "only Unix has job control, receipts and marked pastes")
)]
pub enum Notice {
    Key(KeyEvent),
    Click(Position),
    WheelUp,
    WheelDown,
    Paste(String),
    PasteTooLong,
    PasteStalled,
    /// The terminal has answered `RECEIPT_REQUEST`.
    Receipt,
    Resize,
    /// The signal with this number asks the program to end.
    Terminate(u8),
    Suspend,
    Continue,
}

/// The exit status that shells give to a death by that signal.
pub fn signal_status(signal: u8) -> u8 {
    128 + signal
}

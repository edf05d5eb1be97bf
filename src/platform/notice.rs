//! What reaches the full screen from outside.

use crossterm::event::KeyEvent;
use ratatui::layout::Position;

/// The signal whose exit status also stands for a terminal that has gone.
pub const HANG_UP: u8 = 1;
/// A longer paste is refused while it is still arriving, so that it cannot fill the memory.
pub const MAX_PASTE_BYTES: usize = 64 * 1024;

#[derive(Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has job control"))]
pub enum Notice {
    Key(KeyEvent),
    Click(Position),
    WheelUp,
    WheelDown,
    Paste(String),
    PasteTooLong,
    PasteStalled,
    /// The answer to `RECEIPT_REQUEST`.
    Receipt,
    Resize,
    /// With the number of the signal.
    Terminate(u8),
    Suspend,
    Continue,
}

/// The exit status that shells give to a death by that signal.
pub fn signal_status(signal: u8) -> u8 {
    128 + signal
}

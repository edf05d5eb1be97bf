//! What differs between systems: signals, job control, and how the terminal is read. No other module checks which
//! system it is on.

mod notice;
#[cfg(not(unix))]
mod portable;
#[cfg(unix)]
mod unix;

pub use notice::{HANG_UP, MAX_PASTE_BYTES, Notice, signal_status};
#[cfg(not(unix))]
pub use portable::*;
#[cfg(unix)]
pub use unix::*;

//! What differs between systems: signals, job control, how the terminal is read, and how pipes spell text. No other
//! module checks which system it is on.

mod notice;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

/// With musl's own allocator, the solver takes up to half as long again.
#[cfg(target_env = "musl")]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub use notice::{HANG_UP, MAX_PASTE_BYTES, Notice, signal_status};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

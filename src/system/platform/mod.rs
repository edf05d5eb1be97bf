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

/// In bytes. It is a little under the limits of 1,024 and 4,095, since a character at the cut may be lost too.
pub const LONGEST_TYPED_LINE: usize = if cfg!(target_os = "macos") { 1020 } else { 4090 };

pub use notice::{HANG_UP, MAX_PASTE_BYTES, Notice, signal_status};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;

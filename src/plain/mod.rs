//! Plain mode: the classroom dialogues, a line at a time, on the same rules and records as the full screen.

pub mod baseball;
mod console;
pub mod draw;
mod game;
mod interrupt;
pub mod menu;
pub mod race;

pub use console::Console;
pub use interrupt::interruptibly;

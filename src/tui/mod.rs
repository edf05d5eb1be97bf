//! The full screen's front end: it owns the terminal, the clipboard and the solver's thread, and feeds `app`.

mod clipboard;
mod event_loop;
mod inbox;
mod launch;
mod link;
mod message;
mod terminal;
mod worker;

pub use launch::launch;

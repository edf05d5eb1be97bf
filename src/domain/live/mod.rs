//! The protocol of a live duel, as a state machine with no socket, clock or entropy. docs/live-duel.md describes it.

mod clocks;
mod code;
mod game;
mod handshake;
mod link;
mod message;
mod series;
#[cfg(test)]
pub mod tests;

pub use clocks::{Awaited, Wait};
pub use code::{CodeFault, Invitation, is_address};
pub use game::Seat;
pub use handshake::{Door, Knocker, PROTOCOL, Visit, read_answer, read_reply, reply_to_a_knock};
pub use link::{Interface, LinkState, News, Order, Trouble};
pub use series::{HostOrJoin, Series, Unsaved};

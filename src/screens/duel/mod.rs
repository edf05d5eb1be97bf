//! The screens of a duel, in the order in which they come.

pub mod boards;
pub mod faces;
pub mod form;
pub mod live_form;
pub mod lobby;
pub mod play;
pub mod result;
#[cfg(test)]
pub mod scenes;
pub mod seats;
pub mod secret;
#[cfg(test)]
mod tests;
mod waiting;
mod words;

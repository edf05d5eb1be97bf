//! The screens of a duel, in the order in which they come.

pub mod form;
pub mod play;
pub mod result;
pub mod seats;
pub mod secret;

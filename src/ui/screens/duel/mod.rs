//! The screens of a duel.

mod boards;
pub mod form;
pub mod play;
pub mod result;
pub mod seats;
pub mod secret;

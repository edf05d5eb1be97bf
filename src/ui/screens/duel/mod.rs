//! The screens of a duel.

mod boards;
mod form;
mod play;
mod result;
mod seats;
mod secret;

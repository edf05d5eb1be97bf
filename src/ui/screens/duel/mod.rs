//! The screens of a duel.

mod boards;
mod form;
mod live_form;
mod lobby;
mod play;
mod result;
mod seats;
mod secret;

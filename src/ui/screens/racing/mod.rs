//! The screens of races and draws.

mod draw_form;
mod evening;
mod form;
mod garages;
mod preview;
mod result;
mod sealed;
mod track;
mod winners;

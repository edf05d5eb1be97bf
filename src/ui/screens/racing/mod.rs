//! The screens of races and draws.

mod draw_form;
mod form;
mod preview;
mod result;
mod track;

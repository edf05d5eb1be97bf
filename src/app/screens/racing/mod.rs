//! The screens of races and draws.

pub mod draw_form;
pub mod evening;
pub mod form;
pub mod preview;
pub mod result;
pub mod sealed;
pub mod track;

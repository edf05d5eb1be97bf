//! The screens of races and draws.

pub mod form;
pub mod result;
pub mod track;

//! The screens of races and draws.

pub mod form;
pub mod result;
#[cfg(test)]
pub mod scenes;
#[cfg(test)]
mod tests;
pub mod track;
mod words;

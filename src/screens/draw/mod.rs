//! Draws: the form, the preview of a list, seals and prizes.

pub mod form;
pub mod preview;
pub mod prizes;
#[cfg(test)]
pub mod scenes;
pub mod sealed;
pub mod teams;
#[cfg(test)]
mod tests;
mod words;

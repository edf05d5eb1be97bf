//! Draws: the form, the preview of a list, seals and prizes.

pub mod evening;
pub mod form;
pub mod preview;
pub mod sealed;
pub mod teams;
#[cfg(test)]
mod tests;

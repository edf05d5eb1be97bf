//! The screens of Number Baseball.

mod figures;
mod opening;
pub mod play;
pub mod result;
pub mod review;
#[cfg(test)]
pub mod scenes;
#[cfg(test)]
mod tests;
mod words;

//! The screens of Number Baseball.

pub mod dailies;
pub mod daily;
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

//! The screens of Number Baseball.

pub mod daily;
mod opening;
pub mod play;
pub mod result;
pub mod review;
pub mod solver;
pub mod walk;

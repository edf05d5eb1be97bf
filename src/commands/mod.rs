//! The commands that print and exit.

pub mod records;
pub mod review;
pub mod solve;
mod table;

//! The commands that print and exit.

pub mod explain;
pub mod import;
pub mod records;
pub mod review;
pub mod seal;
pub mod solve;
mod table;
pub mod team;

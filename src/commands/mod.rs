//! The commands that print and exit, and the JSON and CSV that scripts rely on.

pub mod draw;
pub mod export;
pub mod records;
pub mod review;
pub mod solve;
mod table;

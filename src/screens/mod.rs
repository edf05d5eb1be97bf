//! A folder for each feature, with its state, its view, its words and its tests.

pub mod baseball;
pub mod draw;
pub mod duel;
pub mod menu;
pub mod puzzles;
pub mod racing;
pub mod records;
pub mod settings;
pub mod solver;
pub mod start;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;

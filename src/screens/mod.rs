//! A folder for each feature, with its state, its view, its words and its tests.

pub mod baseball;
pub mod draw;
pub mod duel;
pub mod puzzles;
pub mod racing;
pub mod solver;

//! Puzzles: a few clues with exactly one answer, of which every one is needed.

mod attempt;
mod lessons;
mod level;
mod problem;
pub mod rating;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Deal, Source};
pub use lessons::Lesson;
pub use level::Level;
pub use problem::Puzzle;

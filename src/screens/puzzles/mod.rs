//! Puzzles: choosing one, waiting for it, solving it, and its result.

pub mod choice;
pub mod example;
pub mod making;
pub mod play;
pub mod puzzle_progress;
pub mod rating_panel;
pub mod result;
#[cfg(test)]
pub mod scenes;
#[cfg(test)]
mod tests;
mod words;

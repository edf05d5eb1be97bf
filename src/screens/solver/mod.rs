//! The best guess for a game on paper, and the reasoning step by step.

pub mod clues;
#[cfg(test)]
pub mod scenes;
#[cfg(test)]
mod tests;
pub mod walk;
mod words;

//! The screens of puzzles.

mod choice;
mod making;
mod play;
mod result;

//! Values that draw themselves into a buffer. None of them knows the app or a screen, so a picture can use them too.
//!
//! A widget with nothing to report implements ratatui's `Widget`. The others have a `draw` method that takes the same
//! arguments first and returns what the caller needs: the inside of a panel, the caret, the rows in sight, or the areas
//! that can be clicked. Text that the caller lays out itself is returned as lines or spans.

pub mod art;
pub mod big_text;
pub mod broadcast;
pub mod chart;
pub mod choices;
pub mod clues;
pub mod confetti;
pub mod count;
pub mod groups;
pub mod hints;
pub mod history;
pub mod keypad;
pub mod memo;
pub mod panel;
pub mod pixels;
pub mod podium;
pub mod reasoning;
pub mod road;
pub mod row_label;
pub mod scrolling;
pub mod spotlight;
pub mod sprites;
pub mod start_line;
pub mod swarm;
pub mod text_field;
pub mod tiles;
pub mod winning_number;
pub mod write;

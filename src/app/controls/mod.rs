//! Pieces of state that several screens are built from.

pub mod celebration;
pub mod field;
pub mod guess_entry;
pub mod guess_panel;
pub mod held_enter;
pub mod memo_pad;
pub mod scroll;

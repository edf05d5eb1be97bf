//! Pieces that several screens draw.

pub mod art;
pub mod big_text;
pub mod clues;
pub mod form;
pub mod groups;
pub mod hints;
pub mod memo;
pub mod pixels;
pub mod reasoning;
pub mod road;
pub mod scoreboard;
pub mod sprites;
pub mod standings;
pub mod statistics;
pub mod tiles;

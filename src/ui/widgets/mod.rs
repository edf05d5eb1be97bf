//! Pieces that several screens draw.

pub mod art;
pub mod clues;
pub mod form;
pub mod hints;
pub mod lanes;
pub mod memo;
pub mod statistics;
pub mod typeset;

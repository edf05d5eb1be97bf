//! What screens share for drawing, and the frame around them. Nothing here changes what the program does.

pub mod canvas;
pub mod chrome;
pub mod desk;
pub mod font;
mod frame;
pub mod geometry;
mod glyphs;
pub mod guessing;
pub mod look;
pub mod palette;
pub mod picture;
mod popups;
#[cfg(test)]
pub mod testing;
pub mod theme;
pub mod typeset;
pub mod widgets;

pub use canvas::Unbroken;
pub use frame::draw;
pub use palette::Palette;

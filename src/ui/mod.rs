//! Draws the state machine, and reports where things went. Nothing here changes what the program does.

mod canvas;
mod chrome;
mod font;
mod frame;
mod geometry;
mod look;
pub mod picture;
mod popups;
mod screens;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod theme;
mod typeset;
mod widgets;

pub use canvas::Unbroken;
pub use frame::draw;
pub use theme::Palette;

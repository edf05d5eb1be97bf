//! A folder for each feature, with its state, its view, its words and its tests.

pub mod baseball;
pub mod daily;
mod drafts;
pub mod draw;
pub mod duel;
pub mod menu;
pub mod puzzles;
pub mod racing;
pub mod records;
pub mod settings;
pub mod solver;
mod start;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
pub mod tests;

pub use drafts::Drafts;
pub use start::Start;

use crate::app;

pub type App = app::App<Drafts>;
pub type Context = app::Context<Drafts>;
pub type Screen = app::Screen<Drafts>;
pub type Next<Action> = app::Next<Action, Drafts>;

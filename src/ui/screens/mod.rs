//! The look of each screen. `app::screens` has the same tree.

pub mod baseball;
pub mod duel;
mod guessing;
pub mod menu;
pub mod racing;
pub mod records;
pub mod settings;

//! The look of each screen. `app::screens` has the same tree.

mod baseball;
mod desk;
mod duel;
mod guessing;
mod menu;
mod puzzles;
mod racing;
mod records;
mod settings;

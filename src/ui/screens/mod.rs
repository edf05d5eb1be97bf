//! The look of each screen. `app::screens` has the same tree.

mod menu;
mod puzzles;
mod racing;
mod records;
mod settings;

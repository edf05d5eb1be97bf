//! The state of each screen. `ui::screens` has the same tree.

pub mod menu;
pub mod records;
pub mod settings;

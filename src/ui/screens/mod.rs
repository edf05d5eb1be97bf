//! The look of each screen. `app::screens` has the same tree.

mod menu;
mod records;
mod settings;

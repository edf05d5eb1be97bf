//! A place in a list that is longer than its room.

use crate::app::Viewport;
use crate::app::keys::ListMove;

/// Only drawing knows how many rows there are and how many fit, so a move starts from what the last frame showed.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    first: usize,
}

impl Scroll {
    /// Stays at the end however long the list grows.
    pub const END: Self = Self { first: usize::MAX };

    pub fn viewport(self, visible: usize, total: usize) -> Viewport {
        Viewport::new(self.first, visible, total)
    }

    /// Moves as little as will keep that row in sight.
    pub fn viewport_showing(self, row: usize, visible: usize, total: usize) -> Viewport {
        let earliest = (row + 1).saturating_sub(visible);
        Viewport::new(self.first.min(row).max(earliest), visible, total)
    }

    pub fn step(&mut self, step: ListMove, shown: Option<Viewport>) {
        let last = shown.map_or(usize::MAX, |shown| shown.total.saturating_sub(shown.visible));
        self.first = step.from(self.first.min(last), last);
    }

    /// Stays where the last frame had to go to show the selected row.
    pub fn settle(&mut self, shown: Option<Viewport>) {
        if let Some(shown) = shown {
            self.first = shown.first;
        }
    }
}

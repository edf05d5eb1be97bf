//! How much of a list the latest frame showed.

/// The part of a list that is in sight, in rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub first: usize,
    pub visible: usize,
    pub total: usize,
    /// How many items stand in a row.
    pub columns: usize,
}

impl Viewport {
    /// Starts at `first`, or as near to it as leaves no room unused.
    pub fn new(first: usize, visible: usize, total: usize) -> Self {
        Self {
            first: first.min(total.saturating_sub(visible)),
            visible,
            total,
            columns: 1,
        }
    }

    pub fn rows(self) -> std::ops::Range<usize> {
        self.first..self.total.min(self.first + self.visible)
    }
}

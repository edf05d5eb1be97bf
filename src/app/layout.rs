//! What drawing reports back: where a click does something, and how much of a list is in sight.

use std::any::Any;
use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::layout::{Position, Rect};

#[derive(Clone)]
pub enum Target {
    /// Acts as that key, like a hint in the key bar.
    Key(KeyCode),
    /// An `Action` of the screen that was drawn.
    Action(Rc<dyn Any>),
}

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

#[derive(Default)]
pub struct Layout {
    /// A later target covers an earlier one.
    pub targets: Vec<(Rect, Target)>,
    pub viewport: Option<Viewport>,
}

impl Layout {
    pub(super) fn target_at(&self, position: Position) -> Option<Target> {
        let (_, target) = self.targets.iter().rfind(|(area, _)| area.contains(position))?;
        Some(target.clone())
    }
}

//! The surface that screens draw on, with the few shapes that they share.

use std::rc::Rc;

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::look::Look;
use super::theme;
use crate::app::{Layout, Target};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub look: Look,
    pub caret: Option<Position>,
    pub layout: Layout,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look) -> Self {
        Self {
            buffer,
            look,
            caret: None,
            layout: Layout::default(),
        }
    }

    /// `action` is an `Action` of the screen being drawn.
    pub fn on_click(&mut self, area: Rect, action: impl Copy + 'static) {
        self.layout.targets.push((area, Target::Action(Rc::new(action))));
    }

    /// Gives each of the areas that a widget returned the action that its value stands for.
    pub fn on_clicks<T, A: Copy + 'static>(&mut self, areas: Vec<(Rect, T)>, action: impl Fn(T) -> A) {
        for (area, value) in areas {
            self.on_click(area, action(value));
        }
    }

    pub fn on_keys(&mut self, keys: Vec<(Rect, KeyCode)>) {
        self.layout
            .targets
            .extend(keys.into_iter().map(|(area, key)| (area, Target::Key(key))));
    }

    /// Greys out what is drawn so far and puts it out of reach, for a popup that takes the keys.
    pub fn cover(&mut self, area: Rect) {
        self.buffer.set_style(area, Style::reset().patch(theme::MUTED));
        self.layout = Layout::default();
        self.caret = None;
    }
}

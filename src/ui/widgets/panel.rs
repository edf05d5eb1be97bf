//! A titled border around an area.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, Widget};

use super::write;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::theme;
use crate::ui::theme::Glyphs;

pub struct Panel<'a> {
    glyphs: &'static Glyphs,
    title: &'a str,
    emphasis: Emphasis,
    has_border: bool,
    clears_its_area: bool,
}

impl<'a> Panel<'a> {
    /// A panel that does without its border and title where room is tight, to leave that room to its content.
    pub fn new(look: Look, title: &'a str) -> Self {
        Self {
            has_border: look.room > Room::Tight,
            ..Self::framed(look, title)
        }
    }

    /// A panel that keeps its border however little room there is.
    pub fn framed(look: Look, title: &'a str) -> Self {
        Self {
            glyphs: look.glyphs,
            title,
            emphasis: Emphasis::Plain,
            has_border: true,
            clears_its_area: false,
        }
    }

    /// A framed panel that hides whatever was drawn beneath it.
    pub fn popup(look: Look, title: &'a str) -> Self {
        Self {
            emphasis: Emphasis::Focused,
            clears_its_area: true,
            ..Self::framed(look, title)
        }
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    /// Returns the inside.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> Rect {
        if !self.has_border {
            return area;
        }
        if self.clears_its_area {
            write::clear(buffer, area);
        }
        let mut block = Block::bordered()
            .border_set(self.glyphs.border)
            .border_style(self.emphasis.border());
        if !self.title.is_empty() {
            block = block.title(Span::styled(format!(" {} ", self.title), theme::TITLE));
        }
        block.render(area, buffer);
        area.inner(Margin::new(2, 1))
    }
}

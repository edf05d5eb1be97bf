//! The one frame of every board, form and popup. With scenery it is a scoreboard's, and otherwise a line.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::pixels::Ink;
use super::write;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::{theme, typeset};

const FRAME: Ink = 22;
const FOCUSED_FRAME: Ink = 25;

pub struct Panel<'a> {
    look: Look,
    title: &'a str,
    note: Span<'a>,
    emphasis: Emphasis,
    has_border: bool,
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
            look,
            title,
            note: Span::default(),
            emphasis: Emphasis::Plain,
            has_border: true,
        }
    }

    pub fn popup(look: Look, title: &'a str) -> Self {
        Self::framed(look, title).emphasis(Emphasis::Focused)
    }

    pub fn emphasis(self, emphasis: Emphasis) -> Self {
        Self { emphasis, ..self }
    }

    /// Adds a few words at the right end of the title's row.
    pub fn note(self, note: impl Into<Span<'a>>) -> Self {
        Self {
            note: note.into(),
            ..self
        }
    }

    /// Hides whatever was drawn beneath, and returns the inside.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> Rect {
        let area = area.intersection(buffer.area);
        write::clear(buffer, area);
        if !self.has_border || area.is_empty() {
            return area;
        }
        if self.look.has_scenery {
            self.paint_frame(area, buffer);
        } else {
            let block = Block::bordered().border_set(self.look.glyphs.border);
            block.border_style(self.emphasis.border()).render(area, buffer);
        }
        self.write_title(area.inner(Margin::new(1, 0)), buffer);
        area.inner(Margin::new(2, 1))
    }

    fn paint_frame(&self, area: Rect, buffer: &mut Buffer) {
        let colour = Color::Indexed(match self.emphasis {
            Emphasis::Plain => FRAME,
            Emphasis::Focused => FOCUSED_FRAME,
        });
        for x in area.left()..area.right() {
            buffer[(x, area.bottom() - 1)].set_symbol("▄").set_fg(colour);
        }
        let left = Rect { width: 1, ..area };
        let right = Rect {
            x: area.right() - 1,
            ..left
        };
        for edge in [Rect { height: 1, ..area }, left, right] {
            buffer.set_style(edge, Style::new().bg(colour));
        }
    }

    fn write_title(self, row: Rect, buffer: &mut Buffer) {
        let mut room = usize::from(row.width).saturating_sub(2);
        let note = self.look.cut(
            &self.note.content,
            room.saturating_sub(typeset::width(self.title).min(room / 3) + 2),
        );
        if !note.is_empty() {
            room = room.saturating_sub(typeset::width(&note) + 2);
            let style = theme::PLAIN.fg(Color::Reset).patch(self.note.style);
            write::line(
                buffer,
                row,
                Line::from(Span::styled(format!(" {note} "), style)).right_aligned(),
            );
        }
        if !self.title.is_empty() {
            let title = format!(" {} ", self.look.cut(self.title, room));
            write::line(buffer, row, Span::styled(title, theme::TITLE));
        }
    }
}

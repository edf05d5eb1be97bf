//! A part of a screen: a title on a thin rule, with space around what follows. Only a popup has a frame.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Widget};

use super::write;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::{theme, typeset};

pub struct Panel<'a> {
    look: Look,
    title: &'a str,
    note: Span<'a>,
    emphasis: Emphasis,
}

impl<'a> Panel<'a> {
    pub fn new(look: Look, title: &'a str) -> Self {
        Self {
            look,
            title,
            note: Span::default(),
            emphasis: Emphasis::Plain,
        }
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

    /// Returns the inside. Where room is tight, the content has all of it.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> Rect {
        let area = area.intersection(buffer.area);
        if self.look.room == Room::Tight || area.is_empty() {
            return area;
        }
        write::line(buffer, area, self.look.pointer(self.emphasis));
        self.draw_title(area.inner(Margin::new(2, 0)), buffer);
        area.inner(Margin::new(2, 1))
    }

    /// Draws only the title's row, from edge to edge of the area.
    pub fn draw_title(self, row: Rect, buffer: &mut Buffer) {
        let look = self.look;
        write::rule(buffer, look, row);
        let mut room = usize::from(row.width);
        let note = look.cut(
            &self.note.content,
            room.saturating_sub(typeset::width(self.title).min(room / 2) + 2),
        );
        if !note.is_empty() {
            room = room.saturating_sub(typeset::width(&note) + 2);
            let note = Span::raw(" ") + Span::styled(note, theme::MUTED.patch(self.note.style));
            write::line(buffer, row, note.right_aligned());
        }
        if !self.title.is_empty() {
            write::line(
                buffer,
                row,
                Span::styled(format!("{} ", look.cut(self.title, room)), self.emphasis.style()),
            );
        }
    }
}

/// Hides whatever was drawn beneath, and returns the inside.
pub fn popup(look: Look, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let area = area.intersection(buffer.area);
    write::clear(buffer, area);
    let mut frame = Block::bordered()
        .border_set(look.glyphs.border)
        .border_style(theme::ACCENT);
    if !title.is_empty() {
        frame = frame.title(Line::styled(format!(" {title} "), theme::HEADING).centered());
    }
    frame.render(area, buffer);
    area.inner(Margin::new(2, 1))
}

//! A line of text being edited.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::panel::Panel;
use super::row_label::RowLabel;
use super::write;
use crate::app::controls::field::Field;
use crate::ui::look::{Emphasis, Look};
use crate::ui::{theme, typeset};

/// Cells kept free for the text after the caret.
const LOOK_AHEAD: usize = 3;

pub struct TextField<'a> {
    pub look: Look,
    pub label: &'a str,
    pub field: &'a Field,
    pub placeholder: &'a str,
    pub emphasis: Emphasis,
}

impl TextField<'_> {
    /// In a frame, three rows high. Returns the caret, if the field has the focus.
    pub fn draw_boxed(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let look = self.look;
        let label = match self.emphasis {
            Emphasis::Focused => format!("{} {}", look.glyphs.pointer, self.label),
            Emphasis::Plain => self.label.to_owned(),
        };
        let inside = Panel::framed(look, &label).emphasis(self.emphasis).draw(area, buffer);
        self.draw_text(inside, buffer)
    }

    /// On one row, after its label. Returns the caret, if the field has the focus.
    pub fn draw_inline(&self, row: Rect, buffer: &mut Buffer, label_width: usize) -> Option<Position> {
        let rest = RowLabel::new(self.look, self.label, label_width, self.emphasis).draw(row, buffer);
        self.draw_text(rest, buffer)
    }

    /// Draws the text, scrolled sideways to keep the caret in sight.
    fn draw_text(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let look = self.look;
        let width = usize::from(area.width);
        let whole = self.field.text();
        let (before, after) = match self.emphasis {
            Emphasis::Focused => self.field.halves(),
            Emphasis::Plain => ("", whole),
        };
        let kept_free = if after.is_empty() { 1 } else { LOOK_AHEAD };
        let before = typeset::tail(before, width.saturating_sub(kept_free));
        let caret = typeset::width(&before);
        let text = if whole.is_empty() {
            Span::styled(look.fit(self.placeholder, width), theme::MUTED)
        } else if self.field.is_offered() && self.emphasis == Emphasis::Focused {
            Span::styled(before, theme::SELECTED)
        } else {
            Span::styled(before + &look.fit(after, width - caret), theme::STRONG)
        };
        write::line(buffer, area, text);
        let has_caret = self.emphasis == Emphasis::Focused && !area.is_empty();
        has_caret.then(|| Position::new(area.x + caret as u16, area.y))
    }
}

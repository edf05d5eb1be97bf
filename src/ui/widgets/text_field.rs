//! A line of text being edited.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Position, Rect};
use ratatui::text::Span;

use super::row_label::RowLabel;
use super::write;
use crate::app::controls::field::Field;
use crate::ui::geometry::{below, top};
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
    /// Beneath its label, in three rows of which the last stays empty. Returns the caret, if the field has the focus.
    pub fn draw_labelled(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        RowLabel::new(self.look, self.label, 0, self.emphasis).draw(top(area, 1), buffer);
        self.draw_text(below(area, 1).inner(Margin::new(2, 0)), buffer)
    }

    /// On one row, after its label. Returns the caret, if the field has the focus.
    pub fn draw_inline(&self, row: Rect, buffer: &mut Buffer, label_width: usize) -> Option<Position> {
        let rest = RowLabel::new(self.look, self.label, label_width, self.emphasis).draw(row, buffer);
        self.draw_text(rest, buffer)
    }

    /// Draws the text, scrolled sideways to keep the caret in sight.
    fn draw_text(&self, area: Rect, buffer: &mut Buffer) -> Option<Position> {
        let look = self.look;
        let area = top(area, 1);
        buffer.set_style(area, theme::RAISED);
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

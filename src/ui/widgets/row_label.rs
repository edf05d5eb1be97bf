//! The label that starts a row of a form.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::write;
use crate::ui::look::{Emphasis, Look};
use crate::ui::{theme, typeset};

pub struct RowLabel(Line<'static>);

impl RowLabel {
    /// The text is padded to `width`, so that what follows the labels of a form lines up.
    pub fn new(look: Look, text: &str, width: usize, emphasis: Emphasis) -> Self {
        let style = match emphasis {
            Emphasis::Focused => theme::HEADING,
            Emphasis::Plain => theme::PLAIN,
        };
        Self(look.pointer(emphasis) + Span::styled(typeset::pad(text, width), style))
    }

    /// Returns the rest of the row.
    pub fn draw(self, row: Rect, buffer: &mut Buffer) -> Rect {
        let taken = row.width.min(self.0.width() as u16);
        write::line(buffer, row, self.0);
        Rect {
            x: row.x + taken,
            width: row.width - taken,
            ..row
        }
    }
}

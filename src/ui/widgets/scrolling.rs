//! Lists that are longer than their room.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::write;
use crate::app::Viewport;
use crate::app::controls::scroll::Scroll;
use crate::ui::look::Look;
use crate::ui::theme;

/// Arrows that show where a list goes on. They stand in the column just right of the list's area.
pub struct ScrollArrows {
    pub look: Look,
    pub viewport: Viewport,
}

impl Widget for ScrollArrows {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let [_, up, down, _] = self.look.glyphs.arrows;
        let beside = |y| Rect::new(area.right(), y, 1, 1);
        if self.viewport.first > 0 {
            write::line(buffer, beside(area.y), Span::styled(up, theme::HEADING));
        }
        if self.viewport.rows().end < self.viewport.total {
            write::line(buffer, beside(area.bottom() - 1), Span::styled(down, theme::HEADING));
        }
    }
}

pub struct ScrolledText<'a> {
    look: Look,
    lines: Vec<Line<'a>>,
    scroll: Scroll,
}

impl<'a> ScrolledText<'a> {
    pub fn new(look: Look, lines: Vec<Line<'a>>, scroll: Scroll) -> Self {
        Self { look, lines, scroll }
    }

    /// Returns the part of the lines that is in sight.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> Viewport {
        let look = self.look;
        let viewport = self.scroll.viewport(area.height.into(), self.lines.len());
        write::lines(buffer, area, self.lines.into_iter().skip(viewport.first));
        ScrollArrows { look, viewport }.render(area, buffer);
        viewport
    }
}

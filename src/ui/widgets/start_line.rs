//! The end of a form: a sentence that says what Enter will do, and the button that does the same.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::write;
use crate::ui::geometry::{beside, top};
use crate::ui::look::{Look, Room};
use crate::ui::{theme, typeset};

pub struct StartLine {
    lines: Vec<Line<'static>>,
    button: Span<'static>,
}

impl StartLine {
    /// Where room is tight there is no button, since Enter in the key bar can be clicked.
    pub fn new(look: Look, sentence: &str, button: &str, width: u16) -> Self {
        const MOST_LINES: usize = 2;
        let button = match look.room {
            Room::Tight => Span::default(),
            Room::Usual | Room::Ample => Span::styled(format!("  {button}  "), theme::PRIZE.bold()),
        };
        let room = width.saturating_sub(button.width() as u16 + look.room.choose(0, 2, 2));
        let mut lines = typeset::wrap(sentence, room, theme::STRONG);
        if lines.len() > look.room.choose(1, MOST_LINES, MOST_LINES) {
            lines = vec![Line::styled(look.cut(sentence, room.into()), theme::STRONG)];
        }
        Self { lines, button }
    }

    pub fn height(&self) -> u16 {
        self.lines.len().max(1) as u16
    }

    /// Returns the area of the button.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> Rect {
        let button = top(beside(area, area.width.saturating_sub(self.button.width() as u16)), 1);
        write::lines(buffer, area, self.lines);
        write::line(buffer, button, self.button);
        button
    }
}

//! One side of a duel's scoreboard, under its name.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use crate::ui::canvas::Canvas;
use crate::ui::look::{Emphasis, Look, Room};
use crate::ui::theme;
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;

pub struct Heading {
    pub name: String,
    /// It is shown at the right end of the name's row.
    pub note: Span<'static>,
    pub emphasis: Emphasis,
}

/// Returns the places of the two sides.
pub fn places(look: Look, area: Rect) -> [Rect; 2] {
    Layout::horizontal([Fill(1), Fill(1)])
        .spacing(look.room.choose(0, 2, 4))
        .areas(area)
}

impl Heading {
    /// Returns the room that is left for the board.
    pub fn draw<Action>(self, canvas: &mut Canvas<Action>, area: Rect) -> Rect {
        let look = canvas.look;
        if look.room > Room::Tight {
            let panel = Panel::new(look, &self.name).note(self.note).emphasis(self.emphasis);
            return panel.draw(area, canvas.buffer);
        }
        let [row, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let row = Rect {
            width: row.width.saturating_sub(1),
            ..row
        };
        let name = look.cut(&self.name, usize::from(row.width).saturating_sub(self.note.width() + 1));
        let style = match self.emphasis {
            Emphasis::Focused => theme::HEADING,
            Emphasis::Plain => theme::STRONG,
        };
        write::line(canvas.buffer, row, Line::from(self.note).right_aligned());
        write::line(canvas.buffer, row, Span::styled(name, style));
        below
    }
}

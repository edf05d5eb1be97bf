//! The two sides of a duel's scoreboard, each under its name.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Span;

use crate::app::Viewport;
use crate::ui::canvas::Canvas;
use crate::ui::look::Room;
use crate::ui::widgets::scoreboard::{Board, BoardLayout};
use crate::ui::widgets::write;

pub struct NamedBoard<'a> {
    pub name: Span<'static>,
    /// Shown at the right end of the name's row.
    pub note: Span<'static>,
    pub board: Board<'a>,
}

/// Draws the two boards side by side in the same layout. Returns the area of each.
pub fn draw<Action>(canvas: &mut Canvas<Action>, area: Rect, sides: &[NamedBoard; 2]) -> [Rect; 2] {
    let look = canvas.look;
    let gap = u16::from(look.room > Room::Tight);
    let places: [Rect; 2] = Layout::horizontal([Fill(1), Fill(1)]).spacing(gap).areas(area);
    let rows = sides[0].board.rows().max(sides[1].board.rows());
    let width = places[0].width.min(places[1].width);
    let layout = BoardLayout::new(look, width, area.height.saturating_sub(1), sides[0].board.length, rows);
    let viewports = [0, 1].map(|side| sides[side].draw(places[side], canvas.buffer, layout));
    // Both boards scroll together, as far as the longer one goes.
    canvas.viewport = viewports.into_iter().max_by_key(|viewport| viewport.total);
    places
}

impl NamedBoard<'_> {
    /// Returns the rows that are in sight.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer, layout: BoardLayout) -> Viewport {
        let look = self.board.look;
        let [heading, below] = Layout::vertical([Length(1), Fill(1)]).areas(area);
        let heading = heading.inner(Margin::new(look.room.choose(0, 1, 2), 0));
        let heading = Rect {
            width: heading.width.saturating_sub(1),
            ..heading
        };
        let room = usize::from(heading.width).saturating_sub(self.note.width() + 1);
        write::line(buffer, heading, self.note.clone().into_right_aligned_line());
        let name = look.cut(&self.name.content, room);
        write::line(buffer, heading, Span::styled(name, self.name.style));
        self.board.draw(below, buffer, layout)
    }
}

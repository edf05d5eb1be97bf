//! Confetti, drawn over a finished screen.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::sprites::Paint;
use crate::domain::seed::Chance;
use crate::ui::look::Look;

const CELLS_A_PIECE: usize = 14;

/// It falls only through open space, so that it hides nothing and splits no wide glyph.
pub struct Confetti<'a> {
    pub look: Look,
    /// How much of the celebration has passed, from 0 to 1.
    pub progress: f64,
    /// Areas whose blank cells are part of something, such as the inside of a panel.
    pub keep_out: &'a [Rect],
}

impl Widget for Confetti<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        // Without colour it would be stray marks among the names.
        if !self.look.has_scenery {
            return;
        }
        let mut chance = Chance::named(&["confetti"]);
        for piece in 0..area.area() as usize / CELLS_A_PIECE {
            let column = chance.below(area.width.into());
            let head_start = chance.below(100) as f64 / 100.0;
            let pace = 2.0 + chance.below(100) as f64 / 100.0;
            let fallen = self.progress * pace - head_start;
            let sway = (fallen * 9.0 + piece as f64).sin() * 1.5;
            let x = area.x + (column as f64 + sway) as u16;
            let y = area.y + (fallen * f64::from(area.height)) as u16;
            if (0.0..1.0).contains(&fallen) && is_open_space(buffer, self.keep_out, x, y) {
                let ink = Color::Indexed(Paint::of(piece).light);
                buffer[(x, y)].set_symbol(["▀", "▄"][piece % 2]).set_fg(ink);
            }
        }
    }
}

fn is_open_space(buffer: &Buffer, keep_out: &[Rect], x: u16, y: u16) -> bool {
    let is_blank = |x| buffer.cell((x, y)).is_some_and(|cell| cell.symbol() == " ");
    let is_kept_out = keep_out.iter().any(|area| area.contains((x, y).into()));
    !is_kept_out && (x.saturating_sub(3)..=x + 2).all(is_blank)
}

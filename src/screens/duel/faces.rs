//! The computer rivals' faces.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::domain::baseball::duel::Level;
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::theme;
use crate::ui::widgets::pixels::Pixels;
use crate::ui::widgets::write;

const SHEET: &str = include_str!("../../../assets/art/faces.txt");

/// It is drawn in the middle of its area, as large as it fits.
pub struct Face {
    pub look: Look,
    pub level: Level,
}

impl Face {
    pub fn size(look: Look) -> Size {
        let scale = look.room.choose(1, 1, 2);
        Size::new(12 * scale, 4 * scale)
    }

    fn paint(&self, area: Rect, buffer: &mut Buffer) {
        let scale = (area.width / 12).min(area.height / 4).max(1);
        let mut pixels = Pixels::new(centre(area, 12 * scale, 4 * scale), theme::GROUND_INK);
        let (index, cap, peak, skin) = match self.level {
            Level::Rookie => (1, 44, 30, 223),
            Level::Regular => (2, 135, 92, 180),
            Level::Ace => (3, 161, 125, 216),
        };
        let scale = i32::from(scale);
        let drawing = SHEET.split("\n\n").nth(index).unwrap_or_default();
        for (row, y) in drawing.lines().zip(0..) {
            for (dot, x) in row.bytes().zip(0..) {
                let ink = match dot {
                    b'C' => cap,
                    b'c' => peak,
                    b'S' => skin,
                    b's' => 173,
                    b'H' => 94,
                    b'K' => 16,
                    b'G' => 245,
                    b'M' => 131,
                    b'W' => 231,
                    b'P' => 217,
                    _ => continue,
                };
                pixels.fill(x * scale, y * scale, scale, scale, ink);
            }
        }
        pixels.render(buffer);
    }
}

impl Widget for Face {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.look.has_scenery {
            return self.paint(area, buffer);
        }
        let rows = match self.level {
            Level::Rookie => ["__/\"\"\"\\  ", " ( o o ) ", "  \\_O_/  "],
            Level::Regular => [" _/\"\"\"\\_ ", " ( - - ) ", "  \\_m_/  "],
            Level::Ace => ["  /\"\"\"\\__", " (=#-#=) ", "  \\_~_/  "],
        };
        write::block(buffer, area, rows.map(Line::from).into());
    }
}

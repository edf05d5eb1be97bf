//! Pixels, two to a cell, in the colours from 16 to 255 that every palette shows alike.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

/// An index into the 256 colours.
pub type Ink = u8;

pub struct Pixels {
    area: Rect,
    inks: Vec<Ink>,
}

impl Pixels {
    pub fn new(area: Rect, background: Ink) -> Self {
        Self {
            area,
            inks: vec![background; 2 * area.area() as usize],
        }
    }

    pub fn width(&self) -> i32 {
        self.area.width.into()
    }

    pub fn height(&self) -> i32 {
        2 * i32::from(self.area.height)
    }

    /// Sets a pixel, counted from the top left. One that falls outside the area is dropped.
    pub fn set(&mut self, x: i32, y: i32, ink: Ink) {
        if (0..self.width()).contains(&x) && (0..self.height()).contains(&y) {
            let index = y * self.width() + x;
            self.inks[index as usize] = ink;
        }
    }

    pub fn fill(&mut self, x: i32, y: i32, width: i32, height: i32, ink: Ink) {
        for y in y.max(0)..(y + height).min(self.height()) {
            for x in x.max(0)..(x + width).min(self.width()) {
                self.set(x, y, ink);
            }
        }
    }

    /// Paints a whole row, asking `ink_at` for the colour of each column.
    pub fn row(&mut self, y: i32, ink_at: impl Fn(i32) -> Ink) {
        for x in 0..self.width() {
            self.set(x, y, ink_at(x));
        }
    }

    pub fn render(&self, buffer: &mut Buffer) {
        let width = usize::from(self.area.width);
        for (row, pair) in self.area.rows().zip(self.inks.chunks(2 * width.max(1))) {
            let (upper, lower) = pair.split_at(width);
            for (position, (&upper, &lower)) in row.positions().zip(upper.iter().zip(lower)) {
                let Some(cell) = buffer.cell_mut(position) else {
                    continue;
                };
                cell.reset();
                // A plain cell has no foreground, so runs of them cost the terminal nothing to change.
                if upper == lower {
                    cell.set_bg(Color::Indexed(upper));
                } else {
                    cell.set_symbol("▄")
                        .set_fg(Color::Indexed(lower))
                        .set_bg(Color::Indexed(upper));
                }
            }
        }
    }
}

/// A number that looks random and depends only on the place, for crowds and confetti.
pub fn noise(x: i32, y: i32) -> usize {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1) ^ (y as u32).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    (bits ^ (bits >> 13)) as usize >> 4
}

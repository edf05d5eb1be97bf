//! Letters and digits that are drawn in dots.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;

use super::pixels::{Ink, Pixels};

/// Rows of `#` and `.`, cut from a sheet in assets/art.
#[derive(Clone, Copy)]
pub struct Drawing {
    sheet: &'static str,
    left: usize,
    width: usize,
    /// How many pixels wide and high each dot is.
    scale: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    /// Three dots by five.
    Small,
    /// Six dots by ten.
    Bold,
}

impl Drawing {
    pub const LOGO: Self = Self {
        sheet: include_str!("../../../assets/art/logo.txt"),
        left: 0,
        width: 73,
        scale: 1,
    };

    /// Anything but a digit is drawn as a question mark.
    pub fn digit(character: char, font: Font) -> Self {
        let (sheet, width) = match font {
            Font::Small => (include_str!("../../../assets/art/digits.txt"), 3),
            Font::Bold => (include_str!("../../../assets/art/bold-digits.txt"), 6),
        };
        let left = (width + 1) * character.to_digit(10).unwrap_or(10) as usize;
        Self {
            sheet,
            left,
            width,
            scale: 1,
        }
    }

    pub fn scaled(self, scale: u16) -> Self {
        Self { scale, ..self }
    }

    /// In pixels, of which a cell holds two, one above the other.
    pub fn size(self) -> Size {
        Size::new(
            self.width as u16 * self.scale,
            self.sheet.lines().count() as u16 * self.scale,
        )
    }

    /// The pixels that have ink, counted from the top left.
    pub fn pixels(self) -> Vec<(u16, u16)> {
        let mut lit = Vec::new();
        for (row, y) in self.sheet.lines().zip(0..) {
            for (dot, x) in row[self.left..self.left + self.width].bytes().zip(0..) {
                let block = Rect::new(x * self.scale, y * self.scale, self.scale, self.scale);
                lit.extend(block.positions().filter(|_| dot == b'#').map(<(u16, u16)>::from));
            }
        }
        lit
    }

    /// Paints it with its top left corner at that pixel. The inks share its height, from the top down.
    pub fn paint(self, pixels: &mut Pixels, left: i32, top: i32, inks: &[Ink]) {
        let height = usize::from(self.size().height);
        for (x, y) in self.pixels() {
            pixels.set(
                left + i32::from(x),
                top + i32::from(y),
                inks[usize::from(y) * inks.len() / height],
            );
        }
    }
}

/// A drawing in characters of one style, at the top left of its area, for where nothing is painted.
pub struct Typed {
    pub drawing: Drawing,
    pub style: Style,
    pub is_ascii: bool,
}

impl Widget for Typed {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let [upper, lower, both] = if self.is_ascii {
            ["\"", "m", "#"]
        } else {
            ["▀", "▄", "█"]
        };
        let area = area.intersection(buffer.area);
        for (x, y) in self.drawing.pixels() {
            let position = (area.x + x, area.y + y / 2).into();
            if area.contains(position) {
                let cell = &mut buffer[position];
                let symbol = match y % 2 {
                    0 => upper,
                    _ if cell.symbol() == upper => both,
                    _ => lower,
                };
                cell.set_symbol(symbol).set_fg(self.style.fg.unwrap_or(Color::Reset));
            }
        }
    }
}

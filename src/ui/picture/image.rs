//! A picture in the terminal's 256 colours, and ways to put such pictures together.

use crate::ui::widgets::pixels::Ink;

/// Nothing is drawn in the first sixteen colours, so one of them can stand for a pixel that shows what is behind it.
pub const CLEAR: Ink = 0;

#[derive(Clone, PartialEq, Eq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    /// Row by row.
    pub inks: Vec<Ink>,
}

impl Image {
    pub fn new(width: usize, height: usize, ink: Ink) -> Self {
        Self {
            width,
            height,
            inks: vec![ink; width * height],
        }
    }

    /// The parts from the top down, each centred.
    pub fn stack(parts: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width = parts.iter().map(|part| part.width).max().unwrap_or(0);
        let height: usize = parts.iter().map(|part| part.height + gap).sum();
        let mut whole = Self::new(width, height.saturating_sub(gap), CLEAR);
        let mut y = 0;
        for part in parts {
            whole.paste(&part, (width - part.width) / 2, y);
            y += part.height + gap;
        }
        whole
    }

    /// The parts from left to right, standing on one line.
    pub fn row(parts: impl IntoIterator<Item = Self>, gap: usize) -> Self {
        let parts: Vec<Self> = parts.into_iter().collect();
        let width: usize = parts.iter().map(|part| part.width + gap).sum();
        let height = parts.iter().map(|part| part.height).max().unwrap_or(0);
        let mut whole = Self::new(width.saturating_sub(gap), height, CLEAR);
        let mut x = 0;
        for part in parts {
            whole.paste(&part, x, height - part.height);
            x += part.width + gap;
        }
        whole
    }

    /// This picture in the middle of a plate of that size and colour.
    pub fn on_plate(&self, width: usize, height: usize, ink: Ink) -> Self {
        let mut plate = Self::new(width, height, ink);
        let (spare_width, spare_height) = (width.saturating_sub(self.width), height.saturating_sub(self.height));
        plate.paste(self, spare_width / 2, spare_height / 2);
        plate
    }

    /// Whatever falls outside the picture is dropped.
    pub fn fill(&mut self, x: usize, y: usize, width: usize, height: usize, ink: Ink) {
        let columns = x.min(self.width)..(x + width).min(self.width);
        for y in y..(y + height).min(self.height) {
            self.inks[y * self.width..][columns.clone()].fill(ink);
        }
    }

    /// Lays another picture over this one, with its top left corner at that pixel.
    pub fn paste(&mut self, other: &Self, x: usize, y: usize) {
        let left = x.min(self.width);
        for (row, over) in self.rows_mut().skip(y).zip(other.rows()) {
            for (ink, &over) in row[left..].iter_mut().zip(over) {
                *ink = if over == CLEAR { *ink } else { over };
            }
        }
    }

    /// Lays a picture of the same width behind this one, where it shows only through that ink.
    pub fn paste_behind(&mut self, other: &Self, through: Ink) {
        for (ink, &behind) in self.inks.iter_mut().zip(&other.inks) {
            *ink = if *ink == through && behind != CLEAR {
                behind
            } else {
                *ink
            };
        }
    }

    /// The same shapes in these inks, which share the height from the top down.
    pub fn tinted(&self, inks: &[Ink]) -> Self {
        let mut tinted = self.clone();
        for (y, row) in tinted.rows_mut().enumerate() {
            for ink in row.iter_mut().filter(|ink| **ink != CLEAR) {
                *ink = inks[y * inks.len() / self.height];
            }
        }
        tinted
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Ink]> + ExactSizeIterator {
        self.inks.chunks(self.width.max(1))
    }

    fn rows_mut(&mut self) -> impl Iterator<Item = &mut [Ink]> {
        self.inks.chunks_mut(self.width.max(1))
    }
}

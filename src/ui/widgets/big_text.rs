//! Names in letters that can be read across a room.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use crate::ui::font::{self, Letter};
use crate::ui::geometry::centre;

const LETTER_GAP: usize = 1;
const WORD_GAP: usize = 4;
const LINE_GAP: usize = 2;
const MOST_LINES: usize = 3;
/// Indexed by the quarters of a cell that are lit. From the lowest bit, they are the upper left, upper right, lower
/// left and lower right.
const QUARTERS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Weight {
    Thin,
    Bold,
}

/// The sizes to try, largest first: a pixel's width and height in halves of a cell, and the weight. A pixel looks
/// square when its width is twice its height.
const PIXEL_SIZES: [(usize, usize, Weight); 10] = [
    (8, 4, Weight::Thin),
    (6, 3, Weight::Thin),
    (4, 3, Weight::Thin),
    (4, 2, Weight::Thin),
    (2, 2, Weight::Bold),
    (2, 2, Weight::Thin),
    (2, 1, Weight::Bold),
    (2, 1, Weight::Thin),
    (1, 1, Weight::Bold),
    (1, 1, Weight::Thin),
];

/// Columns of pixels, each with its top in the lowest bit.
struct Strip {
    columns: Vec<u16>,
    /// The rows that are drawn. Texts that stand side by side share them, and so their baseline.
    rows: Range<usize>,
}

impl Strip {
    /// `None` if the font lacks a character, or it would have to be joined or stacked to be right.
    fn of(text: &str, weight: Weight) -> Option<Self> {
        let mut columns = Vec::new();
        // The parts of a compound emoji stand side by side.
        for character in text
            .chars()
            .filter(|character| !matches!(character, '\u{200d}' | '\u{fe0f}'))
        {
            let is_shaped = matches!(character, '\u{300}'..='\u{36f}' | '\u{590}'..='\u{11ff}' | '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{feff}');
            let letter = Letter::of(character).filter(|_| !is_shaped)?;
            let column = |x: u32| -> u16 {
                let dots = letter.dots.iter().map(|row| row.unbounded_shl(x) >> 15);
                dots.zip(0..).map(|(dot, y)| dot << y).sum()
            };
            let mut all: Vec<u16> = (0..u16::BITS).map(column).collect();
            // Only narrow glyphs are made bold, because the strokes of wide ones would run together.
            if weight == Weight::Bold && !letter.is_wide {
                all = (0..u16::BITS)
                    .map(|x| column(x) | x.checked_sub(1).map_or(0, column))
                    .collect();
            }
            match (
                all.iter().position(|&bits| bits != 0),
                all.iter().rposition(|&bits| bits != 0),
            ) {
                (Some(first), Some(last)) => {
                    columns.extend(&all[first..=last]);
                    columns.extend([0; 1 + LETTER_GAP]);
                }
                _ => columns.extend([0; WORD_GAP]),
            }
        }
        columns.pop();
        let ink = columns.iter().fold(0, |ink, column| ink | column);
        let rows = ink.trailing_zeros() as usize..font::HEIGHT - ink.leading_zeros() as usize;
        (ink != 0).then_some(Self { columns, rows })
    }
}

pub struct BigText {
    lines: Vec<Strip>,
    across: usize,
    down: usize,
    is_ascii: bool,
    styles: Vec<Style>,
}

impl BigText {
    /// The largest way to set these parts in that room, on one line or more. Lines break only between parts.
    pub fn fit(parts: &[&str], room: Size, is_ascii: bool) -> Option<Self> {
        /// No screen has room for more bytes than this, so longer text is refused before any glyph is looked up.
        const LONGEST: usize = 400;
        if parts.iter().map(|part| part.len()).sum::<usize>() > LONGEST {
            return None;
        }
        let line_counts = || 1..=parts.len().min(MOST_LINES);
        Self::sizes(is_ascii)
            .find_map(|size| line_counts().find_map(|lines| Self::set(parts, lines, size, room, is_ascii)))
    }

    /// The largest size at which each of the texts fits in that room on one line.
    pub fn fit_alike(texts: &[&str], room: Size, is_ascii: bool) -> Option<Vec<Self>> {
        Self::sizes(is_ascii).find_map(|size| {
            let set = texts.iter().map(|text| Self::set(&[text], 1, size, room, is_ascii));
            let mut alike: Vec<Self> = set.collect::<Option<_>>()?;
            let rows = || alike.iter().map(|text| text.lines[0].rows.clone());
            let shared = rows().map(|rows| rows.start).min()?..rows().map(|rows| rows.end).max()?;
            alike.iter_mut().for_each(|text| text.lines[0].rows = shared.clone());
            (alike[0].size().height <= room.height).then_some(alike)
        })
    }

    fn sizes(is_ascii: bool) -> impl Iterator<Item = (usize, usize, Weight)> {
        PIXEL_SIZES
            .into_iter()
            .filter(move |&(across, ..)| across > 1 || !is_ascii)
    }

    fn set(
        parts: &[&str],
        line_count: usize,
        (across, down, weight): (usize, usize, Weight),
        room: Size,
        is_ascii: bool,
    ) -> Option<Self> {
        let lines = parts
            .chunks(parts.len().div_ceil(line_count))
            .map(|line| Strip::of(&line.join(" "), weight));
        let text = Self {
            lines: lines.collect::<Option<_>>()?,
            across,
            down,
            is_ascii,
            styles: Vec::new(),
        };
        (text.size().width <= room.width && text.size().height <= room.height).then_some(text)
    }

    /// Shares the height of each line of letters among these styles, from the top down.
    pub fn styles(self, styles: impl Into<Vec<Style>>) -> Self {
        Self {
            styles: styles.into(),
            ..self
        }
    }

    pub fn size(&self) -> Size {
        let cells = |halves: usize| u16::try_from(halves.div_ceil(2)).unwrap_or(u16::MAX);
        let width = self.lines.iter().map(|line| line.columns.len()).max().unwrap_or(0);
        let height: usize = self.lines.iter().map(|line| self.rows_of(line)).sum();
        let gaps = (self.lines.len() - 1) * self.gap_rows();
        Size::new(cells(width * self.across), cells(2 * (height + gaps)))
    }

    fn rows_of(&self, line: &Strip) -> usize {
        (line.rows.len() * self.down).div_ceil(2)
    }

    fn gap_rows(&self) -> usize {
        LINE_GAP * self.down / 2
    }

    fn quarters(&self, line: &Strip, column: usize, row: usize) -> usize {
        let top = line.rows.start;
        let has_ink = |x: usize, y: usize| {
            let bits = line.columns.get(x / self.across).copied().unwrap_or(0);
            u32::from(bits) >> (top + y / self.down) & 1 == 1
        };
        // The font's strokes are one pixel thin, so large letters are widened.
        let weight = self.across / 4 * 2;
        let is_lit = |x: usize, y: usize| has_ink(x, y) || (x >= weight && has_ink(x - weight, y));
        let quarter = |bit: usize| usize::from(is_lit(2 * column + bit % 2, 2 * row + bit / 2)) << bit;
        (0..4).map(quarter).sum()
    }
}

impl Widget for BigText {
    /// Draws the letters in the middle of the area.
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut y = centre(area, area.width, self.size().height).y;
        for line in &self.lines {
            let width = (line.columns.len() * self.across).div_ceil(2);
            let left = centre(area, width as u16, 1).x;
            let rows = self.rows_of(line);
            for row in 0..rows {
                let style = self
                    .styles
                    .get(row * self.styles.len() / rows)
                    .copied()
                    .unwrap_or_default();
                for column in 0..width {
                    let quarters = self.quarters(line, column, row);
                    if let Some(cell) = buffer.cell_mut((left + column as u16, y)).filter(|_| quarters != 0) {
                        cell.set_char(if self.is_ascii {
                            in_ascii(quarters)
                        } else {
                            QUARTERS[quarters]
                        })
                        .set_style(style);
                    }
                }
                y += 1;
            }
            y += self.gap_rows() as u16;
        }
    }
}

fn in_ascii(quarters: usize) -> char {
    match QUARTERS[quarters] {
        '▀' => '"',
        '▄' => 'm',
        _ => '#',
    }
}

//! Turns cells into pixels.

use std::mem::swap;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};
use unicode_normalization::char::is_combining_mark;
use unicode_width::UnicodeWidthStr;

use super::image::{CLEAR, Image};
use super::script;
use crate::ui::font::{self, Dots, Letter};
use crate::ui::theme;

/// The size of a cell in dots. A picture's scale says how many pixels wide and high each dot is.
pub const CELL_WIDTH: usize = 8;
pub const CELL_HEIGHT: usize = font::HEIGHT;

/// Draws into cells of that size, and returns them as pixels.
pub fn drawn(columns: usize, rows: usize, scale: usize, draw: impl FnOnce(Rect, &mut Buffer)) -> Image {
    let mut buffer = Buffer::empty(Rect::new(0, 0, columns as u16, rows as u16));
    draw(buffer.area, &mut buffer);
    rasterise(&buffer, scale)
}

/// A cell that has the terminal's own background is clear.
pub fn rasterise(buffer: &Buffer, scale: usize) -> Image {
    let (columns, rows) = (usize::from(buffer.area.width), usize::from(buffer.area.height));
    let (width, height) = (CELL_WIDTH * scale, CELL_HEIGHT * scale);
    let mut image = Image::new(columns * width, rows * height, CLEAR);
    for (row, cells) in buffer.content.chunks(columns.max(1)).enumerate() {
        let mut column = 0;
        for cell in script::as_read(cells) {
            let span = cell.symbol().width().max(1);
            paint(&mut image, &cell, (column * width, row * height), span, scale);
            column += span;
        }
    }
    image
}

fn paint(image: &mut Image, cell: &Cell, (left, top): (usize, usize), span: usize, scale: usize) {
    let ink_of = |colour, unset| if let Color::Indexed(ink) = colour { ink } else { unset };
    let (mut ink, mut background) = (ink_of(cell.fg, theme::TEXT_INK), ink_of(cell.bg, CLEAR));
    if cell.modifier.contains(Modifier::REVERSED) {
        swap(&mut ink, &mut background);
        ink = if ink == CLEAR { theme::GROUND_INK } else { ink };
    }
    image.fill(left, top, span * CELL_WIDTH * scale, CELL_HEIGHT * scale, background);
    // Bold dots swell up and to the right, by less than a dot, so that the close strokes of Hangul stay apart.
    let is_block = cell.symbol().starts_with(|symbol| ('─'..='▟').contains(&symbol));
    let is_bold = cell.modifier.contains(Modifier::BOLD) && !is_block;
    let swell = if is_bold { (scale + 1) / 3 } else { 0 };
    // The parts of a compound emoji or a flag share its cells, so that two of them never look the same.
    let parts = parts_of(cell.symbol(), span);
    let across = |part: usize, x: usize| left + (part * span * CELL_WIDTH + x) * scale / parts.len();
    for (part, dots) in parts.iter().enumerate() {
        for (y, mut dots) in dots.iter().copied().enumerate() {
            let mut x = 0;
            while dots != 0 {
                let gap = dots.leading_zeros();
                let run = (dots << gap).leading_ones();
                let (start, end) = (x + gap as usize, x + (gap + run) as usize);
                let width = (across(part, end) - across(part, start)).max(1) + swell;
                let top = (top + y * scale).saturating_sub(swell);
                image.fill(across(part, start), top, width, scale + swell, ink);
                x = end;
                dots = dots.unbounded_shl(gap + run);
            }
        }
    }
}

/// The shapes of a symbol that takes that many cells, each with its accents.
fn parts_of(symbol: &str, span: usize) -> Vec<Dots> {
    let is_unseen = |character| matches!(character, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}');
    let mut parts: Vec<Dots> = Vec::new();
    for character in symbol.chars().filter(|&character| !is_unseen(character)) {
        let dots = Letter::of(character).map_or_else(|| marked_box(character, span), |letter| fitted(letter, span));
        match parts.last_mut().filter(|_| is_combining_mark(character)) {
            Some(letter) => letter.iter_mut().zip(dots).for_each(|(row, accent)| *row |= accent),
            None => parts.push(dots),
        }
    }
    parts
}

/// The font and the terminal disagree about the width of a few characters.
fn fitted(letter: Letter, span: usize) -> Dots {
    let squeezed = |row: u16| {
        (0..8)
            .map(|x| u16::from(row << (2 * x) & 0xc000 != 0) << (15 - x))
            .sum()
    };
    match (letter.is_wide, span) {
        (true, 1) => letter.dots.map(squeezed),
        (false, 2..) => letter.dots.map(|row| row >> 4),
        _ => letter.dots,
    }
}

/// For a character that the font lacks. The bits of its code stand inside, so that no two are alike.
fn marked_box(character: char, span: usize) -> Dots {
    let bits = |row: usize| ((u32::from(character) >> (4 * row)) & 0xf) as u16;
    let marks = |row| bits(row) << if span == 1 { 10 } else { 6 };
    let (edge, sides) = if span == 1 { (0x7e00, 0x4200) } else { (0x3ffc, 0x2004) };
    std::array::from_fn(|y| match y {
        2 | 13 => edge,
        5..11 => sides | marks(y - 5),
        3..13 => sides,
        _ => 0,
    })
}

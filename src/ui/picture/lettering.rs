//! Text as a picture, in the largest type that fits.

use ratatui::style::{Color, Style};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::image::{CLEAR, Image};
use super::raster::{CELL_HEIGHT, CELL_WIDTH, drawn};
use crate::ui::widgets::pixels::Ink;
use crate::ui::{theme, typeset};

/// The width that text may take, which leaves a margin on both sides of a picture.
pub const MEASURE: usize = 896;
/// The smallest scale that can be read on a phone without zooming.
pub const SMALL: usize = 2;
pub const ELLIPSIS: &str = "…";
pub const BLACK: Ink = 16;
pub const WHITE: Ink = 231;
pub const GREY: Ink = 249;

pub const fn plain(ink: Ink) -> Style {
    Style::new().fg(Color::Indexed(ink))
}

pub const fn bold(ink: Ink) -> Style {
    plain(ink).bold()
}

/// How many cells of that scale fit in so many pixels.
pub fn cells_in(width: usize, scale: usize) -> usize {
    width / (CELL_WIDTH * scale)
}

pub fn line<'a>(line: impl Into<Line<'a>>, scale: usize) -> Image {
    let line = line.into();
    let image = drawn(line.width() + 1, 1, scale, |area, buffer| (&line).render(area, buffer));
    // The spare cell lets a bold last letter swell, and must not push the text off centre.
    let mut trimmed = Image::new(line.width() * CELL_WIDTH * scale + scale / 2, image.height, CLEAR);
    trimmed.paste(&image, 0, 0);
    trimmed
}

/// Text on one line, cut to that width.
pub fn label(text: &str, style: Style, scale: usize, width: usize) -> Image {
    let cells = cells_in(width, scale).min(typeset::width(text));
    line(Line::styled(typeset::fit(text, cells, ELLIPSIS), style), scale)
}

/// Centred lines of at most that scale, and no higher than `height` together.
pub fn paragraph(text: &str, style: Style, largest: usize, height: usize) -> Image {
    let (lines, scale) = set(text, style, largest, height);
    Image::stack(lines.into_iter().map(|each| line(each, scale)), 0)
}

/// Like `paragraph`, in gold letters that cast a shadow.
pub fn headline(text: &str, largest: usize, height: usize) -> Image {
    let (lines, scale) = set(text, bold(WHITE), largest, height);
    Image::stack(lines.into_iter().map(|each| gilded(&line(each, scale), scale)), 0)
}

fn gilded(letters: &Image, scale: usize) -> Image {
    let depth = scale.div_ceil(2);
    let mut image = Image::new(letters.width + depth, letters.height + depth, CLEAR);
    image.paste(&letters.tinted(&[BLACK]), depth, depth);
    image.paste(&letters.tinted(&theme::GOLD_SHADES), 0, 0);
    image
}

/// Returns the lines and their scale. A word is broken, or the end left out, only where even small type does not fit.
fn set(text: &str, style: Style, largest: usize, height: usize) -> (Vec<Line<'static>>, usize) {
    let longest_word = text.split(' ').map(typeset::width).max().unwrap_or(0);
    let wrapped = |scale| typeset::wrap(text, cells_in(MEASURE, scale) as u16, style);
    let most_lines = |scale: usize| (height / (CELL_HEIGHT * scale)).max(1);
    let fits = |&scale: &usize| longest_word <= cells_in(MEASURE, scale) && wrapped(scale).len() <= most_lines(scale);
    let scale = (SMALL..=largest).rev().find(fits).unwrap_or(SMALL);
    let mut lines = wrapped(scale);
    if lines.len() > most_lines(scale) {
        lines.truncate(most_lines(scale));
        lines[most_lines(scale) - 1].push_span(ELLIPSIS);
    }
    (lines, scale)
}

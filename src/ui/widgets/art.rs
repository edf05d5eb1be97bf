//! The logo and the large digits.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::ui::theme;

const LOGO: &str = include_str!("../../../assets/art/logo.txt");
/// The ten digits and a question mark, three pixels wide with a space between.
const DIGITS: &str = include_str!("../../../assets/art/digits.txt");
/// Where "home" ends in the logo, in pixels.
const LOGO_SPLIT: usize = 28;

/// Pixels are `scale` cells wide and half as many high, which makes them square. ASCII has no half cells.
fn enlarge(pixels: &[&str], scale: usize, ascii: bool) -> Vec<String> {
    let halves_high = if ascii { scale.next_multiple_of(2) } else { scale };
    let is_lit = |x: usize, half: usize| {
        pixels
            .get(half / halves_high)
            .is_some_and(|row| row.as_bytes()[x / scale] == b'#')
    };
    let cell = |x, y| match (is_lit(x, 2 * y), is_lit(x, 2 * y + 1)) {
        (true, true) if ascii => '#',
        (true, true) => '█',
        (true, false) => '▀',
        (false, true) => '▄',
        (false, false) => ' ',
    };
    let rows = (pixels.len() * halves_high).div_ceil(2);
    (0..rows)
        .map(|y| (0..pixels[0].len() * scale).map(|x| cell(x, y)).collect())
        .collect()
}

pub fn logo(scale: usize, ascii: bool) -> Vec<Line<'static>> {
    let two_tone = |mut home: String| {
        let stretch = home.split_off(home.char_indices().nth(LOGO_SPLIT * scale).map_or(0, |(at, _)| at));
        Span::styled(home, theme::ACCENT) + Span::raw(stretch)
    };
    enlarge(&LOGO.lines().collect::<Vec<_>>(), scale, ascii)
        .into_iter()
        .map(two_tone)
        .collect()
}

/// Anything but a digit is drawn as a question mark.
pub fn digit(character: char, scale: usize, ascii: bool, style: Style) -> Vec<Line<'static>> {
    let start = 4 * character.to_digit(10).unwrap_or(10) as usize;
    let pixels: Vec<&str> = DIGITS.lines().map(|row| &row[start..start + 3]).collect();
    enlarge(&pixels, scale, ascii)
        .into_iter()
        .map(|row| Line::styled(row, style))
        .collect()
}

/// The lit dots of a digit, three across and five down.
pub fn dots_of(digit: u8) -> impl Iterator<Item = (i32, i32)> {
    let start = 4 * usize::from(digit);
    let rows = DIGITS.lines().zip(0..);
    rows.flat_map(move |(row, y)| {
        row[start..start + 3]
            .bytes()
            .zip(0..)
            .filter(|&(dot, _)| dot == b'#')
            .map(move |(_, x)| (x, y))
    })
}

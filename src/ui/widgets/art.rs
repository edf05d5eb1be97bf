//! The logo, large digits and confetti.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};

use super::sprites::Paint;
use crate::app::controls::celebration::Celebration;
use crate::domain::seed::Chance;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::centre;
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

/// The width and height of one framed digit. At scale 0 it is an ordinary character.
pub fn slot_size(scale: u16) -> (u16, u16) {
    if scale == 0 {
        (5, 3)
    } else {
        (4 * scale + 2, (5 * scale).div_ceil(2) + 2 + scale / 4 * 2)
    }
}

pub struct Slot {
    pub character: Option<char>,
    pub ink: Style,
    pub border: Style,
}

/// A centred row of framed digits, at the largest even scale that fits.
pub fn slots(canvas: &mut Canvas, area: Rect, slots: &[Slot]) {
    let count = slots.len() as u16;
    let fits = |&scale: &u16| slot_size(scale).0 * count <= area.width && slot_size(scale).1 <= area.height;
    let scale = [4, 2].into_iter().find(fits).unwrap_or(0);
    let (width, height) = slot_size(scale);
    let gap = u16::from((width + 1) * count <= area.width);
    let row = centre(area, (width + gap) * count - gap, height);
    for (slot, index) in slots.iter().zip(0..) {
        let frame = Rect {
            x: row.x + index * (width + gap),
            width,
            ..row
        }
        .intersection(area);
        let inside = canvas.frame(frame, "", slot.border);
        let Some(character) = slot.character else { continue };
        let lines = if scale == 0 {
            vec![Line::styled(character.to_string(), slot.ink.bold())]
        } else {
            digit(character, scale.into(), canvas.look.ascii, slot.ink)
        };
        canvas.centred(inside, lines);
    }
}

/// Falls only through open space, so that it hides nothing and splits no wide glyph.
pub fn confetti(canvas: &mut Canvas, area: Rect, celebration: &Celebration) {
    const CELLS_A_PIECE: usize = 14;
    let Some(progress) = celebration.progress() else { return };
    let is_on_stage = canvas
        .buffer
        .cell(area.as_position())
        .is_some_and(|cell| cell.bg != Color::Reset);
    let mut chance = Chance::named(&["confetti"]);
    for piece in 0..area.area() as usize / CELLS_A_PIECE {
        let column = chance.below(area.width.into());
        let head_start = chance.below(100) as f64 / 100.0;
        let pace = 2.0 + chance.below(100) as f64 / 100.0;
        let fallen = progress * pace - head_start;
        let sway = (fallen * 9.0 + piece as f64).sin() * 1.5;
        let x = area.x + (column as f64 + sway) as u16;
        let y = area.y + (fallen * f64::from(area.height)) as u16;
        if (0.0..1.0).contains(&fallen) && is_open_space(canvas, x, y) {
            let (shapes, style) = if is_on_stage {
                (
                    ["▀", "▄", "▀", "▄"],
                    Style::new().fg(Color::Indexed(Paint::of(piece).light)),
                )
            } else {
                (canvas.look.glyphs.confetti, theme::car(piece))
            };
            canvas.buffer[(x, y)]
                .set_symbol(shapes[piece % shapes.len()])
                .set_style(style);
        }
    }
}

fn is_open_space(canvas: &Canvas, x: u16, y: u16) -> bool {
    let is_blank = |x| {
        let cell = canvas.buffer.cell((x, y));
        cell.is_some_and(|cell| {
            cell.symbol() == " " && matches!(cell.bg, Color::Reset | Color::Indexed(theme::STAGE_INK))
        })
    };
    let is_framed = canvas.frames.iter().any(|frame| frame.contains((x, y).into()));
    !is_framed && (x.saturating_sub(3)..=x + 2).all(is_blank)
}

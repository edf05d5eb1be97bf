//! What is done to the colours of a whole frame.

use std::mem::replace;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use unicode_width::UnicodeWidthStr;

use super::theme;

/// The colours that the terminal has, or that the person wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    None,
    Sixteen,
    Full,
}

impl Palette {
    /// With every colour, the screen has its own dark ground. With fewer, it stands on the terminal's.
    pub fn finish(self, buffer: &mut Buffer) {
        match self {
            Self::Full => lay_ground(buffer),
            Self::Sixteen => buffer.content.iter_mut().for_each(keep_to_sixteen),
            Self::None => buffer.content.iter_mut().for_each(remove_colour),
        }
    }
}

fn lay_ground(buffer: &mut Buffer) {
    let mut is_under_wide_glyph = false;
    for cell in &mut buffer.content {
        let is_wide = cell.symbol().len() > 1 && cell.symbol().width() > 1;
        // A terminal blanks this cell when the glyph goes. Left bare, it differs from whatever comes next, and so is
        // drawn again.
        if replace(&mut is_under_wide_glyph, is_wide) {
            cell.reset();
            continue;
        }
        if cell.bg == Color::Reset {
            cell.bg = theme::GROUND;
        }
        // A blank keeps the default, so that runs of blanks cost the terminal nothing.
        if cell.fg == Color::Reset && cell.symbol() != " " {
            cell.fg = theme::TEXT;
        }
    }
}

/// Grey is dimmed text and never colour 8, because some palettes use that as their background. A selection is
/// reversed, because only the terminal's own background is sure to contrast with its blue.
fn keep_to_sixteen(cell: &mut Cell) {
    match (cell.fg, cell.bg) {
        (_, theme::SELECTION) => {
            cell.fg = Color::LightBlue;
            cell.modifier.insert(Modifier::REVERSED);
        }
        (theme::GREY | theme::RULE_GREY, _) => cell.modifier.insert(Modifier::DIM),
        _ => {}
    }
    (cell.fg, cell.bg) = (terminals_own(cell.fg), terminals_own(cell.bg));
}

fn terminals_own(colour: Color) -> Color {
    match colour {
        theme::BLACK => Color::Black,
        theme::BLUE => Color::LightBlue,
        theme::GOLD => Color::LightYellow,
        theme::AMBER => Color::Yellow,
        theme::GREEN => Color::Green,
        theme::RED => Color::LightRed,
        Color::Indexed(_) => Color::Reset,
        named => named,
    }
}

/// A cell that had a background colour is reversed, so that it still stands out.
fn remove_colour(cell: &mut Cell) {
    keep_to_sixteen(cell);
    if cell.bg != Color::Reset {
        cell.modifier.insert(Modifier::REVERSED);
    }
    cell.fg = Color::Reset;
    cell.bg = Color::Reset;
}

/// Greys out the area behind a popup. The two colours of a half block fade separately, so pictures keep their shape.
pub fn dim(buffer: &mut Buffer, area: Rect) {
    for position in area.intersection(buffer.area).positions() {
        let cell = &mut buffer[position];
        if let (Color::Indexed(ink), Color::Indexed(background)) = (cell.fg, cell.bg)
            && cell.symbol() == "▄"
        {
            (cell.fg, cell.bg) = (faded(ink), faded(background));
        } else if let (" ", Color::Indexed(background)) = (cell.symbol(), cell.bg) {
            cell.set_style(Style::reset().bg(faded(background)));
        } else {
            let background = if let Color::Indexed(ink) = cell.bg {
                faded(ink)
            } else {
                Color::Reset
            };
            cell.set_style(Style::reset().fg(theme::RULE_GREY).bg(background));
        }
    }
}

/// One of the darker greys, in the order of the colours' brightness.
fn faded(ink: u8) -> Color {
    const BLACKEST_GREY: u8 = 232;
    let brightness = match ink {
        ..16 => 0,
        16..BLACKEST_GREY => {
            let (red, green, blue) = ((ink - 16) / 36, (ink - 16) / 6 % 6, (ink - 16) % 6);
            (3 * red + 5 * green + 2 * blue) / 5
        }
        BLACKEST_GREY.. => (ink - BLACKEST_GREY) * 10 / 23,
    };
    Color::Indexed(BLACKEST_GREY + brightness)
}

//! Styles by role. Each colour has one meaning, and no meaning rests on colour alone.
//!
//! | Colour | Meaning |
//! |---|---|
//! | Blue | The keys, and where they go |
//! | Gold | Who wins |
//! | Orange | A strike |
//! | Green | A yes: a ball, a digit that is in, something that worked |
//! | Red | Something is wrong |
//! | Cyan | What the coach points at |
//!
//! They name the terminal's own colours, and `paint` turns those into fixed ones wherever there is scenery.

use std::mem::replace;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::{bar, border};
use unicode_width::UnicodeWidthStr;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
/// Muted text avoids the terminal's own grey, colour 8, because some palettes use that as their background.
const MIDDLE_GREY: Color = Color::Indexed(244);
pub const MUTED: Style = Style::new().fg(MIDDLE_GREY);
/// A title resets its colour, so that it does not take that of the border it stands on.
pub const TITLE: Style = STRONG.fg(Color::Reset);
pub const ACCENT: Style = Style::new().fg(Color::LightBlue);
pub const HEADING: Style = ACCENT.bold();
pub const GOOD: Style = Style::new().fg(Color::Green).bold();
pub const BAD: Style = Style::new().fg(Color::LightRed).bold();
/// Reversed, because only the terminal's own background is sure to contrast with its blue and red.
pub const SELECTED: Style = HEADING.bg(Color::Reset).reversed();
pub const STRIKE: Style = Style::new().fg(Color::Black).bg(Color::Yellow);
pub const BALL: Style = Style::new().fg(Color::Black).bg(Color::Green);
pub const NOTHING: Style = MUTED.reversed();
pub const ALARM: Style = BAD.reversed();
/// Gold stands behind the text, because yellow text cannot be read on white.
pub const PRIZE: Style = Style::new().fg(Color::Black).bg(Color::LightYellow);
pub const COACH: Style = Style::new().fg(Color::Black).bg(Color::Cyan);

/// The background of every board and panel, and of the figures beside a lane.
pub const NIGHT_INK: u8 = 233;
pub const NIGHT: Color = Color::Indexed(NIGHT_INK);
pub const GOLD_INK: u8 = 220;
pub const STRIKE_INK: u8 = 208;
pub const BALL_INK: u8 = 77;
pub const COACH_INK: u8 = 87;
/// Large gold letters fade through these, from the top down.
pub const GOLD_SHADES: [u8; 6] = [230, 229, 227, 220, 220, 214];
/// The background of a race's result and of its starting grid.
pub const STAGE_INK: u8 = 236;

/// Styles for text inside a scene.
pub struct Inks {
    pub text: Style,
    pub strong: Style,
    pub faint: Style,
    pub good: Style,
    pub highlight: Style,
    pub tied: Style,
    pub deciding: Style,
    pub decided: Style,
}

const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

/// A scene is dark whatever the terminal's background, so these name their colours outright.
pub const ON_SCENERY: Inks = Inks {
    text: ink(253),
    strong: ink(231).bold(),
    faint: ink(245),
    good: ink(46).bold(),
    highlight: ink(220).bold(),
    tied: ink(16).bg(Color::Indexed(152)),
    deciding: ink(16).bg(Color::Indexed(220)).bold(),
    decided: ink(16).bg(Color::Indexed(226)).bold(),
};

pub const ON_TERMINAL: Inks = Inks {
    text: PLAIN,
    strong: STRONG,
    faint: MUTED,
    good: GOOD,
    highlight: STRONG,
    tied: STRONG.underlined(),
    deciding: PRIZE,
    decided: PRIZE.bold(),
};

pub fn car(index: usize) -> Style {
    use Color::*;
    const PAINT: [Color; 8] = [LightRed, LightBlue, Green, LightMagenta, Cyan, Yellow, Reset, Magenta];
    Style::new().fg(PAINT[index % PAINT.len()])
}

/// Makes the area part of a scene: what stands on the terminal's background gets a dark one, and the terminal's own
/// colours become those that can be read on it in every palette.
pub fn paint(buffer: &mut Buffer, area: Rect) {
    let mut is_under_wide_glyph = false;
    for position in area.intersection(buffer.area).positions() {
        let cell = &mut buffer[position];
        // A terminal blanks this cell when the glyph goes. Left unpainted, it differs from whatever comes next, and so
        // is drawn again.
        if replace(
            &mut is_under_wide_glyph,
            cell.symbol().len() > 1 && cell.symbol().width() > 1,
        ) {
            cell.reset();
            continue;
        }
        if cell.bg == Color::Reset {
            cell.bg = NIGHT;
        }
        cell.bg = fixed(cell.bg);
        // A blank keeps the default, so that runs of blanks cost the terminal nothing.
        if cell.fg != Color::Reset || cell.symbol() != " " {
            cell.fg = fixed(cell.fg);
        }
    }
}

fn fixed(colour: Color) -> Color {
    Color::Indexed(ink_of(colour))
}

/// The colour as it looks in a scene. The terminal's own text colour is nearly white there.
pub fn ink_of(colour: Color) -> u8 {
    match colour {
        Color::Indexed(ink) => ink,
        Color::Black => 16,
        Color::LightBlue => 75,
        Color::LightYellow => GOLD_INK,
        Color::Yellow => STRIKE_INK,
        Color::Green => BALL_INK,
        Color::LightRed => 210,
        Color::Cyan => COACH_INK,
        _ => 254,
    }
}

/// Greys out the area behind a popup. The two colours of a half block fade separately, so pictures keep their shape.
pub fn dim(buffer: &mut Buffer, area: Rect) {
    for position in area.intersection(buffer.area).positions() {
        let cell = &mut buffer[position];
        if let Color::Indexed(background) = cell.bg {
            cell.bg = faded(background);
            if let Color::Indexed(foreground) = cell.fg {
                cell.fg = faded(foreground);
            }
        } else {
            cell.set_style(Style::reset().patch(MUTED));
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

/// The colours that the terminal has, or that the person wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Palette {
    None,
    Sixteen,
    Full,
}

impl Palette {
    /// Brings a finished frame down to these colours.
    pub(super) fn reduce(self, buffer: &mut Buffer) {
        match self {
            Self::Full => {}
            Self::Sixteen => buffer.content.iter_mut().for_each(dim_grey),
            Self::None => buffer.content.iter_mut().for_each(remove_colour),
        }
    }
}

fn dim_grey(cell: &mut Cell) {
    if cell.fg == MIDDLE_GREY {
        cell.fg = Color::Reset;
        cell.modifier.insert(Modifier::DIM);
    }
}

/// A cell that had a background colour is reversed, so that it still stands out.
fn remove_colour(cell: &mut Cell) {
    if cell.bg != Color::Reset {
        cell.modifier.insert(Modifier::REVERSED);
    }
    cell.fg = Color::Reset;
    cell.bg = Color::Reset;
}

pub struct Glyphs {
    pub border: border::Set<'static>,
    pub pointer: &'static str,
    pub crumb: &'static str,
    pub dot: &'static str,
    pub star: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    pub ellipsis: &'static str,
    pub bar: &'static str,
    pub chequer: &'static str,
    /// Left, up, down, right.
    pub arrows: [&'static str; 4],
    pub columns: bar::Set<'static>,
    pub car: &'static str,
    pub large_car: [&'static str; 2],
}

pub const UNICODE: Glyphs = Glyphs {
    border: border::ROUNDED,
    pointer: "▸",
    crumb: "›",
    dot: "·",
    star: "★",
    yes: "✓",
    no: "×",
    ellipsis: "…",
    bar: "━",
    chequer: "▚",
    arrows: ["←", "↑", "↓", "→"],
    columns: bar::NINE_LEVELS,
    car: "▄▆▆▃",
    large_car: ["▗▄██▙▄▖", "▝●▀▀▀●▘"],
};

pub const ASCII: Glyphs = Glyphs {
    border: border::Set {
        top_left: "+",
        top_right: "+",
        bottom_left: "+",
        bottom_right: "+",
        vertical_left: "|",
        vertical_right: "|",
        horizontal_top: "-",
        horizontal_bottom: "-",
    },
    pointer: ">",
    crumb: ">",
    dot: ".",
    star: "*",
    yes: "+",
    no: "x",
    ellipsis: "~",
    bar: "=",
    chequer: "#",
    arrows: ["<", "^", "v", ">"],
    columns: bar::Set {
        full: "#",
        seven_eighths: "#",
        three_quarters: "#",
        five_eighths: ".",
        half: ".",
        three_eighths: ".",
        one_quarter: ".",
        one_eighth: ".",
        empty: " ",
    },
    car: "o#o>",
    large_car: [" _/#\\__", "'o---o'"],
};

//! Styles by role, from the terminal's own colours. Text is never yellow, which cannot
//! be read on white. No meaning rests on colour alone.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::{bar, border};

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
pub const SELECTED: Style = HEADING.reversed();
/// The colours of a Korean ballpark's count board.
pub const STRIKE: Style = Style::new().fg(Color::Black).bg(Color::Yellow);
pub const BALL: Style = Style::new().fg(Color::Black).bg(Color::Green);
pub const ALARM: Style = BAD.reversed();
pub const PRIZE: Style = STRIKE;

/// The background of the figures beside a lane.
pub const NIGHT: Color = Color::Indexed(233);
/// The background of a race's result and of its starting grid.
pub const STAGE_INK: u8 = 236;

/// Styles for text inside a scene.
pub struct Inks {
    pub text: Style,
    pub strong: Style,
    pub faint: Style,
    pub good: Style,
    pub bad: Style,
    pub highlight: Style,
    pub tied: Style,
    pub deciding: Style,
    pub decided: Style,
    pub strike: Style,
    pub ball: Style,
    pub nothing: Style,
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
    bad: ink(210).bold(),
    highlight: ink(220).bold(),
    tied: ink(16).bg(Color::Indexed(152)),
    deciding: ink(16).bg(Color::Indexed(220)).bold(),
    decided: ink(231).bg(Color::Indexed(160)).bold(),
    strike: ink(16).bg(Color::Indexed(220)).bold(),
    ball: ink(16).bg(Color::Indexed(40)).bold(),
    nothing: ink(231).bg(Color::Indexed(160)).bold(),
};

pub const ON_TERMINAL: Inks = Inks {
    text: PLAIN,
    strong: STRONG,
    faint: MUTED,
    good: GOOD,
    bad: BAD,
    highlight: HEADING,
    tied: STRONG.underlined(),
    deciding: PRIZE,
    decided: ALARM,
    strike: STRIKE,
    ball: BALL,
    nothing: BAD,
};

pub fn car(index: usize) -> Style {
    use Color::*;
    const PAINT: [Color; 8] = [LightRed, LightBlue, Green, LightMagenta, Cyan, Yellow, Reset, Magenta];
    Style::new().fg(PAINT[index % PAINT.len()])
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
    pub here: &'static str,
    /// A strike, a ball, and unlit.
    pub lamps: [&'static str; 3],
    pub bar: &'static str,
    pub chequer: &'static str,
    /// Left, up, down, right.
    pub arrows: [&'static str; 4],
    pub columns: bar::Set<'static>,
    pub confetti: [&'static str; 4],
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
    here: "●",
    lamps: ["●", "○", "·"],
    bar: "━",
    chequer: "▚",
    arrows: ["←", "↑", "↓", "→"],
    columns: bar::NINE_LEVELS,
    confetti: ["▪", "•", "✦", "▴"],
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
    here: "O",
    lamps: ["@", "o", "."],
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
    confetti: ["*", "+", "'", "."],
    car: "o#o>",
    large_car: [" _/#\\__", "'o---o'"],
};

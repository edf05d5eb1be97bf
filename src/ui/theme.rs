//! Styles by role. Each colour has one meaning, and no meaning rests on colour alone.
//!
//! | Colour | Meaning |
//! |---|---|
//! | Blue | The focus, the keys, and what the coach points at |
//! | Gold | A win, or the main button |
//! | Red | A mistake |
//! | Amber, green | Near a guess, a strike and a ball |
//!
//! The colours are from 16 to 255, which every palette shows alike. `Palette` brings them down where it must.

use ratatui::style::{Color, Style};

pub const GROUND_INK: u8 = 233;
/// What can be pressed or typed in, and the road on which cars are parked.
pub const RAISED_INK: u8 = 236;
pub const SELECTION_INK: u8 = 24;
pub const TEXT_INK: u8 = 254;
pub const GREY_INK: u8 = 247;
pub const BLUE_INK: u8 = 75;
pub const GOLD_INK: u8 = 220;
pub const STRIKE_INK: u8 = 214;
pub const BALL_INK: u8 = 78;
pub const RED_INK: u8 = 210;
/// Large gold letters fade through these, from the top down.
pub const GOLD_SHADES: [u8; 6] = [230, 229, 227, 220, 220, 214];

pub const GROUND: Color = Color::Indexed(GROUND_INK);
pub const SELECTION: Color = Color::Indexed(SELECTION_INK);
pub const TEXT: Color = Color::Indexed(TEXT_INK);
pub const GREY: Color = Color::Indexed(GREY_INK);
pub const RULE_GREY: Color = Color::Indexed(240);
pub const BLACK: Color = Color::Indexed(16);
pub const BLUE: Color = Color::Indexed(BLUE_INK);
pub const GOLD: Color = Color::Indexed(GOLD_INK);
pub const AMBER: Color = Color::Indexed(STRIKE_INK);
pub const GREEN: Color = Color::Indexed(BALL_INK);
pub const RED: Color = Color::Indexed(RED_INK);

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().fg(GREY);
/// For lines, and never for text.
pub const RULE: Style = Style::new().fg(RULE_GREY);
pub const ACCENT: Style = Style::new().fg(BLUE);
pub const HEADING: Style = ACCENT.bold();
pub const BAD: Style = Style::new().fg(RED).bold();
pub const RAISED: Style = Style::new().bg(Color::Indexed(RAISED_INK));
pub const SELECTED: Style = ink(231).bg(SELECTION).bold();
pub const STRIKE: Style = Style::new().fg(BLACK).bg(AMBER);
pub const BALL: Style = Style::new().fg(BLACK).bg(GREEN);
pub const ALARM: Style = Style::new().fg(BLACK).bg(RED);
/// Gold stands behind the text, because yellow text cannot be read on white.
pub const PRIZE: Style = Style::new().fg(BLACK).bg(GOLD);
/// A mark of an open supposition.
pub const PENCIL: Style = ink(183).italic().underlined();
pub const COACH: Style = Style::new().fg(BLACK).bg(BLUE);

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
    faint: ink(250),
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
    good: STRONG.fg(GREEN),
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

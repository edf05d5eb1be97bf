//! Styles by role, from the terminal's own sixteen colours. Text is never yellow, which cannot
//! be read on white. No meaning rests on colour alone.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::symbols::border;

pub const PLAIN: Style = Style::new();
pub const STRONG: Style = Style::new().bold();
pub const MUTED: Style = Style::new().fg(Color::DarkGray);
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

pub fn car(index: usize) -> Style {
    use Color::*;
    const PAINT: [Color; 8] = [LightRed, LightBlue, Green, LightMagenta, Cyan, Yellow, Reset, Magenta];
    Style::new().fg(PAINT[index % PAINT.len()])
}

/// For `NO_COLOR`: what stood out by its background stands out in reverse.
pub fn remove_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.modifier.set(
            Modifier::REVERSED,
            cell.bg != Color::Reset || cell.modifier.contains(Modifier::REVERSED),
        );
        (cell.fg, cell.bg) = (Color::Reset, Color::Reset);
    }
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
    pub histogram: &'static str,
    pub bar: &'static str,
    pub half_bar: &'static str,
    pub chequer: &'static str,
    /// Left, up, down, right.
    pub arrows: [&'static str; 4],
    /// The top of a column, from empty to full.
    pub column_tops: &'static [&'static str],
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
    histogram: "■",
    bar: "━",
    half_bar: "╸",
    chequer: "▚",
    arrows: ["←", "↑", "↓", "→"],
    column_tops: &[" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"],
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
    histogram: "#",
    bar: "=",
    half_bar: "-",
    chequer: "#",
    arrows: ["<", "^", "v", ">"],
    column_tops: &[" ", ".", "#"],
    confetti: ["*", "+", "'", "."],
    car: "o#o>",
    large_car: [" _/#\\__", "'o---o'"],
};

//! The characters that are not text, in Unicode and in ASCII.

use ratatui::symbols::{bar, border};

pub struct Glyphs {
    pub border: border::Set<'static>,
    pub pointer: &'static str,
    pub dot: &'static str,
    pub star: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
    pub ellipsis: &'static str,
    pub bar: &'static str,
    /// One of a row that counts something.
    pub mark: &'static str,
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
    dot: "·",
    star: "★",
    yes: "✓",
    no: "×",
    ellipsis: "…",
    bar: "━",
    mark: "■",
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
    dot: ".",
    star: "*",
    yes: "+",
    no: "x",
    ellipsis: "~",
    bar: "=",
    mark: "#",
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

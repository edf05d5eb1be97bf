//! A screen at 80x24, as text.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::scenes::{self, Scene};
use super::*;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

fn drawn(scene: Scene, lang: Lang) -> Buffer {
    render(&mut scenes::stage(scene, lang, false).app, 80, 24, Palette::Full)
}

pub fn english(scene: Scene) -> String {
    dump(&drawn(scene, Lang::English))
}

pub fn korean(scene: Scene) -> String {
    dump(&drawn(scene, Lang::Korean))
}

/// The text, then the same grid with a letter for each cell's style, and then what the letters stand for.
pub fn colour(scene: Scene) -> String {
    let buffer = &drawn(scene, Lang::English);
    let mut styles: Vec<String> = Vec::new();
    let mut grid = String::new();
    for row in buffer.content.chunks(buffer.area.width.into()) {
        let mut letters = String::new();
        for style in row.iter().map(style_of) {
            if !style.is_empty() && !styles.contains(&style) {
                styles.push(style.clone());
            }
            letters.push(styles.iter().position(|known| *known == style).map_or(' ', letter));
        }
        grid += &format!("{}\n", letters.trim_end());
    }
    let legend = styles
        .iter()
        .enumerate()
        .map(|(index, style)| format!("{}:{style}", letter(index)));
    let legend = textwrap::fill(&legend.collect::<Vec<_>>().join("  "), 120);
    format!("{}{grid}{legend}\n", dump(buffer))
}

/// A painted scene has more styles than there are Latin letters, so the rest are accented.
fn letter(index: usize) -> char {
    LETTERS.chars().chain('Ā'..).nth(index).unwrap()
}

/// Such as `Yellow/236+BOLD`, and nothing for the terminal's own colours.
fn style_of(cell: &Cell) -> String {
    let mut style = String::new();
    if cell.fg != Color::Reset {
        style += &cell.fg.to_string();
    }
    if cell.bg != Color::Reset {
        style += &format!("/{}", cell.bg);
    }
    if cell.modifier != Modifier::empty() {
        style += &format!("+{:?}", cell.modifier).replace(" | ", "+");
    }
    style
}

//! A screen as text that shows its colours too.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};

use super::scenes::{self, Scene};
use super::*;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// Every scene is kept at the usual and the smallest size, and some at a large one too.
pub fn assert_unchanged(name: &str, scene: Scene, is_also_large: bool) {
    let mut sizes = vec![(80, 24), (40, 12)];
    sizes.extend(is_also_large.then_some((200, 50)));
    for lang in Lang::ALL {
        let mut app = scenes::stage(scene, lang, false).app;
        let pictures = sizes
            .iter()
            .map(|&(width, height)| picture(&render(&mut app, width, height, Palette::Full)));
        let pictures = pictures.collect::<Vec<_>>().join("\n");
        insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
            insta::assert_snapshot!(format!("{name}_{}", lang.into_str()), pictures);
        });
    }
}

/// The text, then the same grid with a letter for each cell's style, and then what the letters stand for.
fn picture(buffer: &Buffer) -> String {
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

//! What a terminal does for itself, and a picture must do too: Hebrew and Arabic run from the right, and Arabic letters
//! join.

use std::borrow::Cow;
use std::ops::RangeInclusive;

use ratatui::buffer::Cell;
use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

const BRACKETS: [(&str, &str); 4] = [("(", ")"), ("[", "]"), ("{", "}"), ("<", ">")];

/// The symbols of a row from left to right, without the cells that wide ones cover.
pub fn as_read(row: &[Cell]) -> Vec<Cow<'_, Cell>> {
    let mut symbols = Vec::new();
    let mut column = 0;
    while let Some(cell) = row.get(column) {
        symbols.push(Cow::Borrowed(cell));
        column += cell.symbol().width().max(1);
    }
    // What is set apart by its style or by a gap is another text, and keeps its place.
    let is_one_text = |cell: &Cow<Cell>, next: &Cow<Cell>| {
        cell.style() == next.style() && (cell.symbol(), next.symbol()) != (" ", " ")
    };
    for text in symbols.chunk_by_mut(is_one_text) {
        if text
            .iter()
            .any(|cell| matches!(bidi_class(letter(cell)), BidiClass::R | BidiClass::AL))
        {
            join(text);
            reorder(text);
        }
    }
    symbols
}

fn letter(cell: &Cell) -> char {
    cell.symbol().chars().next().unwrap_or(' ')
}

fn reorder(text: &mut [Cow<Cell>]) {
    let letters: String = text.iter().map(|cell| letter(cell)).collect();
    let levels = ParagraphBidiInfo::new(&letters, Some(Level::ltr())).reordered_levels_per_char(0..letters.len());
    for (cell, _) in text.iter_mut().zip(&levels).filter(|(_, level)| level.is_rtl()) {
        let mut pairs = BRACKETS
            .into_iter()
            .flat_map(|(open, close)| [(open, close), (close, open)]);
        if let Some((_, mirrored)) = pairs.find(|(bracket, _)| *bracket == cell.symbol()) {
            cell.to_mut().set_symbol(mirrored);
        }
    }
    let order = ParagraphBidiInfo::reorder_visual(&levels);
    let reordered: Vec<Cow<Cell>> = order.into_iter().map(|index| text[index].clone()).collect();
    text.clone_from_slice(&reordered);
}

fn join(text: &mut [Cow<Cell>]) {
    let forms: Vec<Vec<char>> = text.iter().map(|cell| forms_of(letter(cell))).collect();
    let joins_next = |index: usize| forms[index].len() == 4 && forms.get(index + 1).is_some_and(|next| next.len() > 1);
    for (index, cell) in text.iter_mut().enumerate() {
        let joins_previous = index.checked_sub(1).is_some_and(joins_next);
        if let Some(&form) = forms[index].get(usize::from(joins_previous) + 2 * usize::from(joins_next(index))) {
            let symbol: String = [form].into_iter().chain(cell.symbol().chars().skip(1)).collect();
            cell.to_mut().set_symbol(&symbol);
        }
    }
}

/// Unicode has the forms of an Arabic letter in this order: alone, at the end of a word and, if it also joins the next
/// letter, at the start and in the middle.
fn forms_of(letter: char) -> Vec<char> {
    let forms_in = |block: RangeInclusive<char>| -> Vec<char> {
        block
            .filter(|&form| form != letter && [form].into_iter().nfkc().eq([letter]))
            .collect()
    };
    if bidi_class(letter) != BidiClass::AL {
        return Vec::new();
    }
    let usual = forms_in('\u{fe80}'..='\u{fef4}');
    if usual.is_empty() {
        forms_in('\u{fb50}'..='\u{fbff}')
    } else {
        usual
    }
}

#[cfg(test)]
mod tests {
    use ratatui::buffer::Buffer;

    use super::*;

    fn shown(text: &str) -> String {
        let buffer = Buffer::with_lines([text]);
        as_read(&buffer.content).iter().map(|cell| cell.symbol()).collect()
    }

    #[test]
    fn hebrew_runs_from_the_right_and_what_stands_beside_it_keeps_its_place() {
        assert_eq!(
            shown("1. \u{5d0}\u{5d1} (\u{5d2})  45% 민수"),
            "1. (\u{5d2}) \u{5d1}\u{5d0}  45% 민수"
        );
    }

    #[test]
    fn arabic_letters_join() {
        assert_eq!(
            shown("\u{633}\u{627}\u{645}\u{64a}\u{631}"),
            "\u{feae}\u{fef4}\u{fee3}\u{fe8e}\u{feb3}"
        );
    }
}

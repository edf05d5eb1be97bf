//! Text measured in terminal cells, where Hangul takes two.

use ratatui::style::Style;
use ratatui::text::Line;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::domain::racing::Name;
use crate::domain::typed::is_directive;

pub fn wrap(text: &str, width: u16, style: Style) -> Vec<Line<'static>> {
    let options = textwrap::Options::new(width.max(2).into()).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(&drawable(text), options)
        .into_iter()
        .map(|line| Line::styled(line.into_owned(), style))
        .collect()
}

/// Breaks text where a terminal of that width would, with no regard for words.
pub fn rows(text: &str, width: u16) -> Vec<String> {
    let text = drawable(text);
    let mut rest = text.as_str();
    let mut rows = Vec::new();
    while !rest.is_empty() {
        let row = as_many_as_fit(rest.graphemes(true), width.into()).concat();
        if row.is_empty() {
            break;
        }
        rest = &rest[row.len()..];
        rows.push(row);
    }
    rows
}

/// Makes text safe to draw. U+FE0F is dropped, because terminals disagree about the width that it gives, and characters
/// that a terminal would obey become question marks.
pub fn drawable(text: &str) -> String {
    text.chars()
        .filter(|&character| character != '\u{fe0f}')
        .map(|c| if is_directive(c) { '?' } else { c })
        .collect()
}

pub fn width(text: &str) -> usize {
    drawable(text).width()
}

/// Exactly `width` cells: padded on the right, or cut with an ellipsis.
pub fn fit(text: &str, width: usize, ellipsis: &str) -> String {
    let text = drawable(text);
    if text.width() <= width {
        return pad(&text, width);
    }
    let Some(room) = width.checked_sub(1) else {
        return String::new();
    };
    let start = as_many_as_fit(text.graphemes(true), room).concat();
    pad(&(start + ellipsis), width)
}

fn as_many_as_fit<'a>(graphemes: impl Iterator<Item = &'a str>, mut room: usize) -> Vec<&'a str> {
    let mut kept = Vec::new();
    for grapheme in graphemes {
        let Some(left) = room.checked_sub(width(grapheme)) else {
            break;
        };
        room = left;
        kept.push(grapheme);
    }
    kept
}

/// Like `fit`, but a tag such as a department is shortened or dropped before the person's own name is touched. That is
/// cut in the middle, since long names often differ only at the end.
pub fn fit_name(label: &str, cells: usize, ellipsis: &str) -> String {
    const SHORTEST_TAG: usize = 5;
    let (person, tag) = Name::person_and_tag(label);
    let tag_room = cells.saturating_sub(width(person) + 2);
    match tag {
        _ if width(label) <= cells => fit(label, cells, ellipsis),
        Some(tag) if tag_room >= SHORTEST_TAG => pad(
            &format!(
                "{}({})",
                drawable(person),
                without_middle(tag, tag_room, ellipsis).trim_end()
            ),
            cells,
        ),
        _ => without_middle(person, cells, ellipsis),
    }
}

fn without_middle(name: &str, cells: usize, ellipsis: &str) -> String {
    let end = if width(name) > cells {
        tail(name, cells / 2)
    } else {
        String::new()
    };
    pad(
        &(fit(name, cells - end.width(), ellipsis).trim_end().to_owned() + &end),
        cells,
    )
}

pub fn pad(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

pub fn pad_left(text: &str, width: usize) -> String {
    format!("{}{text}", " ".repeat(width.saturating_sub(text.width())))
}

/// The end of the text, as much as fits.
pub fn tail(text: &str, width: usize) -> String {
    let mut kept = as_many_as_fit(text.graphemes(true).rev(), width);
    kept.reverse();
    drawable(&kept.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_is_shortened_without_losing_the_person() {
        for label in ["정서희(글로벌영업1팀)", "[글로벌영업1팀] 정서희"] {
            for cells in 6..24 {
                let fitted = fit_name(label, cells, "…");
                assert!(
                    fitted.contains("정서희") && width(&fitted) == cells,
                    "{fitted:?} in {cells}"
                );
            }
        }
        assert_eq!(fit_name("정서희(글로벌영업1팀)", 15, "…"), "정서희(글…1팀) ");
    }
}

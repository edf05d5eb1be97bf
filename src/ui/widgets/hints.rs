//! Keys and what they do, in a row that can be clicked or as a list.

use crossterm::event::KeyCode;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::write;
use crate::app::keys::{KeyHint, Trigger};
use crate::ui::look::{Look, Room};
use crate::ui::{theme, typeset};

fn key_name(look: Look, trigger: Trigger) -> String {
    let Trigger::Key(code) = trigger else {
        return "0-9".to_owned();
    };
    let [left, up, down, right] = look.glyphs.arrows;
    let name = match code {
        KeyCode::Left => left,
        KeyCode::Up => up,
        KeyCode::Down => down,
        KeyCode::Right => right,
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        KeyCode::BackTab => "Shift-Tab",
        // crossterm names these three differently on macOS.
        KeyCode::Enter => "Enter",
        KeyCode::Backspace => "Backspace",
        KeyCode::Delete => "Del",
        other => return other.to_string(),
    };
    name.to_owned()
}

fn main_keys(hint: &KeyHint) -> Vec<Trigger> {
    hint.triggers.iter().filter_map(|keys| keys.first().copied()).collect()
}

fn other_keys(hint: &KeyHint) -> Vec<Trigger> {
    hint.triggers
        .iter()
        .flat_map(|keys| keys.iter().skip(1).copied())
        .collect()
}

fn separator(keys: &[Trigger]) -> &'static str {
    use KeyCode::{Down, Left, Right, Up};
    let are_arrows = keys
        .iter()
        .all(|key| matches!(key, Trigger::Key(Left | Up | Down | Right)));
    if are_arrows { "" } else { "/" }
}

/// Pieces of text, each with the key that a click on it stands for.
pub struct HintRow(Vec<(Span<'static>, Option<Trigger>)>);

impl HintRow {
    pub fn new(look: Look, hints: &[KeyHint]) -> Self {
        let gap = if look.room == Room::Tight { "  " } else { "   " };
        let mut pieces = Vec::new();
        for hint in hints {
            if !pieces.is_empty() {
                pieces.push((Span::raw(gap), None));
            }
            let keys = main_keys(hint);
            for (index, &key) in keys.iter().enumerate() {
                if index > 0 {
                    pieces.push((Span::styled(separator(&keys), theme::HEADING), None));
                }
                pieces.push((Span::styled(key_name(look, key), theme::HEADING), Some(key)));
            }
            let label = format!(" {}", (hint.label)(look.lang));
            pieces.push((Span::raw(label), keys.first().copied()));
        }
        Self(pieces)
    }

    pub fn width(&self) -> u16 {
        self.0.iter().map(|(span, _)| span.width() as u16).sum()
    }

    /// Draws the hints from the left of the area's first row. Returns the areas that can be clicked, each with its key.
    pub fn draw(self, area: Rect, buffer: &mut Buffer) -> Vec<(Rect, KeyCode)> {
        let mut clicks = Vec::new();
        let mut x = area.x;
        for (span, key) in self.0 {
            let place = Rect::new(x, area.y, span.width() as u16, 1).intersection(area);
            x += span.width() as u16;
            write::line(buffer, place, span);
            if let Some(Trigger::Key(code)) = key {
                clicks.push((place, code));
            }
        }
        clicks
    }
}

/// Every key, a line for each label.
pub fn list(look: Look, hints: &[KeyHint]) -> Vec<Line<'static>> {
    let mut entries: Vec<(Vec<String>, &str)> = Vec::new();
    for hint in hints {
        let mut groups = Vec::new();
        for keys in [main_keys(hint), other_keys(hint)] {
            let names: Vec<String> = keys.iter().map(|&key| key_name(look, key)).collect();
            if !names.is_empty() {
                groups.push(names.join(separator(&keys)));
            }
        }
        let label = (hint.label)(look.lang);
        match entries.iter_mut().find(|(_, listed)| *listed == label) {
            Some((listed, _)) => listed.extend(groups),
            None => entries.push((groups, label)),
        }
    }
    entries.push((vec!["Ctrl-C".to_owned()], look.lang.quit()));

    let widths = entries.iter().map(|(groups, _)| typeset::width(&groups.join(", ")));
    let key_width = widths.max().unwrap_or(0) + 2;
    let line = |(groups, label): (Vec<String>, &'static str)| {
        Span::styled(typeset::pad(&groups.join(", "), key_width), theme::HEADING) + Span::raw(label)
    };
    entries.into_iter().map(line).collect()
}

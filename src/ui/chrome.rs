//! What surrounds every screen: the header, remarks, the key bar, confirmations and help.

use crossterm::event::KeyCode;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Room, centre};
use super::{theme, typeset};
use crate::app::field::Scroll;
use crate::app::keys::{ANY_DIGIT, Action, Binding, CONFIRMING};
use crate::app::{App, Remark};

pub fn header(canvas: &mut Canvas, area: Rect, title: &str, note: &str, is_saving: bool) {
    let area = area.inner(Margin::new(1, 0));
    let mut left = Line::default();
    if !title.is_empty() && canvas.room > Room::Tight {
        left.extend([
            Span::styled("Homestretch", theme::HEADING),
            Span::styled(format!(" {} ", canvas.glyphs.crumb), theme::MUTED),
        ]);
    }
    left.push_span(Span::styled(title, theme::STRONG));
    if !is_saving {
        left.extend([
            Span::raw(" "),
            Span::styled(format!(" {} ", canvas.lang.not_saving()), theme::ALARM),
        ]);
    }
    let room = usize::from(area.width)
        .saturating_sub(left.width() + 2)
        .min(typeset::width(note));
    canvas.line(
        area,
        Span::styled(canvas.fit(note, room), theme::MUTED).into_right_aligned_line(),
    );
    canvas.line(area, left);
}

pub fn remark(app: &App, width: u16) -> Vec<Line<'static>> {
    let lang = app.context.lang;
    let (text, style) = match &app.remark {
        None => return Vec::new(),
        Some(Remark::Copied) => (lang.copied().to_owned(), theme::GOOD),
        Some(Remark::InputTooLong) => (lang.input_too_long(), theme::BAD),
        Some(Remark::NotSaving) => (
            app.fault.iter().map(|fault| lang.save_fault(fault)).collect(),
            theme::BAD,
        ),
    };
    typeset::wrap(&text, width - 2, style)
        .into_iter()
        .take(5)
        .map(Line::centered)
        .collect()
}

fn key_name(canvas: &Canvas, key: (KeyCode, Action)) -> String {
    let [left, up, down, right] = canvas.glyphs.arrows;
    let name = match key.0 {
        _ if key == ANY_DIGIT => "0-9",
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

/// The main key of each action, and then the other keys for them.
fn key_names(canvas: &Canvas, binding: &Binding) -> [String; 2] {
    let is_main = |index: usize| {
        binding.keys[..index]
            .iter()
            .all(|earlier| earlier.1 != binding.keys[index].1)
    };
    [true, false].map(|main| {
        let keys = (0..binding.keys.len()).filter(|&index| is_main(index) == main);
        let names: Vec<String> = keys.map(|index| key_name(canvas, binding.keys[index])).collect();
        let are_arrows = names.iter().all(|name| canvas.glyphs.arrows.contains(&name.as_str()));
        names.join(if are_arrows { "" } else { "/" })
    })
}

fn key_hints(canvas: &Canvas, bindings: &[Binding]) -> Line<'static> {
    let gap = if canvas.room == Room::Tight { "  " } else { "   " };
    let hint = |binding: &Binding| {
        let [keys, _] = key_names(canvas, binding);
        [
            Span::raw(gap),
            Span::styled(keys, theme::HEADING),
            Span::raw(format!(" {}", (binding.label)(canvas.lang))),
        ]
    };
    bindings.iter().flat_map(hint).skip(1).collect()
}

/// Drops hints from the end until the rest fit, but never the last, which leads to all of them.
pub fn key_bar(canvas: &mut Canvas, area: Rect, bindings: &[Binding]) {
    let mut shown: Vec<Binding> = bindings.iter().copied().filter(|binding| binding.in_bar).collect();
    let mut line = key_hints(canvas, &shown);
    while line.width() > usize::from(area.width) && shown.len() > 1 {
        shown.remove(shown.len() - 2);
        line = key_hints(canvas, &shown);
    }
    canvas.line(area, line.centered());
}

pub fn confirmation(canvas: &mut Canvas, area: Rect, question: &str) {
    canvas.fade(area);
    let width = area.width.min(50);
    let mut lines = typeset::wrap(question, width - 4, theme::STRONG);
    lines.extend([Line::default(), key_hints(canvas, &CONFIRMING)]);
    let inside = canvas.popup(centre(area, width, lines.len() as u16 + 4), "");
    canvas.centred(inside, lines);
}

pub fn help(canvas: &mut Canvas, area: Rect, rules: &str, bindings: &[Binding], scroll: &Scroll) {
    let (lang, width) = (canvas.lang, area.width.min(68));
    let mut keys: Vec<(String, &str)> = Vec::new();
    for binding in bindings {
        let [main, others] = key_names(canvas, binding);
        let (names, label) = (
            if others.is_empty() {
                main
            } else {
                format!("{main}, {others}")
            },
            (binding.label)(lang),
        );
        match keys.iter_mut().find(|(_, listed)| *listed == label) {
            Some((listed, _)) => listed.extend([", ", &names]),
            None => keys.push((names, label)),
        }
    }
    keys.push(("Ctrl-C".to_owned(), lang.quit()));
    let key_width = keys.iter().map(|(keys, _)| typeset::width(keys)).max().unwrap_or(0) + 2;

    let mut lines = typeset::wrap(rules, width - 4, theme::PLAIN);
    lines.push(Line::default());
    lines.extend(
        keys.iter()
            .map(|(keys, label)| Span::styled(typeset::pad(keys, key_width), theme::HEADING) + Span::raw(*label)),
    );
    canvas.fade(area);
    let inside = canvas.popup(centre(area, width, lines.len() as u16 + 2), lang.help());
    canvas.scrolled(inside, lines, scroll);
}

//! Text fields and choices.

use ratatui::layout::{Position, Rect};
use ratatui::text::{Line, Span};

use super::canvas::Canvas;
use super::{theme, typeset};
use crate::app::field::Field;

/// One line of text, scrolled to keep the caret in sight.
pub fn text(canvas: &mut Canvas, area: Rect, field: &Field, placeholder: &str, has_focus: bool) {
    let width = usize::from(area.width);
    let (before, after) = if has_focus { field.halves() } else { ("", field.text()) };
    let before = typeset::tail(before, width.saturating_sub(if after.is_empty() { 1 } else { 3 }));
    let caret = typeset::width(&before);
    match field.text() {
        "" => canvas.line(area, Span::styled(canvas.fit(placeholder, width), theme::MUTED)),
        _ => canvas.line(
            area,
            Span::styled(before + &canvas.fit(after, width - caret), theme::STRONG),
        ),
    }
    if has_focus && !area.is_empty() {
        canvas.caret = Some(Position::new(area.x + caret as u16, area.y));
    }
}

pub fn boxed(canvas: &mut Canvas, area: Rect, label: &str, field: &Field, placeholder: &str, has_focus: bool) {
    let label = if has_focus {
        format!("{} {label}", canvas.glyphs.pointer)
    } else {
        label.to_owned()
    };
    let inside = canvas.frame(area, &label, if has_focus { theme::ACCENT } else { theme::MUTED });
    text(canvas, inside, field, placeholder, has_focus);
}

/// Draws a label, and gives the rest of the row.
pub fn label(canvas: &mut Canvas, row: Rect, label: &str, width: usize, has_focus: bool) -> Rect {
    let line = canvas.pointer(has_focus)
        + Span::styled(
            typeset::pad(label, width),
            if has_focus { theme::HEADING } else { theme::PLAIN },
        );
    let taken = (line.width() as u16).min(row.width);
    canvas.line(row, line);
    Rect {
        x: row.x + taken,
        width: row.width - taken,
        ..row
    }
}

/// Every choice with the current one in brackets, or that one alone where they do not all fit.
pub fn choices(canvas: &mut Canvas, area: Rect, choices: &[(String, bool)], has_focus: bool) {
    let span = |(name, is_current): &(String, bool)| match is_current {
        true => Span::styled(
            format!("[{name}]"),
            if has_focus { theme::SELECTED } else { theme::STRONG },
        ),
        false => Span::styled(format!(" {name} "), theme::MUTED),
    };
    let all: Line = choices.iter().map(span).collect();
    let current = || choices.iter().filter(|(_, is_current)| *is_current).map(span).collect();
    canvas.line(
        area,
        if all.width() <= area.width.into() {
            all
        } else {
            current()
        },
    );
}

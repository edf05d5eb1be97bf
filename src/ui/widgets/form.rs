//! Text fields and choices.

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use super::typeset;
use crate::app::controls::field::Field;
use crate::ui::canvas::{Canvas, Emphasis};
use crate::ui::theme;

/// Cells kept free for the text after the caret.
const LOOK_AHEAD: usize = 3;

pub struct TextField<'a> {
    pub label: &'a str,
    pub field: &'a Field,
    pub placeholder: &'a str,
    pub emphasis: Emphasis,
}

impl TextField<'_> {
    /// In a frame, three rows high.
    pub fn draw_boxed(&self, canvas: &mut Canvas, area: Rect) {
        let label = match self.emphasis {
            Emphasis::Focused => format!("{} {}", canvas.glyphs.pointer, self.label),
            Emphasis::Plain => self.label.to_owned(),
        };
        let inside = canvas.frame(area, &label, self.emphasis.border());
        self.draw_text(canvas, inside);
    }

    /// On one row, after its label.
    pub fn draw_inline(&self, canvas: &mut Canvas, row: Rect, label_width: usize) {
        let rest = label(canvas, row, self.label, label_width, self.emphasis);
        self.draw_text(canvas, rest);
    }

    /// Scrolled to keep the caret in sight.
    fn draw_text(&self, canvas: &mut Canvas, area: Rect) {
        let width = usize::from(area.width);
        let (before, after) = match self.emphasis {
            Emphasis::Focused => self.field.halves(),
            Emphasis::Plain => ("", self.field.text()),
        };
        let kept_free = if after.is_empty() { 1 } else { LOOK_AHEAD };
        let before = typeset::tail(before, width.saturating_sub(kept_free));
        let caret = typeset::width(&before);
        let text = if self.field.text().is_empty() {
            Span::styled(canvas.fit(self.placeholder, width), theme::MUTED)
        } else {
            Span::styled(before + &canvas.fit(after, width - caret), theme::STRONG)
        };
        canvas.line(area, text);
        if self.emphasis == Emphasis::Focused && !area.is_empty() {
            canvas.caret = Some(Position::new(area.x + caret as u16, area.y));
        }
    }
}

/// Draws a label, and gives the rest of the row.
pub fn label(canvas: &mut Canvas, row: Rect, label: &str, width: usize, emphasis: Emphasis) -> Rect {
    let style = match emphasis {
        Emphasis::Focused => theme::HEADING,
        Emphasis::Plain => theme::PLAIN,
    };
    let line = canvas.pointer(emphasis) + Span::styled(typeset::pad(label, width), style);
    let taken = row.width.min(line.width() as u16);
    canvas.line(row, line);
    Rect {
        x: row.x + taken,
        width: row.width - taken,
        ..row
    }
}

pub struct Choice<Action> {
    pub name: String,
    pub is_current: bool,
    pub on_click: Action,
}

/// Every choice with the current one in brackets, or that one alone where they do not all fit.
pub fn choices<Action: Copy + 'static>(
    canvas: &mut Canvas,
    row: Rect,
    mut choices: Vec<Choice<Action>>,
    emphasis: Emphasis,
) {
    let whole_width: usize = choices.iter().map(|choice| typeset::width(&choice.name) + 2).sum();
    if whole_width > row.width.into() {
        choices.retain(|choice| choice.is_current);
    }
    let mut x = row.x;
    for choice in choices {
        let span = match (choice.is_current, emphasis) {
            (true, Emphasis::Focused) => Span::styled(format!("[{}]", choice.name), theme::SELECTED),
            (true, Emphasis::Plain) => Span::styled(format!("[{}]", choice.name), theme::STRONG),
            (false, _) => Span::styled(format!(" {} ", choice.name), theme::MUTED),
        };
        let place = Rect::new(x, row.y, span.width() as u16, 1).intersection(row);
        x = place.right();
        canvas.line(place, span);
        canvas.on_click(place, choice.on_click);
    }
}

//! Text fields and choices.

use std::ops::Range;

use ratatui::layout::{Position, Rect};
use ratatui::text::Span;

use crate::app::controls::field::Field;
use crate::ui::canvas::Canvas;
use crate::ui::look::Emphasis;
use crate::ui::{theme, typeset};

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
            Emphasis::Focused => format!("{} {}", canvas.look.glyphs.pointer, self.label),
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
        let look = canvas.look;
        let width = usize::from(area.width);
        let (before, after) = match self.emphasis {
            Emphasis::Focused => self.field.halves(),
            Emphasis::Plain => ("", self.field.text()),
        };
        let kept_free = if after.is_empty() { 1 } else { LOOK_AHEAD };
        let before = typeset::tail(before, width.saturating_sub(kept_free));
        let caret = typeset::width(&before);
        let text = if self.field.text().is_empty() {
            Span::styled(look.fit(self.placeholder, width), theme::MUTED)
        } else {
            Span::styled(before + &look.fit(after, width - caret), theme::STRONG)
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
    let line = canvas.look.pointer(emphasis) + Span::styled(typeset::pad(label, width), style);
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

/// The choices with the current one in brackets. Where they do not all fit, those nearest to it.
pub fn choices<Action: Copy + 'static>(
    canvas: &mut Canvas,
    row: Rect,
    mut choices: Vec<Choice<Action>>,
    emphasis: Emphasis,
) {
    const LONGEST: usize = 24;
    let look = canvas.look;
    for choice in &mut choices {
        choice.name = look.cut(&choice.name, LONGEST.min(usize::from(row.width).saturating_sub(4)));
    }
    let widths: Vec<usize> = choices.iter().map(|choice| typeset::width(&choice.name) + 2).collect();
    let current = choices.iter().position(|choice| choice.is_current).unwrap_or(0);
    let mut x = row.x;
    if widths.iter().sum::<usize>() > row.width.into() {
        let shown = around(current, &widths, usize::from(row.width).saturating_sub(2));
        let [left, _, _, right] = look.glyphs.arrows;
        let end = row.x + 1 + widths[shown.clone()].iter().sum::<usize>() as u16;
        let beyond = [(row.x, left, shown.start.checked_sub(1)), (end, right, Some(shown.end))];
        for (x, arrow, index) in beyond {
            if let Some(choice) = index.and_then(|index| choices.get(index)) {
                let place = Rect::new(x, row.y, 1, 1).intersection(row);
                canvas.line(place, Span::styled(arrow, theme::MUTED));
                canvas.on_click(place, choice.on_click);
            }
        }
        choices = choices.drain(shown).collect();
        x += 1;
    }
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

/// As many neighbours of one item as fit the room with it.
pub fn around(index: usize, widths: &[usize], room: usize) -> Range<usize> {
    let mut shown = index..index + 1;
    loop {
        let fits = |range: &Range<usize>| {
            widths
                .get(range.clone())
                .is_some_and(|widths| widths.iter().sum::<usize>() <= room)
        };
        let earlier = shown.start.checked_sub(1).map(|start| start..shown.end);
        let mut wider = [Some(shown.start..shown.end + 1), earlier];
        if shown.end - index > index - shown.start + 1 {
            wider.reverse();
        }
        match wider.into_iter().flatten().find(fits) {
            Some(range) => shown = range,
            None => return shown,
        }
    }
}

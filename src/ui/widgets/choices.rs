//! A row of choices. The current one is filled, or in brackets where there is no colour to fill it with.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::write;
use crate::ui::look::{Emphasis, Look};
use crate::ui::{theme, typeset};

const LONGEST_NAME: usize = 24;

pub struct Choices {
    pub look: Look,
    pub names: Vec<String>,
    pub current: Option<usize>,
    pub emphasis: Emphasis,
}

impl Choices {
    /// Where they do not all fit, draws those nearest to the current one, with arrows that lead to the next ones.
    /// Returns the areas that can be clicked, each with the index of its choice.
    pub fn draw(&self, row: Rect, buffer: &mut Buffer) -> Vec<(Rect, usize)> {
        let look = self.look;
        let room = usize::from(row.width);
        let longest = LONGEST_NAME.min(room.saturating_sub(4));
        let names: Vec<String> = self.names.iter().map(|name| look.cut(name, longest)).collect();
        let widths: Vec<usize> = names.iter().map(|name| typeset::width(name) + 2).collect();
        let mut clicks = Vec::new();
        let mut shown = 0..names.len();
        let mut x = row.x;
        if widths.iter().sum::<usize>() > room {
            shown = around(self.current.unwrap_or(0), &widths, room.saturating_sub(2));
            let [left, _, _, right] = look.glyphs.arrows;
            let end = row.x + 1 + widths[shown.clone()].iter().sum::<usize>() as u16;
            let beyond = [(row.x, left, shown.start.checked_sub(1)), (end, right, Some(shown.end))];
            for (x, arrow, index) in beyond {
                if let Some(index) = index.filter(|&index| index < names.len()) {
                    let place = Rect::new(x, row.y, 1, 1).intersection(row);
                    write::line(buffer, place, Span::styled(arrow, theme::MUTED));
                    clicks.push((place, index));
                }
            }
            x += 1;
        }
        for index in shown {
            let name = &names[index];
            let current = if look.has_scenery {
                format!(" {name} ")
            } else {
                format!("[{name}]")
            };
            let span = match (self.current == Some(index), self.emphasis) {
                (true, Emphasis::Focused) => Span::styled(current, theme::SELECTED),
                (true, Emphasis::Plain) => Span::styled(current, theme::STRONG.patch(theme::RAISED)),
                (false, _) => Span::styled(format!(" {name} "), theme::MUTED),
            };
            let place = Rect::new(x, row.y, span.width() as u16, 1).intersection(row);
            x = place.right();
            write::line(buffer, place, span);
            clicks.push((place, index));
        }
        clicks
    }
}

/// Returns the range of items around `index` whose widths fit in `room`. It always holds `index` itself.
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

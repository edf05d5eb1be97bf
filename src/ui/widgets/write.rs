//! Lines of text put into a buffer. Whatever does not fit its area is cut off.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::{theme, typeset};

pub fn lines<'l>(buffer: &mut Buffer, area: Rect, lines: impl IntoIterator<Item = Line<'l>>) {
    for (row, line) in area.intersection(buffer.area).rows().zip(lines) {
        line.render(row, buffer);
    }
}

pub fn line<'l>(buffer: &mut Buffer, area: Rect, line: impl Into<Line<'l>>) {
    lines(buffer, area, [line.into()]);
}

/// Centres each line, and all of them halfway down. Returns the rows that they took.
pub fn centred(buffer: &mut Buffer, area: Rect, lines: Vec<Line>) -> Rect {
    let rows = centre(area, area.width, lines.len() as u16);
    self::lines(buffer, rows, lines.into_iter().map(Line::centered));
    rows
}

/// A thin line along the top of the area.
pub fn rule(buffer: &mut Buffer, look: Look, area: Rect) {
    let rule = look.glyphs.border.horizontal_top.repeat(area.width.into());
    line(buffer, area, Line::styled(rule, theme::RULE));
}

/// Writes the lines as one left-aligned block in the middle of the area. Returns the area of the block.
pub fn block(buffer: &mut Buffer, area: Rect, lines: Vec<Line>) -> Rect {
    let width = lines.iter().map(Line::width).max().unwrap_or(0);
    let block = centre(area, width as u16, lines.len() as u16);
    self::lines(buffer, block, lines);
    block
}

/// Fills an area that has nothing to show with a title, and with advice on how to change that. Either may be empty.
pub fn empty_state(buffer: &mut Buffer, area: Rect, title: &str, advice: &str) {
    const WIDEST: u16 = 48;
    let mut lines = vec![Line::styled(title, theme::STRONG)];
    lines.extend(typeset::wrap(advice, area.width.min(WIDEST), theme::MUTED));
    lines.retain(|line| line.width() > 0);
    centred(buffer, area, lines);
}

/// Blanks the area, and both halves of any wide glyph that crosses its left or right edge.
pub fn clear(buffer: &mut Buffer, area: Rect) {
    let area = area.intersection(buffer.area);
    for y in area.top()..area.bottom() {
        for edge in [area.left(), area.right()] {
            let Some(first_half) = edge.checked_sub(1).and_then(|x| buffer.cell_mut((x, y))) else {
                continue;
            };
            if first_half.symbol().width() > 1 {
                let blank = first_half.set_symbol(" ").clone();
                if let Some(second_half) = buffer.cell_mut((edge, y)) {
                    *second_half = blank;
                }
            }
        }
    }
    Clear.render(area, buffer);
}

//! The memo: a column for each digit, and a row for whether it is in and for each place.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::panel::Panel;
use super::spotlight::Spotlight;
use super::write;
use crate::app::controls::memo_pad::MemoCell;
use crate::domain::baseball::deduction::{Fact, Facts};
use crate::domain::baseball::{Mark, Memo, Rules};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Look};
use crate::ui::theme;

const LABEL_WIDTH: u16 = 7;
const DIGITS: u16 = 10;
/// The width of a memo whose labels are one character, and whose digits take two cells each.
pub const NARROWEST: u16 = 1 + 2 * DIGITS;

/// Returns the rows of a memo: one for the digits, one for whether each is in the code, and one for each place.
pub fn height(rules: Rules) -> u16 {
    2 + rules.digits() as u16
}

pub struct MemoGrid<'a> {
    pub look: Look,
    pub memo: &'a Memo,
    pub rules: Rules,
    pub cursor: Option<MemoCell>,
    pub lit: Spotlight,
}

impl MemoGrid<'_> {
    /// What stands on the rule above it.
    pub fn panel(&self) -> Panel<'static> {
        let Look { lang, glyphs, .. } = self.look;
        let title = if self.memo.sure.is_some() {
            lang.supposing()
        } else {
            lang.memo()
        };
        Panel::new(self.look, title)
            .note(lang.memo_marks(glyphs.no, glyphs.yes))
            .emphasis(Emphasis::when(self.cursor.is_some()))
    }

    /// Returns the areas that can be clicked, each with the cell that it marks.
    pub fn draw(&self, area: Rect, buffer: &mut Buffer) -> Vec<(Rect, MemoCell)> {
        let look = self.look;
        let label_width = if area.width >= LABEL_WIDTH + 2 * DIGITS {
            LABEL_WIDTH
        } else {
            1
        };
        let pitch = (area.width.saturating_sub(label_width) / DIGITS).clamp(2, 5);
        let spacing = if area.height >= 2 * height(self.rules) { 2 } else { 1 };
        let grid = centre(
            area,
            label_width + DIGITS * pitch,
            (height(self.rules) - 1) * spacing + 1,
        );
        let place_of = |digit: u8, line: Rect| {
            Rect {
                x: line.x + label_width + u16::from(digit) * pitch,
                width: pitch,
                ..line
            }
            .intersection(grid)
        };
        let centred = |mark: &str, [before, after]: [&str; 2]| match pitch {
            2 => format!("{before}{mark}"),
            _ => format!("{before}{mark}{after}"),
        };
        let mut lines = grid.rows().step_by(spacing.into());
        let mut clicks = Vec::new();
        let Some(heading) = lines.next() else { return clicks };
        for digit in 0..DIGITS as u8 {
            let cell = MemoCell { digit, row: 0 };
            let style = match self.memo.mark(digit, None) {
                Mark::Unknown => theme::STRONG,
                Mark::Yes => theme::HEADING,
                Mark::No => theme::MUTED,
            };
            write::line(
                buffer,
                place_of(digit, heading),
                Span::styled(centred(&digit.to_string(), [" ", " "]), style),
            );
            clicks.push((place_of(digit, heading), cell));
        }
        let noted = self.memo.facts(self.rules.digits());
        for (row, line) in lines.enumerate() {
            let label = match (row, label_width) {
                (0, 1) => "?".to_owned(),
                (0, _) => look.lang.memo_digit_row().to_owned(),
                (_, 1) => row.to_string(),
                _ => look.lang.place_name(row - 1).to_owned(),
            };
            write::line(buffer, line, Span::styled(label, theme::MUTED));
            for digit in 0..DIGITS as u8 {
                let cell = MemoCell { digit, row };
                let (mark, style) = self.mark_of(noted, cell);
                let is_among = |facts: Facts| {
                    facts
                        .iter()
                        .any(|fact| (fact.digit(), fact.place()) == (digit, cell.place()))
                };
                let is_pencilled = self.memo.is_pencilled(digit, cell.place());
                let style = match (is_among(self.lit.facts), is_pencilled) {
                    (true, _) => theme::COACH,
                    (false, true) => theme::PENCIL,
                    (false, false) if is_among(self.lit.grounds) => theme::SELECTED,
                    (false, false) => style,
                };
                let span = match (self.cursor == Some(cell), pitch) {
                    (true, 2) => Span::styled(centred(mark, [look.glyphs.pointer, ""]), theme::SELECTED),
                    (true, _) => Span::styled(centred(mark, ["[", "]"]), theme::SELECTED),
                    (false, 3..) if is_pencilled => Span::styled(centred(mark, [" ", "?"]), style),
                    (false, _) => Span::styled(centred(mark, [" ", " "]), style),
                };
                write::line(buffer, place_of(digit, line), span);
                clicks.push((place_of(digit, line), cell));
            }
        }
        clicks
    }

    /// A cell that the rules or another mark settle is left blank, so that what is open stands out.
    fn mark_of(&self, noted: Facts, cell: MemoCell) -> (&'static str, Style) {
        let glyphs = self.look.glyphs;
        let is_settled = |place| {
            !self.rules.zero().allows(cell.digit, place) || noted.with_obvious().has(Fact::NotAt(cell.digit, place))
        };
        match (self.memo.mark(cell.digit, cell.place()), cell.place()) {
            (Mark::No, _) => (glyphs.no, theme::STRONG),
            (Mark::Yes, _) => (glyphs.yes, theme::HEADING),
            (Mark::Unknown, Some(place)) if is_settled(place) => (" ", theme::MUTED),
            (Mark::Unknown, _) => (glyphs.dot, theme::MUTED),
        }
    }
}

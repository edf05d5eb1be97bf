//! The memo pad: a column for each digit, and a row for whether it is in and for each place.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use crate::app::screens::baseball::play::{Action, MemoCell};
use crate::domain::baseball::{DigitMark, Game};
use crate::ui::canvas::{Canvas, centre};
use crate::ui::theme;

const LABEL_WIDTH: u16 = 6;
const MARK_WIDTH: u16 = 3;
const DIGITS: u8 = 10;

/// The digits, whether each is in, and the places.
pub fn height(game: &Game) -> u16 {
    2 + game.rules.digits() as u16
}

pub fn draw(canvas: &mut Canvas, area: Rect, game: &Game, cursor: Option<MemoCell>) {
    let gap = canvas.room.choose(0, 1, 4);
    let pitch = gap + MARK_WIDTH;
    let pad = centre(area, LABEL_WIDTH + u16::from(DIGITS) * pitch, height(game));
    let place_of = |digit: u8, line: Rect| {
        let x = line.x + LABEL_WIDTH + u16::from(digit) * pitch + gap;
        Rect {
            x,
            width: MARK_WIDTH,
            ..line
        }
        .intersection(pad)
    };
    let mut lines = pad.rows();
    let Some(heading) = lines.next() else { return };
    for digit in 0..DIGITS {
        let style = match game.memo.mark(digit) {
            DigitMark::Unknown => theme::STRONG,
            DigitMark::In => theme::GOOD,
            DigitMark::Out => theme::BAD,
        };
        canvas.line(place_of(digit, heading), Span::styled(format!(" {digit} "), style));
        canvas.on_click(place_of(digit, heading), Action::Mark(MemoCell { digit, row: 0 }));
    }
    for (row, line) in lines.enumerate() {
        let label = match row {
            0 => canvas.lang.memo_digit_row().to_owned(),
            place => canvas.lang.place_number(place),
        };
        canvas.line(line, Span::styled(label, theme::MUTED));
        for digit in 0..DIGITS {
            let cell = MemoCell { digit, row };
            let (mark, style) = mark_of(canvas, game, cell);
            let span = if cursor == Some(cell) {
                Span::styled(format!("[{mark}]"), theme::SELECTED)
            } else {
                Span::styled(format!(" {mark} "), style)
            };
            canvas.line(place_of(digit, line), span);
            canvas.on_click(place_of(digit, line), Action::Mark(cell));
        }
    }
}

fn mark_of(canvas: &Canvas, game: &Game, cell: MemoCell) -> (&'static str, Style) {
    let glyphs = canvas.glyphs;
    let mark = game.memo.mark(cell.digit);
    let Some(place) = cell.row.checked_sub(1) else {
        return match mark {
            DigitMark::Unknown => (glyphs.dot, theme::MUTED),
            DigitMark::In => (glyphs.yes, theme::GOOD),
            DigitMark::Out => (glyphs.no, theme::BAD),
        };
    };
    if game.memo.is_ruled_out(cell.digit, place) {
        (glyphs.no, theme::BAD)
    } else if mark == DigitMark::Out || !game.rules.zero().allows(cell.digit, place) {
        (" ", theme::MUTED)
    } else {
        (glyphs.dot, theme::MUTED)
    }
}

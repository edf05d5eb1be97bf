//! A month, with a mark for the number and one for the puzzle of each day.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::dailies::Thing;
use super::{Action, Daily};
use crate::domain::baseball::Outcome;
use crate::ui::canvas::Canvas;
use crate::ui::geometry::centre;
use crate::ui::look::Look;
use crate::ui::theme;
use crate::ui::widgets::write;

const WEEK: u16 = 7;
const DAY_WIDTH: u16 = 5;

pub fn draw(canvas: &mut Canvas<Action>, area: Rect, screen: &Daily) {
    let look = canvas.look;
    let (first, last) = (screen.selected.first_of_month(), screen.dailies.last_date());
    let blanks = first.weekday().to_sunday_zero_offset() as u16;
    let days = first.days_in_month() as u16;
    let (column_width, pitch) = (DAY_WIDTH + look.room.choose(0, 1, 4), look.room.choose(1, 2, 3));
    let grid = centre(area, WEEK * column_width, area.height);
    // The first row of cells holds the names of the weekdays.
    let place_of = |cell: u16| {
        Rect::new(
            grid.x + cell % WEEK * column_width,
            grid.y + cell / WEEK * pitch,
            DAY_WIDTH,
            1,
        )
        .intersection(grid)
    };

    for (name, cell) in look.lang.weekdays().split(' ').zip(0..) {
        write::line(
            canvas.buffer,
            place_of(cell),
            Span::styled(format!(" {name}"), theme::MUTED),
        );
    }
    for day in 0..days {
        let date = first.saturating_add(i64::from(day).days());
        let place = place_of(WEEK + blanks + day);
        write::line(canvas.buffer, place, day_of(look, screen, date, date <= last));
        if date <= last {
            canvas.on_click(place, Action::ClickDay(date));
        }
    }
}

fn day_of(look: Look, screen: &Daily, date: Date, has_come: bool) -> Line<'static> {
    let outcomes = Thing::BOTH.map(|thing| screen.dailies.outcome(date, thing));
    let (pointer, style) = match date {
        _ if date == screen.selected => (look.glyphs.pointer, theme::SELECTED),
        _ if date == screen.dailies.today => (" ", theme::HEADING),
        _ if has_come => (" ", theme::PLAIN),
        _ => (" ", theme::MUTED),
    };
    let mut line = Line::from(Span::styled(format!("{pointer}{:>2}", date.day()), style));
    if outcomes != [None, None] {
        line.extend(outcomes.map(|outcome| mark(look, outcome)));
    }
    line
}

pub fn mark(look: Look, outcome: Option<Outcome>) -> Span<'static> {
    match outcome {
        Some(Outcome::Won) => Span::styled(look.glyphs.yes, theme::STRONG.fg(theme::GOLD)),
        Some(Outcome::GaveUp) => Span::styled(look.glyphs.no, theme::MUTED),
        Some(Outcome::Unfinished) | None => Span::styled(look.glyphs.dot, theme::MUTED),
    }
}

//! The calendar of daily numbers, and the streak.

use jiff::civil::Date;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, Room, centre};
use super::{art, theme, typeset};
use crate::app::daily::Daily;
use crate::domain::baseball::Outcome;

pub fn draw(canvas: &mut Canvas, area: Rect, screen: &Daily) -> String {
    use Constraint::{Fill, Length};
    let lang = canvas.lang;
    let (calendar, month) = (calendar(canvas, screen), lang.month_of(screen.selected));
    let game = screen.game_of(screen.selected);
    let status = game.map_or_else(|| lang.not_played().to_owned(), |game| lang.outcome_of(game));
    if canvas.room == Room::Tight {
        let [title, days, below] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
        canvas.centred(title, vec![Line::styled(month, theme::STRONG)]);
        canvas.block(days, calendar);
        canvas.centred(below, vec![Line::from(status)]);
        return format!("{} {}", lang.streak(), lang.days(screen.streak.current));
    }
    let (width, height, scale) = if canvas.room == Room::Ample {
        (110, 28, 4)
    } else {
        (78, 18, 2)
    };
    let [left, right] = Layout::horizontal([Fill(5), Fill(4)])
        .spacing(1)
        .areas(centre(area, width, height));
    let inside = canvas.panel(left, &month, false);
    canvas.block(inside, calendar);

    let [top, below] = Layout::vertical([Fill(1), Length(7)]).areas(right);
    let inside = canvas.panel(top, lang.streak(), false);
    let style = if screen.streak.current > 0 {
        theme::GOOD
    } else {
        theme::MUTED
    };
    let digits = screen
        .streak
        .current
        .to_string()
        .chars()
        .map(|digit| art::digit(digit, scale, canvas.ascii, style))
        .collect::<Vec<_>>();
    let row = |row: usize| {
        digits
            .iter()
            .map(|digit| digit[row].to_string())
            .collect::<Vec<_>>()
            .join("  ")
    };
    let mut lines: Vec<Line> = (0..digits[0].len())
        .map(|index| Line::styled(row(index), style))
        .collect();
    lines.extend([
        Line::default(),
        Line::from(format!(
            "{}: {}",
            lang.longest_streak(),
            lang.days(screen.streak.longest)
        )),
    ]);
    canvas.centred(inside, lines);

    let inside = canvas.panel(below, &screen.selected.to_string(), false);
    let note = match game {
        Some(game) if game.is_over() => lang.replay_note(),
        None if screen.selected == screen.today => lang.today_note(),
        None => lang.past_date_note(),
        Some(_) => "",
    };
    let mut lines = vec![Line::styled(status, theme::STRONG), Line::default()];
    lines.extend(typeset::wrap(note, inside.width, theme::MUTED));
    canvas.centred(inside, lines);
    String::new()
}

fn calendar(canvas: &Canvas, screen: &Daily) -> Vec<Line<'static>> {
    let (glyphs, first) = (canvas.glyphs, screen.selected.first_of_month());
    let margin = if canvas.room == Room::Ample { " " } else { "" };
    let day = |date: Date| {
        let (mark, style) = match screen.game_of(date).map(|game| game.outcome) {
            Some(Outcome::Won) => (glyphs.yes, theme::GOOD),
            Some(Outcome::GaveUp) => (glyphs.no, theme::BAD),
            Some(Outcome::Unfinished) => (glyphs.ellipsis, theme::HEADING),
            None if date > screen.last => (" ", theme::MUTED),
            None if date == screen.today => (" ", theme::HEADING),
            None => (" ", theme::PLAIN),
        };
        let (pointer, style) = if date == screen.selected {
            (glyphs.pointer, theme::SELECTED)
        } else {
            (" ", style)
        };
        Span::styled(format!("{margin}{pointer}{:>2}{mark} {margin}", date.day()), style)
    };
    let blank = Span::raw(format!("{margin}     {margin}"));
    let mut cells = vec![blank; first.weekday().to_sunday_zero_offset() as usize];
    cells.extend(
        std::iter::successors(Some(first), |date| date.tomorrow().ok())
            .take(first.days_in_month() as usize)
            .map(day),
    );

    let weekday = |name| Span::styled(format!("{margin} {name}  {margin}"), theme::MUTED);
    let mut lines = vec![canvas.lang.weekdays().split(' ').map(weekday).collect()];
    for week in cells.chunks(7) {
        lines.extend(vec![Line::default(); canvas.room as usize]);
        lines.push(Line::from(week.to_vec()));
    }
    lines
}

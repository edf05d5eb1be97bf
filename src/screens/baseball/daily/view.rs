//! The calendar of daily numbers, and the streak.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Action, Daily};
use crate::app::Caption;
use crate::domain::baseball::Outcome;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Look, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::tiles::{Tile, TileRow, TileState};
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const WEEK: u16 = 7;
const DAY_WIDTH: u16 = 5;

impl Render for Daily {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let area = canvas.stage(body);
        let mut note = String::new();
        match look.room {
            Room::Tight => {
                draw_briefly(canvas, area, self);
                note = format!("{} {}", lang.streak(), lang.days(self.dailies.streak.current));
            }
            Room::Usual => draw_in_panels(canvas, centre(area, 72, 16), self),
            Room::Ample => draw_in_panels(canvas, centre(area, 110, 26), self),
        }
        Caption {
            title: lang.daily(),
            note,
        }
    }
}

fn status(lang: Lang, screen: &Daily) -> String {
    match screen.dailies.game_of(screen.selected).map(|game| &game.record) {
        Some(game) => lang.outcome_of(game),
        None if screen.dailies.is_unread => lang.records_unread().to_owned(),
        None => lang.not_played().to_owned(),
    }
}

fn draw_briefly(canvas: &mut Canvas<Action>, area: Rect, screen: &Daily) {
    let lang = canvas.look.lang;
    let [title, days, below] = Layout::vertical([Length(1), Fill(1), Length(1)]).areas(area);
    write::centred(
        canvas.buffer,
        title,
        vec![Line::styled(lang.month_of(screen.selected), theme::STRONG)],
    );
    draw_calendar(canvas, days, screen);
    write::centred(canvas.buffer, below, vec![Line::from(status(lang, screen))]);
}

fn draw_in_panels(canvas: &mut Canvas<Action>, area: Rect, screen: &Daily) {
    let look = canvas.look;
    let lang = look.lang;
    let [left, right] = Layout::horizontal([Fill(5), Fill(4)]).spacing(1).areas(area);
    let inside = Panel::new(look, &lang.month_of(screen.selected)).draw(left, canvas.buffer);
    draw_calendar(canvas, inside, screen);

    let [top, below] = Layout::vertical([Fill(1), Length(6)]).areas(right);
    let inside = Panel::new(look, lang.streak()).draw(top, canvas.buffer);
    draw_streak(canvas, inside, screen);

    let inside = Panel::new(look, &screen.selected.to_string()).draw(below, canvas.buffer);
    let note = match screen.dailies.game_of(screen.selected).map(|game| &game.record) {
        Some(game) if game.is_over() => lang.replay_note(),
        Some(_) => "",
        None if screen.selected == screen.dailies.today => lang.today_note(),
        None => lang.past_date_note(),
    };
    let mut lines = vec![Line::styled(status(lang, screen), theme::STRONG)];
    lines.extend(typeset::wrap(note, inside.width, theme::MUTED));
    write::centred(canvas.buffer, inside, lines);
}

fn draw_streak(canvas: &mut Canvas<Action>, area: Rect, screen: &Daily) {
    let look = canvas.look;
    let lang = look.lang;
    let streak = screen.dailies.streak;
    let state = if streak.current > 0 {
        TileState::Winning
    } else {
        TileState::Plain
    };
    let tile = |character| Tile {
        character: Some(character),
        state,
    };
    let tiles = streak.current.to_string().chars().map(tile).collect();
    let [number, below] = Layout::vertical([Fill(1), Length(1)]).areas(area);
    TileRow { look, tiles }.render(number, canvas.buffer);
    let longest = format!("{}: {}", lang.longest_streak(), lang.days(streak.longest));
    write::line(canvas.buffer, below, Line::from(longest).centered());
}

fn draw_calendar(canvas: &mut Canvas<Action>, area: Rect, screen: &Daily) {
    let look = canvas.look;
    let first = screen.selected.first_of_month();
    let blanks = first.weekday().to_sunday_zero_offset() as u16;
    let days = first.days_in_month() as u16;
    let margin = look.room.choose(0, 0, 1);
    let column_width = DAY_WIDTH + 2 * margin;
    let pitch = look.room.choose(1, 2, 3);
    let weeks = (blanks + days).div_ceil(WEEK);
    let grid = centre(area, WEEK * column_width, 1 + weeks * pitch);
    // The first row of cells holds the names of the weekdays.
    let place_of = |cell: u16| {
        let x = grid.x + cell % WEEK * column_width + margin;
        Rect::new(x, grid.y + cell / WEEK * pitch, DAY_WIDTH, 1).intersection(grid)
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
        write::line(canvas.buffer, place, day_of(look, screen, date));
        if date <= screen.last {
            canvas.on_click(place, Action::ClickDay(date));
        }
    }
}

fn day_of(look: Look, screen: &Daily, date: Date) -> Span<'static> {
    let glyphs = look.glyphs;
    let (mark, style) = match screen.dailies.game_of(date).map(|game| game.record.outcome) {
        Some(Outcome::Won) => (glyphs.yes, theme::STRONG.fg(theme::GOLD)),
        Some(Outcome::GaveUp) => (glyphs.no, theme::MUTED),
        Some(Outcome::Unfinished) => (glyphs.ellipsis, theme::HEADING),
        None if date > screen.last => (" ", theme::MUTED),
        None if date == screen.dailies.today => (" ", theme::HEADING),
        None => (" ", theme::PLAIN),
    };
    let (pointer, style) = if date == screen.selected {
        (glyphs.pointer, theme::SELECTED)
    } else {
        (" ", style)
    };
    Span::styled(format!("{pointer}{:>2}{mark} ", date.day()), style)
}

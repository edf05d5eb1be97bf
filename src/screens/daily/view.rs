//! The selected day's number and puzzle, the calendar, and a reason to come back.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};

use super::dailies::Thing;
use super::{Action, Daily, calendar};
use crate::app::Caption;
use crate::domain::baseball::puzzle::Level;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::{below, beside, centre, top};
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::panel::Panel;
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

impl Render for Daily {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let stage = canvas.stage(body);
        if look.room == Room::Tight {
            let [things, month, days] = Layout::vertical([Length(2), Length(1), Fill(1)]).areas(stage);
            for (thing, row) in Thing::BOTH.into_iter().zip(things.rows()) {
                draw_thing(canvas, row, self, thing);
            }
            write::line(
                canvas.buffer,
                month,
                Line::styled(lang.month_of(self.selected), theme::MUTED).centered(),
            );
            calendar::draw(canvas, days, self);
        } else {
            let area = centre(stage, look.room.choose(0, 78, 124), look.room.choose(0, 19, 30));
            let [main, end] = Layout::vertical([Fill(1), Length(2)]).areas(area);
            let [day, month] = Layout::horizontal([Fill(1), Length(look.room.choose(0, 46, 70))]).areas(main);
            draw_day(canvas, day, self);
            let inside = Panel::new(look, &lang.month_of(self.selected)).draw(month, canvas.buffer);
            calendar::draw(canvas, below(inside, 1), self);
            let end = end.inner(Margin::new(2, 0));
            write::lines(
                canvas.buffer,
                end,
                typeset::wrap(&outlook(lang, self), end.width, theme::STRONG),
            );
        }
        Caption {
            title: lang.dailies(),
            note: lang.streak_of(self.dailies.streak.current),
        }
    }
}

fn draw_day(canvas: &mut Canvas<Action>, area: Rect, screen: &Daily) {
    let look = canvas.look;
    let title = look.lang.day(screen.selected, screen.dailies.today);
    let inside = below(Panel::new(look, &title).draw(area, canvas.buffer), 1);
    let card = Length(look.room.choose(0, 4, 8));
    let [number, puzzle, rest] = Layout::vertical([card, card, Fill(1)]).spacing(1).areas(inside);
    draw_thing(canvas, number, screen, Thing::Number);
    draw_thing(canvas, puzzle, screen, Thing::Puzzle);
    let longest = screen.dailies.streak.longest;
    if longest > 0 {
        write::line(
            canvas.buffer,
            rest,
            Span::styled(look.lang.longest_streak_is(longest), theme::MUTED),
        );
    }
}

/// Its name and how it stands, on a card or else in one row.
fn draw_thing(canvas: &mut Canvas<Action>, area: Rect, screen: &Daily, thing: Thing) {
    let (look, date, dailies) = (canvas.look, screen.selected, &screen.dailies);
    let lang = look.lang;
    let (name, standing) = match thing {
        Thing::Number => (
            lang.the_number().to_owned(),
            dailies.game_of(date).map(|game| lang.outcome_of(game)),
        ),
        Thing::Puzzle => (
            lang.puzzle_of_level(Level::of_day(date)),
            dailies.puzzle_of(date).map(|attempt| lang.attempt_in_brief(attempt)),
        ),
    };
    let standing = standing.unwrap_or_else(|| {
        if dailies.is_unread {
            lang.records_unread()
        } else {
            lang.not_played()
        }
        .to_owned()
    });
    let is_selected = thing == screen.thing;
    canvas.buffer.set_style(
        area,
        if is_selected {
            theme::SELECTED.not_bold()
        } else {
            theme::RAISED
        },
    );
    canvas.on_click(area, Action::Open(thing));

    let pointer = look.pointer(Emphasis::when(is_selected)).content;
    let title = Span::raw(pointer)
        + calendar::mark(look, dailies.outcome(date, thing))
        + Span::styled(format!(" {name}"), theme::STRONG);
    let words = centre(area, area.width, 2);
    let place = if area.height > 1 {
        beside(below(words, 1), 4)
    } else {
        beside(area, title.width() as u16 + 2)
    };
    write::line(canvas.buffer, top(words, 1), title);
    write::line(canvas.buffer, place, look.cut(&standing, place.width.into()));
}

fn outlook(lang: Lang, screen: &Daily) -> String {
    match screen.selected < screen.dailies.today {
        true => lang.past_date_note().to_owned(),
        false => lang.reason_to_return(&screen.dailies),
    }
}

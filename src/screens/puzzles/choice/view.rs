//! The ways to a puzzle, each with what waits there, and the rating.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::{Action, Kind, PuzzleChoice};
use crate::app::Caption;
use crate::domain::baseball::puzzle::{Deal, Lesson, rating};
use crate::screens::puzzles::rating_panel::RatingPanel;
use crate::text::Lang;
use crate::ui::canvas::{Canvas, Render};
use crate::ui::geometry::centre;
use crate::ui::look::{Emphasis, Room};
use crate::ui::widgets::write;
use crate::ui::{theme, typeset};

const NAME_WIDTH: usize = 15;

impl Render for PuzzleChoice {
    fn render(&self, canvas: &mut Canvas<Action>, body: Rect) -> Caption {
        let look = canvas.look;
        let lang = look.lang;
        let is_tight = look.room == Room::Tight;
        let stage = canvas.stage(body);
        let width = stage.width.min(look.room.choose(60, 78, 100));
        let rating = RatingPanel {
            look,
            progress: &self.progress,
        };
        let pitch = look.room.choose(1, 3, 4);
        let list_height = pitch * Kind::ALL.len() as u16 + look.room.choose(3, 0, 1);
        let area = centre(stage, width, list_height + rating.height(width));
        let [list, below] = Layout::vertical([Length(list_height), Fill(1)]).areas(area);
        rating.render(below, canvas.buffer);

        let inside = Rect {
            width: list.width - look.room.choose(0, 2, 2),
            ..list
        };
        let [rows @ .., rest] =
            Layout::vertical([Length(pitch), Length(pitch), Length(pitch), Fill(1)]).areas::<4>(inside);
        for (kind, place) in Kind::ALL.into_iter().zip(rows) {
            let (name, about) = words(lang, kind);
            let is_selected = kind == self.selected;
            let style = if is_selected { theme::HEADING } else { theme::STRONG };
            let mut line =
                look.pointer(Emphasis::when(is_selected)) + Span::styled(typeset::pad(name, NAME_WIDTH), style);
            let room = usize::from(place.width).saturating_sub(line.width() + 1);
            let news = look.cut(&news(lang, self, kind), room);
            line.push_span(typeset::pad_left(&news, room + 1));
            write::lines(
                canvas.buffer,
                place,
                [line, Span::styled(format!("  {about}"), theme::MUTED).into()],
            );
            canvas.on_click(place, Action::Open(kind));
        }
        if is_tight {
            let (_, about) = words(lang, self.selected);
            write::centred(canvas.buffer, rest, typeset::wrap(about, rest.width, theme::MUTED));
        }
        Caption {
            title: lang.puzzles(),
            note: String::new(),
        }
    }
}

/// Its name, and what it is.
fn words(lang: Lang, kind: Kind) -> (&'static str, &'static str) {
    match kind {
        Kind::Lessons => (lang.lessons(), lang.about_lessons()),

        Kind::Ladder => (lang.ladder(), lang.about_ladder()),
        Kind::Games => (lang.your_games(), lang.about_your_games()),
    }
}

fn news(lang: Lang, screen: &PuzzleChoice, kind: Kind) -> String {
    let attempts = &screen.attempts;
    let standing = |deal: &Deal| {
        let level = lang.level_is(deal.level);
        match deal.finished_among(attempts).or(deal.under_way_among(attempts)) {
            Some(attempt) => format!("{level}, {}", lang.attempt_in_brief(attempt)),
            None => level,
        }
    };
    match kind {
        Kind::Lessons => {
            Lesson::next(attempts).map_or_else(|| lang.all_done().to_owned(), |lesson| lang.lesson(lesson))
        }

        Kind::Ladder => match rating::under_way(attempts) {
            Some(attempt) => standing(&attempt.deal),
            None => lang.level_is(screen.progress.rating.level()),
        },
        Kind::Games => match screen.waiting().map(|waiting| waiting.len()) {
            None => lang.looking().to_owned(),
            Some(0) => lang.none_missed().to_owned(),
            Some(count) => lang.positions_waiting(count),
        },
    }
}

//! The calendar of daily numbers.

use crossterm::event::KeyCode::Home;
use jiff::ToSpan;
use jiff::civil::Date;

use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use crate::domain::baseball::Game;
use crate::domain::baseball::daily::{FIRST_DATE, Streak, last_date};
use crate::text::Lang;

pub struct Daily {
    games: Vec<Game>,
    pub today: Date,
    pub last: Date,
    pub selected: Date,
    pub streak: Streak,
}

impl Daily {
    pub(super) fn new(games: Vec<Game>, today: Date) -> Self {
        Self {
            last: last_date(today, &games),
            streak: Streak::of(&games, today),
            selected: today,
            games,
            today,
        }
    }

    /// The game that stands for a date: its first finish, or else the one under way.
    pub fn game_of(&self, date: Date) -> Option<&Game> {
        let of_date = self.games.iter().filter(|game| game.daily_date() == Some(date));
        of_date.min_by_key(|game| (!game.is_over(), game.is_repeat))
    }

    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            bind(keys::ENTER, Lang::play),
            bind(keys::ARROWS, Lang::date_heading),
            bind(keys::PAGES, Lang::month),
            bind(&[(Home, Action::First)], Lang::today).quietly(),
            keys::BACK,
        ]
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Route> {
        let step = match action {
            Action::Confirm => return Some(Route::PlayDaily(self.selected)),
            Action::Back => return Some(Route::Menu),
            Action::Left => (-1).days(),
            Action::Right => 1.days(),
            Action::Up => (-1).weeks(),
            Action::Down => 1.weeks(),
            Action::PageUp => (-1).months(),
            Action::PageDown => 1.months(),
            _ => self.today - self.selected,
        };
        self.selected = self.selected.saturating_add(step).max(FIRST_DATE).min(self.last);
        None
    }
}

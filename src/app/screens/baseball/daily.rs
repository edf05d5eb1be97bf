//! The calendar of daily numbers.

use crossterm::event::KeyCode::Home;
use jiff::civil::Date;
use jiff::{Span, ToSpan};

use crate::app::keys::{self, Arrow, Binding, Step, Turn};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Found, Wants};
use crate::domain::baseball::Game;
use crate::domain::baseball::daily::{FIRST_DATE, Streak, last_date};
use crate::text::Lang;

pub struct Daily {
    games: Vec<Game>,
    pub today: Date,
    pub last: Date,
    pub selected: Date,
    pub streak: Streak,
    /// Then nothing is known of the days.
    pub is_unread: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Play,
    Move(Arrow),
    OtherMonth(Step),
    Today,
    /// Selects the day, or plays it if it is selected.
    ClickDay(Date),
    Back,
}

impl Contract for Daily {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            keys::enter(Lang::play, Action::Play),
            keys::arrows(Lang::date_heading, Action::Move),
            keys::pages(Lang::month, Action::OtherMonth),
            Binding::new(Lang::today).on(&[Home], Action::Today).quietly(),
            keys::back(Action::Back),
        ]
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn update(&mut self, input: Input<Action>, _: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => self.act(action),
            Input::Wheel(step) => self.act(Action::OtherMonth(step)),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => None,
        }
    }
}

impl Daily {
    pub(in crate::app) fn new(found: &Found, today: Date) -> Self {
        let games = found.played();
        Self {
            is_unread: found.games.fault.is_some(),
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

    fn act(&mut self, action: Action) -> Option<Route> {
        match action {
            Action::Play => return Some(Route::PlayDaily(self.selected)),
            Action::Move(Arrow::Left) => self.move_by((-1).days()),
            Action::Move(Arrow::Right) => self.move_by(1.days()),
            Action::Move(Arrow::Up) => self.move_by((-1).weeks()),
            Action::Move(Arrow::Down) => self.move_by(1.weeks()),
            Action::OtherMonth(step) => match step.turn() {
                Turn::Backward => self.move_by((-1).months()),
                Turn::Forward => self.move_by(1.months()),
            },
            Action::Today => self.select(self.today),
            Action::ClickDay(date) if date == self.selected => return self.act(Action::Play),
            Action::ClickDay(date) => self.select(date),
            Action::Back => return Some(Route::Menu),
        }
        None
    }

    fn move_by(&mut self, span: Span) {
        self.select(self.selected.saturating_add(span));
    }

    fn select(&mut self, date: Date) {
        self.selected = date.max(FIRST_DATE).min(self.last);
    }
}

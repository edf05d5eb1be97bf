//! The calendar of daily numbers.

mod view;

use crossterm::event::KeyCode::{Char, F, Home};
use jiff::civil::Date;
use jiff::{Span, ToSpan};

use super::dailies::Dailies;
use super::play::Play;
use super::result::{GameResult, Occasion};
use crate::app::keys::{self, Arrow, Binding, Direction, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::Game;
use crate::domain::baseball::daily::{FIRST_DATE, last_date};
use crate::screens::{Context, Drafts, Next};
use crate::text::{Lang, Shared};

pub struct Daily {
    pub dailies: Dailies,
    pub last: Date,
    pub selected: Date,
}

#[derive(Clone, Copy)]
pub enum Action {
    /// The result of a finished day, and otherwise the game.
    Open,
    Play,
    Share,
    Move(Arrow),
    OtherMonth(ListMove),
    Today,
    /// Selects the day, or opens it if it is selected.
    ClickDay(Date),
    Back,
}

impl ScreenState for Daily {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = match self.finished() {
            Some(_) => vec![
                keys::enter(Lang::result, Action::Open),
                keys::share(Action::Share),
                Binding::new(Lang::play_again).on(&[Char('r'), F(3)], Action::Play),
            ],
            None => vec![keys::enter(Lang::play, Action::Open)],
        };
        bindings.extend([
            keys::arrows(Lang::date_heading, Action::Move),
            keys::back(Action::Back),
            keys::pages(Lang::month, Action::OtherMonth),
            Binding::new(Lang::today).on(&[Home], Action::Today).quietly(),
        ]);
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: self.dailies.until_midnight(),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::OtherMonth(step), context),
            Input::Shown | Input::Tick(_) => self.keep_time(context),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl Daily {
    pub fn open(context: &mut Context) -> Self {
        let dailies = Dailies::read(context);
        Self {
            last: last_date(dailies.today, &dailies.played()),
            selected: dailies.today,
            dailies,
        }
    }

    fn finished(&self) -> Option<&Game> {
        let game = &self.dailies.game_of(self.selected)?.record;
        game.is_over().then_some(game)
    }

    fn keep_time(&mut self, context: &Context) {
        let yesterday = self.dailies.today;
        self.dailies.keep_time(context.now);
        if self.dailies.today != yesterday {
            self.last = last_date(self.dailies.today, &self.dailies.played());
            self.select(if self.selected == yesterday {
                self.dailies.today
            } else {
                self.selected
            });
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Open if let Some(game) = self.finished() => {
                return Some(Next::Push(
                    GameResult::new(game.clone(), Occasion::Reopened(None)).into(),
                ));
            }
            Action::Open | Action::Play => {
                return Some(Next::Replace(Play::daily(self.selected, context).into()));
            }
            Action::Share => return Some(Next::Share(context.share(Shared::Game(self.finished()?)))),
            Action::Move(Arrow::Left) => self.move_by((-1).days()),
            Action::Move(Arrow::Right) => self.move_by(1.days()),
            Action::Move(Arrow::Up) => self.move_by((-1).weeks()),
            Action::Move(Arrow::Down) => self.move_by(1.weeks()),
            Action::OtherMonth(step) => match step.turn() {
                Direction::Backward => self.move_by((-1).months()),
                Direction::Forward => self.move_by(1.months()),
            },
            Action::Today => self.select(self.dailies.today),
            Action::ClickDay(date) if date == self.selected => return self.act(Action::Open, context),
            Action::ClickDay(date) => self.select(date),
            Action::Back => return Some(Next::Pop),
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

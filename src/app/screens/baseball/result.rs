//! A game and its review, just finished or opened again.

use crossterm::event::KeyCode::{Char, Enter, Right};

use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::solver_task::Topic;
use crate::app::{Context, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::daily::Streak;
use crate::domain::baseball::{Game, Outcome, Statistics};
use crate::domain::solver::Review;
use crate::text::{Lang, Shared};

pub enum Occasion {
    JustPlayed {
        earlier: Statistics,
        streak: Option<Streak>,
    },
    /// Opened from Records, with its number there.
    Recorded(i64),
    OnTheCalendar,
    /// One side of a duel, with its name.
    Duel(String),
    /// From the position after so many guesses.
    Practice(usize),
}

pub struct GameResult {
    pub game: Game,
    pub occasion: Occasion,
    pub review: Option<Review>,
    /// A turn, from 0.
    pub selected: usize,
    pub scroll: Scroll,
    pub celebration: Celebration,
}

#[derive(Clone, Copy)]
pub enum Action {
    Again,
    Resume,
    Share,
    Move(Step),
    Open(usize),
    /// Selects the turn, or opens it if it is selected.
    ClickTurn(usize),
    Back,
}

impl Contract for GameResult {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let again = Binding::new(Lang::again).on(keys::YES, Action::Again);
        let share = keys::share(Action::Share);
        let back = keys::back(Action::Back);
        let (mut bindings, opening_keys): (_, &[_]) = match self.occasion {
            Occasion::JustPlayed { .. } => (
                vec![again, share, Binding::new(Lang::menu).on(keys::NO, Action::Back)],
                &[Right, Char(' ')],
            ),
            Occasion::Practice(_) => (vec![again, back], &[Right, Char(' ')]),
            Occasion::Duel(_) => (vec![back], &[Enter, Right, Char(' ')]),
            _ if self.game.is_over() => (vec![share, back], &[Enter, Right, Char(' ')]),
            _ if self.game.daily_date().is_some() => (vec![back], &[]),
            _ => (vec![keys::enter(Lang::resume, Action::Resume), back], &[]),
        };
        if self.review.is_some() {
            bindings.insert(1, Binding::new(Lang::why).on(opening_keys, Action::Open(self.selected)));
        }
        bindings.extend([
            keys::up_down(Lang::choose, Action::Move),
            keys::pages(Lang::page, Action::Move).quietly(),
        ]);
        bindings
    }

    fn wants(&self) -> Wants {
        let task = || SolverTask {
            rules: self.game.rules,
            topic: Topic::Review(Box::new(self.game.clone())),
        };
        Wants {
            solver: self.awaits_review().then(task),
            wake_in: self.celebration.wake_in(),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::Move(step), context),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Answer(SolverAnswer::Review(review)) => {
                let given = if let Occasion::Practice(given) = self.occasion {
                    given
                } else {
                    0
                };
                self.selected = review.most_telling_turn().max(given).min(review.turns.len() - 1);
                self.review = Some(review);
            }
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl GameResult {
    pub(in crate::app) fn new(game: Game, occasion: Occasion) -> Self {
        let is_fresh = matches!(occasion, Occasion::JustPlayed { .. } | Occasion::Practice(_));
        Self {
            celebration: if is_fresh && game.outcome == Outcome::Won {
                Celebration::BEGUN
            } else {
                Celebration::NONE
            },
            game,
            occasion,
            review: None,
            selected: 0,
            scroll: Scroll::default(),
        }
    }

    /// The review would give the secret away, so it waits for the end.
    pub fn awaits_review(&self) -> bool {
        self.review.is_none() && self.game.is_over() && !self.game.guesses.is_empty()
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Route> {
        self.scroll.settle(context.viewport);
        match (action, &self.occasion) {
            (Action::Again, &Occasion::Practice(given)) => return Some(Route::Practise(self.game.clone(), given)),
            (Action::Again, _) => return Some(Route::NewGame(self.game.rules)),
            (Action::Resume, _) => return Some(Route::Resume(self.game.clone())),
            (Action::Share, _) => return Some(context.share(Shared::Game(&self.game))),
            (Action::Move(step), _) => self.selected = step.from(self.selected, self.game.attempts().saturating_sub(1)),
            (Action::ClickTurn(turn), _) if turn != self.selected => self.selected = turn,
            (Action::Open(turn) | Action::ClickTurn(turn), _) => {
                self.celebration = Celebration::NONE;
                return Some(Route::ReviewTurn(self.game.clone(), self.review.clone()?, turn));
            }
            (Action::Back, Occasion::JustPlayed { .. }) => return Some(Route::Menu),
            (Action::Back, Occasion::Recorded(_)) => return Some(Route::BackToRecords),
            (Action::Back, Occasion::OnTheCalendar) => return Some(Route::Daily(self.game.daily_date())),
            (Action::Back, Occasion::Duel(_)) => return Some(Route::BackToDuel),
            (Action::Back, Occasion::Practice(_)) => return Some(Route::BackToResult),
        }
        None
    }
}

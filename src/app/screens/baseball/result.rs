//! A game and its review, just finished or opened from Records.

use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::solver_task::Topic;
use crate::app::{Context, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::daily::Streak;
use crate::domain::baseball::{Game, Outcome, Statistics};
use crate::domain::records::Numbered;
use crate::domain::solver::Review;
use crate::text::{Lang, Shared};

pub enum Occasion {
    JustPlayed {
        earlier: Statistics,
        streak: Option<Streak>,
    },
    Recorded {
        number: i64,
    },
}

pub struct GameResult {
    pub game: Game,
    pub occasion: Occasion,
    pub review: Option<Review>,
    pub scroll: Scroll,
    pub celebration: Celebration,
}

#[derive(Clone, Copy)]
pub enum Action {
    Again,
    Resume,
    Share,
    Scroll(Step),
    Menu,
    BackToRecords,
}

impl Contract for GameResult {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let back = keys::back(Action::BackToRecords);
        let mut bindings = match self.occasion {
            Occasion::JustPlayed { .. } => vec![
                Binding::new(Lang::again).on(keys::YES, Action::Again),
                keys::share(Action::Share),
                Binding::new(Lang::menu).on(keys::NO, Action::Menu),
            ],
            Occasion::Recorded { .. } if self.game.is_over() => vec![keys::share(Action::Share), back],
            Occasion::Recorded { .. } if self.game.daily_date().is_some() => vec![back],
            Occasion::Recorded { .. } => vec![keys::enter(Lang::resume, Action::Resume), back],
        };
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn wants(&self) -> Wants {
        let task = || SolverTask {
            rules: self.game.rules,
            topic: Topic::Review {
                secret: self.game.secret,
                guesses: self.game.guesses.clone(),
            },
        };
        Wants {
            solver: self.awaits_review().then(task),
            wake_in: self.celebration.wake_in(),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(Action::Again) => return Some(Route::NewGame(self.game.rules)),
            Input::Action(Action::Resume) => return Some(Route::Resume(self.game.clone())),
            Input::Action(Action::Share) => return Some(context.share(Shared::Game(&self.game))),
            Input::Action(Action::Menu) => return Some(Route::Menu),
            Input::Action(Action::BackToRecords) => return Some(Route::BackToRecords),
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Answer(SolverAnswer::Review(review)) => self.review = Some(review),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl GameResult {
    pub(in crate::app) fn fresh(game: Game, earlier: Statistics, streak: Option<Streak>) -> Self {
        let celebration = if game.outcome == Outcome::Won {
            Celebration::BEGUN
        } else {
            Celebration::NONE
        };
        Self::new(game, Occasion::JustPlayed { earlier, streak }, celebration)
    }

    pub(in crate::app) fn recorded(game: Numbered<Game>) -> Self {
        Self::new(
            game.record,
            Occasion::Recorded { number: game.number },
            Celebration::NONE,
        )
    }

    fn new(game: Game, occasion: Occasion, celebration: Celebration) -> Self {
        Self {
            game,
            occasion,
            review: None,
            scroll: Scroll::default(),
            celebration,
        }
    }

    /// The review would give the secret away, so it waits for the end.
    pub fn awaits_review(&self) -> bool {
        self.review.is_none() && self.game.is_over() && !self.game.guesses.is_empty()
    }
}

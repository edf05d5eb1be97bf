//! A game and its review, just finished or opened from Records.

use std::time::Duration;

use super::event::Topic;
use super::field::Scroll;
use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use super::{Context, Question};
use crate::domain::baseball::daily::Streak;
use crate::domain::baseball::{Game, Outcome, Statistics};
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
    pub(super) celebrating_since: Option<Duration>,
}

impl GameResult {
    pub(super) fn fresh(game: Game, earlier: Statistics, streak: Option<Streak>, now: Duration) -> Self {
        let celebrating_since = (game.outcome == Outcome::Won).then_some(now);
        Self {
            occasion: Occasion::JustPlayed { earlier, streak },
            celebrating_since,
            ..Self::recorded(game, 0)
        }
    }

    pub(super) fn recorded(game: Game, number: i64) -> Self {
        Self {
            game,
            occasion: Occasion::Recorded { number },
            review: None,
            scroll: Scroll::default(),
            celebrating_since: None,
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match (&self.occasion, self.game.is_over()) {
            (Occasion::JustPlayed { .. }, _) => {
                vec![bind(keys::YES, Lang::again), keys::SHARE, bind(keys::NO, Lang::menu)]
            }
            (Occasion::Recorded { .. }, true) => vec![keys::SHARE, keys::BACK],
            (Occasion::Recorded { .. }, false) if self.game.daily_date().is_some() => vec![keys::BACK],
            (Occasion::Recorded { .. }, false) => vec![bind(keys::ENTER, Lang::resume), keys::BACK],
        };
        bindings.extend([keys::SCROLL, keys::PAGE]);
        bindings
    }

    pub(super) fn act(&mut self, action: Action, context: &Context) -> Option<Route> {
        self.scroll.act(action);
        match (action, &self.occasion) {
            (Action::Share, _) => Some(context.share(Shared::Game(&self.game))),
            (Action::Confirm, Occasion::JustPlayed { .. }) => Some(Route::NewGame(self.game.rules)),
            (Action::Confirm, Occasion::Recorded { .. }) => Some(Route::Resume(self.game.clone())),
            (Action::Back, Occasion::JustPlayed { .. }) => Some(Route::Menu),
            (Action::Back, Occasion::Recorded { .. }) => Some(Route::BackToRecords),
            _ => None,
        }
    }

    /// The review would give the secret away, so it waits for the end.
    pub fn awaits_review(&self) -> bool {
        self.review.is_none() && self.game.is_over() && !self.game.guesses.is_empty()
    }

    pub(super) fn question(&self) -> Option<Question> {
        let topic = || Topic::Review {
            secret: self.game.secret,
            guesses: self.game.guesses.clone(),
        };
        self.awaits_review().then(|| Question {
            rules: self.game.rules,
            topic: topic(),
        })
    }
}

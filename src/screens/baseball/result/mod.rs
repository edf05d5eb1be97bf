//! A game and its review, just finished or opened again.

mod turns;
mod view;

use crate::domain::baseball::puzzle::Deal;
use crate::screens::daily::dailies::Thing;
use crate::screens::puzzles::making::Making;
use std::cell::Cell;
use std::rc::Rc;

use crossterm::event::KeyCode::{Char, Enter, Right};

use super::figures::Figures;
use super::play::{Play, Purpose};
use super::review::TurnReview;
use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::solver_task::Topic;
use crate::app::{Activity, Input, ScreenState, SolverAnswer, SolverTask};
use crate::domain::baseball::progress::{Loss, Rated};
use crate::domain::baseball::{Game, Outcome, Statistics};
use crate::domain::show::Subject;
use crate::domain::solver::Review;
use crate::screens::daily::dailies::Dailies;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::store::GameFilter;
use crate::text::{Lang, Shared};

/// Why the game is shown, which decides what is said of it and what can be done next.
pub enum Occasion {
    JustPlayed {
        earlier: Statistics,
        /// Only today's number has these.
        dailies: Option<Box<Dailies>>,
    },
    /// A stored game, with its number in Records where that is known.
    Reopened(Option<i64>),
    /// One side of a duel, with its name.
    Duel(String),
    /// From the position after so many guesses.
    Practice(usize),
}

pub struct GameResult {
    pub game: Game,
    pub occasion: Occasion,
    pub review: Option<Review>,
    /// A turn, from 0. The screen that opens a turn shares it, so stepping through turns there moves it here too.
    pub selected: Rc<Cell<usize>>,
    pub scroll: Scroll,
    pub celebration: Celebration,
}

#[derive(Clone, Copy)]
pub enum Action {
    Again,
    TodaysPuzzle,
    Resume,
    Share,
    Card,
    Move(ListMove),
    Why,
    Open,
    /// Selects the turn, or opens it if it is selected.
    ClickTurn(usize),
    Back,
}

impl ScreenState for GameResult {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let again = match &self.occasion {
            Occasion::JustPlayed {
                dailies: Some(dailies), ..
            } if dailies.is_due(Thing::Puzzle) => {
                Binding::new(Lang::on_to_the_puzzle).on(keys::YES, Action::TodaysPuzzle)
            }
            _ => Binding::new(Lang::again).on(keys::YES, Action::Again),
        };
        let share = keys::share(Action::Share);
        let back = keys::back(Action::Back);
        let (mut bindings, opening_keys): (_, &[_]) = match self.occasion {
            Occasion::JustPlayed { .. } => (
                vec![again, share, Binding::new(Lang::back).on(keys::NO, Action::Back)],
                &[Right, Char(' ')],
            ),
            Occasion::Practice(_) => (vec![again, back], &[Right, Char(' ')]),
            Occasion::Duel(_) => (vec![back], &[Enter, Right, Char(' ')]),
            _ if self.game.is_over() => (vec![share, back], &[Enter, Right, Char(' ')]),
            _ if self.game.daily_date().is_some() => (vec![back], &[]),
            _ => (vec![keys::enter(Lang::resume, Action::Resume), back], &[]),
        };
        let is_own_game = matches!(self.occasion, Occasion::JustPlayed { .. } | Occasion::Reopened(_));
        if is_own_game && self.game.daily_date().is_some() && self.game.outcome == Outcome::Won {
            bindings.insert(bindings.len() - 1, keys::card(Action::Card));
        }
        if self.review.is_some() {
            bindings.insert(bindings.len() - 1, keys::why(Action::Why));
            bindings.push(Binding::new(Lang::look_closer).on(opening_keys, Action::Open));
        }
        bindings.extend([
            keys::up_down(Lang::choose, Action::Move).quietly(),
            keys::pages(Lang::page, Action::Move).quietly(),
        ]);
        bindings
    }

    fn activity(&self) -> Activity {
        let task = || SolverTask {
            rules: self.game.rules,
            topic: Topic::Review(Box::new(self.game.clone())),
        };
        Activity {
            solver: self.awaits_review().then(task),
            wake_in: self.celebration.wake_in(),
            ignores_held_enter: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::Move(step), context),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Answer(SolverAnswer::Review(review)) => self.take_review(review, context),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }
}

impl GameResult {
    pub fn new(game: Game, occasion: Occasion) -> Self {
        Self {
            celebration: Celebration::NONE,
            game,
            occasion,
            review: None,
            selected: Rc::default(),
            scroll: Scroll::default(),
        }
    }

    /// The result of a game that has just ended.
    pub fn after(play: &Play, context: &mut Context) -> Screen {
        let mut game = play.game.clone();
        if let Purpose::Practice(given) = play.purpose {
            return Self::new(game, Occasion::Practice(given)).celebrated(context);
        }
        // Another copy of the program may have revealed the same secret first.
        let related = context.store.played(GameFilter::same_secret_as(&game));
        game.check_for_repeat(&related);
        let mut earlier = context.store.tally().by_rules.remove(&game.rules).unwrap_or_default();
        if let Some(itself) = related.iter().find(|stored| game.continues(stored) && stored.is_over()) {
            earlier.remove(itself);
        }
        let is_todays = game.daily_date().is_some_and(|date| date == context.today());
        let dailies = is_todays.then(|| Dailies::read(context).into());
        Self::new(game, Occasion::JustPlayed { earlier, dailies }).celebrated(context)
    }

    fn celebrated(mut self, context: &Context) -> Screen {
        if self.game.outcome == Outcome::Won {
            self.celebration = context.celebration();
        }
        self.into()
    }

    /// The review would give the secret away, so it waits for the end.
    pub fn awaits_review(&self) -> bool {
        self.review.is_none() && self.game.is_over() && !self.game.guesses.is_empty()
    }

    fn take_review(&mut self, mut review: Review, context: &mut Context) {
        match self.occasion {
            Occasion::Practice(given) => review = review.with_given_turns(given),
            // The menu and Records show its accuracy without having to work it out again.
            Occasion::JustPlayed { .. } | Occasion::Reopened(_) if self.game.score().is_some() => {
                context.store.keep_losses(&[Rated {
                    game: self.game.clone(),
                    loss: Some(Loss::of(&review)),
                }]);
            }
            Occasion::JustPlayed { .. } | Occasion::Reopened(_) | Occasion::Duel(_) => {}
        }
        self.selected.set(review.most_telling_turn());
        self.review = Some(review);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        self.scroll.settle(context.viewport);
        let selected = self.selected.get();
        match action {
            Action::Again => {
                let play = match self.occasion {
                    Occasion::Practice(given) => Play::practice(&self.game, given, context),
                    _ => Play::again(self.game.rules, context),
                };
                return Some(Next::Replace(play.into()));
            }
            Action::TodaysPuzzle => return Some(Next::Replace(Making::open(Deal::daily(context.today()), context))),
            Action::Resume => {
                return Some(Next::Replace(Play::resume(self.game.clone(), context).into()));
            }
            Action::Share => return Some(Next::Share(context.share(Shared::Game(&self.game)))),
            Action::Card => return Some(Next::Card(Subject::Daily(self.game.clone().into()))),
            Action::Move(step) => self
                .selected
                .set(step.from(selected, self.game.attempts().saturating_sub(1))),
            Action::ClickTurn(turn) if turn != selected => self.selected.set(turn),
            Action::Open | Action::ClickTurn(_) => {
                self.celebration = Celebration::NONE;
                let turn = Rc::clone(&self.selected);
                let review = TurnReview::new(self.game.clone(), self.review.clone()?, turn);
                return Some(Next::Push(review.into()));
            }
            Action::Why => {
                let figures = Figures {
                    game: self.game.clone(),
                    review: self.review.clone()?,
                    is_whole: self.game.outcome == Outcome::Won && !matches!(self.occasion, Occasion::Practice(_)),
                    scroll: Scroll::default(),
                };
                return Some(Next::Push(figures.into()));
            }
            Action::Back => return Some(Next::Pop),
        }
        None
    }
}

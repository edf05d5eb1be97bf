//! A finished puzzle: what it earned, and how it can be solved.

mod view;

use crate::screens::baseball::play::Play;
use crate::screens::daily::dailies::Thing;
use crossterm::event::KeyCode::{Char, Right};

use super::example::Example;
use super::making::Making;
use super::play::PuzzlePlay;
use crate::app::controls::celebration::Celebration;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::Outcome;
use crate::domain::baseball::deduction::Step;
use crate::domain::baseball::puzzle::rating::Rating;
use crate::domain::baseball::puzzle::{Attempt, Deal, Lesson, Source};
use crate::domain::show::Subject;
use crate::screens::daily::dailies::Dailies;
use crate::screens::solver::walk::Walk;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::{Lang, Shared};

pub struct PuzzleResult {
    pub attempt: Attempt,
    pub steps: Vec<Step>,
    /// The rating after it, and how far it moved, if it counted.
    pub rating: Option<(i32, i32)>,
    usual_seconds: Option<u32>,
    /// Only today's puzzle has these.
    dailies: Option<Dailies>,
    pub scroll: Scroll,
    pub celebration: Celebration,
}

#[derive(Clone, Copy)]
pub enum Action {
    Next,
    Walk,
    Share,
    Card,
    Scroll(ListMove),
    Back,
}

impl ScreenState for PuzzleResult {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            keys::enter(
                if self.is_number_due() {
                    Lang::on_to_the_number
                } else {
                    Lang::next_puzzle
                },
                Action::Next,
            ),
            Binding::new(Lang::walk_through).on(&[Right, Char('w'), Char(' ')], Action::Walk),
            keys::share(Action::Share),
            keys::card(Action::Card),
            keys::back(Action::Back),
        ];
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            wake_in: self.celebration.wake_in(),
            ignores_held_enter: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Next) => return Some(self.next(context)),
            Input::Action(Action::Walk) => {
                self.celebration = Celebration::NONE;
                return Walk::open(self.attempt.puzzle.rules, &self.attempt.puzzle.clues, &self.steps);
            }
            Input::Action(Action::Share) => {
                return Some(Next::Share(context.share(Shared::Puzzle(&self.attempt, self.streak()))));
            }
            Input::Action(Action::Card) => {
                return Some(Next::Card(Subject::Puzzle(self.attempt.clone().into(), self.streak())));
            }
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Tick(time) => self.celebration.pass(time),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }
}

impl PuzzleResult {
    fn new(attempt: Attempt, celebration: Celebration, context: &mut Context) -> Self {
        let attempts = context.store.puzzles().into_records();
        Self {
            steps: attempt.puzzle.solution(),
            rating: Rating::moved_by(&attempt, &attempts),
            usual_seconds: attempt.usual_seconds(&attempts),
            dailies: (attempt.deal == Deal::daily(context.today())).then(|| Dailies::read(context)),
            scroll: Scroll::default(),
            celebration,
            attempt,
        }
    }

    fn is_number_due(&self) -> bool {
        self.dailies
            .as_ref()
            .is_some_and(|dailies| dailies.is_due(Thing::Number))
    }

    fn streak(&self) -> Option<usize> {
        self.dailies.as_ref()?.streak_with(&self.attempt)
    }

    /// The result of a puzzle that has just ended.
    pub fn after(attempt: Attempt, context: &mut Context) -> Screen {
        let celebration = if attempt.outcome() == Outcome::Won {
            context.celebration()
        } else {
            Celebration::NONE
        };
        Self::new(attempt, celebration, context).into()
    }

    /// An unfinished puzzle is resumed instead.
    pub fn reopen(attempt: Attempt, context: &mut Context) -> Screen {
        if attempt.is_over() {
            Self::new(attempt, Celebration::NONE, context).into()
        } else {
            PuzzlePlay::resume(attempt).into()
        }
    }

    /// Lessons lead on to the ladder. Positions from games are listed by the screen beneath.
    fn next(&self, context: &mut Context) -> Next<Action> {
        let next_lesson = Lesson::next(&context.store.puzzles().into_records());
        match (&self.attempt.deal.source, next_lesson) {
            _ if self.is_number_due() => Next::Replace(Play::daily(context.today(), context).into()),
            (Source::Game(_), _) => Next::Pop,
            (Source::Lesson(..), Some(lesson)) => Next::Replace(Example::open(lesson, context)),
            _ => Next::Replace(Making::next_on_the_ladder(context)),
        }
    }
}

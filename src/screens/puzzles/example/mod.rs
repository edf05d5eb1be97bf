//! The start of a lesson: its technique, and then a puzzle that is solved on the board a step at a time.

mod view;

use crossterm::event::KeyCode::{Char, End, Enter, Left, Right};

use super::making::Making;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::{Input, ScreenState};
use crate::domain::baseball::puzzle::{Deal, Lesson};
use crate::screens::solver::walk::Walk;
use crate::screens::{Context, Drafts, Next, Screen};
use crate::text::Lang;

pub struct Example {
    lesson: Lesson,
    walk: Walk,
    /// The lesson is introduced before the first step is taken.
    has_begun: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Forward,
    Backward,
    Scroll(ListMove),
    Solve,
    Back,
}

impl ScreenState for Example {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let forward = match self.is_at_the_end() {
            true => Binding::new(Lang::your_own_puzzle).on(&[Enter, Right, Char(' ')], Action::Solve),
            false => Binding::new(Lang::next_step).on(&[Enter, Right, Char(' ')], Action::Forward),
        };
        let mut bindings = vec![
            forward,
            Binding::new(Lang::previous_step).on(&[Left], Action::Backward),
            keys::back(Action::Back),
            Binding::new(Lang::skip_the_example).on(&[End], Action::Solve),
        ];
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Forward) if !self.has_begun => self.has_begun = true,
            Input::Action(Action::Forward) => self.walk.step(ListMove::Down),
            Input::Action(Action::Backward) if self.walk.index == 0 => self.has_begun = false,
            Input::Action(Action::Backward) => self.walk.step(ListMove::Up),
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.walk.scroll.step(step, context.viewport),
            Input::Action(Action::Solve) => {
                return Some(Next::Replace(Making::open(Deal::lesson(self.lesson), context)));
            }
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }
}

impl Example {
    /// A lesson whose own puzzle is under way goes straight back to that.
    pub fn open(lesson: Lesson, context: &mut Context) -> Screen {
        let deal = Deal::lesson(lesson);
        if deal.under_way_among(&context.store.puzzles().into_records()).is_some() {
            return Making::open(deal, context);
        }
        let puzzle = lesson.example();
        match Walk::new(puzzle.rules, &puzzle.clues, &puzzle.solution()) {
            Some(walk) => Self {
                lesson,
                walk,
                has_begun: false,
            }
            .into(),
            None => Making::open(deal, context),
        }
    }

    fn is_at_the_end(&self) -> bool {
        self.has_begun && self.walk.index + 1 == self.walk.steps.len()
    }
}

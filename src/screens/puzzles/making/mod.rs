//! The moment in which a puzzle is made, away from the keys.

mod view;

use super::play::PuzzlePlay;
use crate::app::keys::{self, Binding};
use crate::app::solver_task::Topic;
use crate::app::{Activity, Input, ScreenState, SolverAnswer, SolverTask};
use crate::domain::baseball::puzzle::{Deal, rating};
use crate::screens::{Context, Drafts, Next, Screen};

pub struct Making {
    pub deal: Deal,
}

#[derive(Clone, Copy)]
pub struct Back;

impl ScreenState for Making {
    type Action = Back;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Back>> {
        vec![keys::back(Back)]
    }

    fn activity(&self) -> Activity {
        Activity {
            solver: Some(SolverTask::without_search(Topic::Puzzle(self.deal.clone()))),
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Back>, context: &mut Context) -> Option<Next<Back>> {
        match input {
            Input::Answer(SolverAnswer::Puzzle(Some(puzzle))) => {
                let play = PuzzlePlay::begin(self.deal.clone(), puzzle, context);
                Some(Next::Replace(play.into()))
            }
            Input::Action(Back) | Input::Answer(_) => Some(Next::Pop),
            Input::Shown | Input::Key(_) | Input::Paste(_) | Input::Wheel(_) | Input::Tick(_) => None,
        }
    }
}

impl Making {
    /// Resumes the puzzle if it is under way.
    pub fn open(deal: Deal, context: &mut Context) -> Screen {
        match deal.under_way_among(&context.store.puzzles().into_records()) {
            Some(attempt) => PuzzlePlay::resume(attempt.clone()).into(),
            None => Self { deal }.into(),
        }
    }

    pub(super) fn next_on_the_ladder(context: &mut Context) -> Screen {
        let attempts = context.store.puzzles().into_records();
        let deal = rating::next_on_the_ladder(&attempts, context.dealer.fresh_seed());
        Self::open(deal, context)
    }
}

//! One turn of a finished game: what could be known, and how the guess compares with the best.

mod view;

use std::cell::Cell;
use std::rc::Rc;

use crossterm::event::KeyCode::{Char, Enter, F};

use super::play::Play;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Direction, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::baseball::deduction::{self, explain_briefly};
use crate::domain::baseball::{Code, Game};
use crate::domain::solver::{self, Review};
use crate::screens::solver::walk::Walk;
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

pub struct TurnReview {
    pub game: Game,
    pub review: Review,
    /// From 0, and shared with the result beneath.
    turn: Rc<Cell<usize>>,
    /// What could be deduced, and the codes that still fitted, before the turn's guess.
    pub steps: Vec<deduction::Step>,
    pub codes: Vec<Code>,
    pub scroll: Scroll,
}

#[derive(Clone, Copy)]
pub enum Action {
    OtherTurn(Direction),
    Practise,
    Walk,
    Scroll(ListMove),
    Back,
}

impl ScreenState for TurnReview {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![
            keys::left_right(Lang::turn, Action::OtherTurn),
            Binding::new(Lang::practise).on(&[Char('p'), Enter], Action::Practise),
        ];
        if !self.steps.is_empty() {
            bindings.push(Binding::new(Lang::walk_through).on(&[Char('w'), F(4)], Action::Walk));
        }
        bindings.extend([
            keys::back(Action::Back),
            keys::up_down(Lang::scroll, Action::Scroll),
            keys::pages(Lang::page, Action::Scroll).quietly(),
        ]);
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            ignores_held_enter: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::OtherTurn(Direction::Backward)) => self.show(self.turn().saturating_sub(1)),
            Input::Action(Action::OtherTurn(Direction::Forward)) => self.show(self.turn() + 1),
            Input::Action(Action::Practise) => {
                let play = Play::practice(&self.game, self.turn(), context);
                return Some(Next::Push(play.into()));
            }
            Input::Action(Action::Walk) => {
                return Walk::open(self.game.rules, &self.game.clues()[..self.turn()], &self.steps);
            }
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }
}

impl TurnReview {
    pub(super) fn new(game: Game, review: Review, turn: Rc<Cell<usize>>) -> Self {
        let mut screen = Self {
            game,
            review,
            turn,
            steps: Vec::new(),
            codes: Vec::new(),
            scroll: Scroll::default(),
        };
        screen.show(screen.turn());
        screen
    }

    pub fn turn(&self) -> usize {
        self.turn.get()
    }

    fn show(&mut self, turn: usize) {
        self.turn.set(turn.min(self.review.turns.len() - 1));
        let clues = &self.game.clues()[..self.turn()];
        self.steps = explain_briefly(self.game.rules, clues);
        self.codes = solver::candidates(self.game.rules, clues);
        self.scroll = Scroll::default();
    }
}

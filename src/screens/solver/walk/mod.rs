//! The coach's steps, one at a time, with the memo as each leaves it.

mod view;

use crossterm::event::KeyCode::{Char, Enter, Left, Right};

use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::{Input, ScreenState};
use crate::domain::baseball::deduction::{Facts, Step};
use crate::domain::baseball::{Clue, Memo, Rules};
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

pub struct Walk {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    /// There is at least one.
    pub steps: Vec<Step>,
    pub index: usize,
    pub scroll: Scroll,
}

#[derive(Clone, Copy)]
pub enum Action {
    Step(ListMove),
    Scroll(ListMove),
    Back,
}

impl ScreenState for Walk {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let steps = Binding::new(Lang::other_step)
            .on(&[Left], Action::Step(ListMove::Up))
            .on(&[Right, Enter, Char(' ')], Action::Step(ListMove::Down));
        let mut bindings = vec![steps, keys::back(Action::Back), keys::ends(Action::Step).quietly()];
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Step(step)) => self.step(step),
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }
}

impl Walk {
    /// Opens a walk through the steps, if there are any.
    pub fn open<A>(rules: Rules, clues: &[Clue], steps: &[Step]) -> Option<Next<A>> {
        Self::new(rules, clues, steps).map(|walk| Next::Push(walk.into()))
    }

    pub fn new(rules: Rules, clues: &[Clue], steps: &[Step]) -> Option<Self> {
        (!steps.is_empty()).then(|| Self {
            rules,
            clues: clues.to_vec(),
            steps: steps.to_vec(),
            index: 0,
            scroll: Scroll::default(),
        })
    }

    pub fn step(&mut self, step: ListMove) {
        self.index = step.from(self.index, self.steps.len() - 1);
        self.scroll = Scroll::default();
    }

    /// What the steps so far have shown, and whatever the steps take as known without showing it.
    pub fn memo(&self) -> Memo {
        let mut memo = Memo::default();
        let all_shown: Facts = self.steps.iter().flat_map(|step| step.facts.iter()).collect();
        self.steps
            .iter()
            .for_each(|step| memo.write(step.grounds.without_obvious() - all_shown));
        self.steps[..=self.index].iter().for_each(|step| memo.write(step.facts));
        memo
    }
}

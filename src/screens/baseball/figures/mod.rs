//! Why a game went as it did: its figures, each with its meaning.

mod view;

use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::{Input, ScreenState};
use crate::domain::baseball::Game;
use crate::domain::solver::Review;
use crate::screens::{Context, Drafts, Next};

pub struct Figures {
    pub game: Game,
    pub review: Review,
    /// A game that was not played from the start to the number has no accuracy, since it left out the hardest guesses.
    pub is_whole: bool,
    pub scroll: Scroll,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(ListMove),
    Back,
}

impl ScreenState for Figures {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![keys::back(Action::Back)];
        bindings.extend(keys::scrolling(Action::Scroll));
        bindings
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Action(Action::Back) => return Some(Next::Pop),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => {}
        }
        None
    }
}

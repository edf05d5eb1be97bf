//! What can cover any screen: its help, or a result to share.

use crossterm::event::KeyCode::{Char, Enter, Esc, F};

use super::controls::scroll::Scroll;
use super::keys::{self, Binding, Step};
use super::route::Route;
use super::screen::{Contract, Input};
use super::{Context, Copied, Wants};
use crate::text::Lang;

pub enum Content {
    Help,
    /// `copied` is unknown until the clipboard has answered.
    Share {
        text: String,
        copied: Option<Copied>,
    },
}

pub struct Popup {
    pub content: Content,
    pub scroll: Scroll,
}

#[derive(Clone, Copy)]
pub enum Action {
    Scroll(Step),
    Close,
}

impl Popup {
    pub(super) fn new(content: Content) -> Self {
        Self {
            content,
            scroll: Scroll::default(),
        }
    }

    pub(super) fn is_sharing(&self) -> bool {
        matches!(self.content, Content::Share { .. })
    }

    pub(super) fn report_copy(&mut self, outcome: Copied) {
        if let Content::Share { copied, .. } = &mut self.content {
            *copied = Some(outcome);
        }
    }
}

impl Contract for Popup {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let closing: &[_] = match self.content {
            Content::Help => &[Esc, Enter, Char('?'), F(1)],
            Content::Share { .. } => &[Esc, Enter],
        };
        vec![
            keys::up_down(Lang::scroll, Action::Scroll),
            keys::pages(Lang::page, Action::Scroll).quietly(),
            Binding::new(Lang::close).on(closing, Action::Close),
        ]
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(Action::Close) => return Some(Route::ClosePopup),
            Input::Action(Action::Scroll(step)) | Input::Wheel(step) => self.scroll.step(step, context.viewport),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

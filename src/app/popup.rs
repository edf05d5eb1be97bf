//! What can cover any screen: its help, text to share, a confirmation, or the wait for a film.

use std::rc::Rc;

use crossterm::event::KeyCode::{Char, Enter, Esc, F};
use crossterm::event::KeyEvent;

use super::confirmation::Confirmation;
use super::context::Context;
use super::controls::field::Field;
use super::controls::scroll::Scroll;
use super::event::{Copied, Share};
use super::keys::{self, Binding, KeyHint, ListMove};
use crate::domain::racing::Race;
use crate::text::Lang;

pub enum Content {
    Help,
    /// `copied` is unknown until the clipboard has answered.
    Share {
        share: Share,
        copied: Option<Copied>,
    },
    Confirmation(Confirmation),
    /// Closing it gives the film up.
    Filming {
        race: Rc<Race>,
        percent: usize,
    },
}

pub struct Popup {
    pub content: Content,
    pub scroll: Scroll,
}

/// How a popup was closed.
#[derive(Clone, Copy)]
pub enum Closing {
    Confirmed,
    Dismissed,
    /// To share the same with its names in a file.
    SavingNames,
}

#[derive(Clone, Copy)]
enum Action {
    Scroll(ListMove),
    Close(Closing),
}

impl Popup {
    pub fn new(content: Content) -> Self {
        Self {
            content,
            scroll: Scroll::default(),
        }
    }

    pub fn hints(&self) -> Vec<KeyHint> {
        self.bindings().iter().map(Binding::hint).collect()
    }

    pub fn is_typing(&self) -> bool {
        matches!(&self.content, Content::Confirmation(confirmation) if confirmation.word.is_some())
    }

    pub fn press<D>(&mut self, key: KeyEvent, context: &Context<D>) -> Option<Closing> {
        match keys::action_of(&self.bindings(), key, self.is_typing()) {
            Some(Action::Scroll(step)) => self.scroll.step(step, context.viewport),
            Some(Action::Close(Closing::Confirmed)) => {
                return self.confirmation()?.accept().then_some(Closing::Confirmed);
            }
            Some(Action::Close(closing)) => return Some(closing),
            None => self.field()?.type_key(key),
        }
        None
    }

    pub fn paste<D>(&mut self, text: &str, context: &mut Context<D>) {
        if let Some(field) = self.field() {
            field.paste(text, context);
        }
    }

    pub fn report_copy(&mut self, outcome: Copied) {
        if let Content::Share { copied, .. } = &mut self.content {
            *copied = Some(outcome);
        }
    }

    pub fn report_filming(&mut self, done: usize) {
        if let Content::Filming { percent, .. } = &mut self.content {
            *percent = done;
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        let dismiss = Action::Close(Closing::Dismissed);
        let closing: &[_] = match &self.content {
            Content::Help => &[Esc, Enter, Char('?'), F(1)],
            Content::Share { .. } => &[Esc, Enter],
            Content::Filming { .. } => return vec![Binding::new(Lang::cancel).on(&[Esc], dismiss)],
            Content::Confirmation(confirmation) => {
                return confirmation.bindings(Action::Close(Closing::Confirmed), dismiss);
            }
        };
        let mut bindings = Vec::new();
        if matches!(&self.content, Content::Share { share, .. } if share.with_file.is_some()) {
            bindings.push(Binding::new(Lang::save_names).on(&[Char('f'), F(4)], Action::Close(Closing::SavingNames)));
        }
        bindings.extend([
            keys::up_down(Lang::scroll, Action::Scroll),
            keys::pages(Lang::page, Action::Scroll).quietly(),
            Binding::new(Lang::close).on(closing, dismiss),
        ]);
        bindings
    }

    fn confirmation(&mut self) -> Option<&mut Confirmation> {
        match &mut self.content {
            Content::Confirmation(confirmation) => Some(confirmation),
            Content::Help | Content::Share { .. } | Content::Filming { .. } => None,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.confirmation()?.word.as_mut()?.field)
    }
}

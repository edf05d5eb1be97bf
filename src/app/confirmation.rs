//! A question that must be answered with yes before something is done.

use crossterm::event::KeyCode::Esc;

use super::controls::field::Field;
use super::keys::{self, Binding};
use crate::text::{Label, Lang};

pub struct Confirmation {
    pub question: String,
    pub word: Option<TypedWord>,
}

/// A word that has to be typed as well, where a slip would cost too much.
pub struct TypedWord {
    pub expected: Label,
    pub field: Field,
    pub was_wrong: bool,
    /// What Enter does, for the key bar.
    deed: Label,
}

impl Confirmation {
    pub fn new(question: impl Into<String>) -> Self {
        Self {
            question: question.into(),
            word: None,
        }
    }

    pub fn by_typing(self, expected: Label, deed: Label) -> Self {
        let word = TypedWord {
            expected,
            field: Field::default(),
            was_wrong: false,
            deed,
        };
        Self {
            word: Some(word),
            ..self
        }
    }

    pub fn bindings<A: Copy>(&self, yes: A, no: A) -> Vec<Binding<A>> {
        match &self.word {
            Some(word) => vec![keys::enter(word.deed, yes), Binding::new(Lang::cancel).on(&[Esc], no)],
            None => vec![
                Binding::new(Lang::yes).on(keys::YES, yes),
                Binding::new(Lang::no).on(keys::NO, no),
            ],
        }
    }

    /// Whether a yes counts. Either language's word will do, since the keyboard may have only one of them.
    pub fn accept(&mut self) -> bool {
        let Some(word) = &mut self.word else { return true };
        let typed = word.field.text().trim();
        word.was_wrong = !Lang::ALL
            .into_iter()
            .any(|lang| typed.eq_ignore_ascii_case((word.expected)(lang)));
        !word.was_wrong
    }
}

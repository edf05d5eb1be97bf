//! Forms and games that were left half done, so that Esc loses nothing.

use std::any::Any;

/// Drafts are found by their type, which spares this file from naming the screens that use it.
///
/// `keep` replaces nothing, so a form must take its draft whenever it opens, even one that it then throws away.
#[derive(Default)]
pub struct Drafts(Vec<Box<dyn Any>>);

impl Drafts {
    pub fn keep<T: 'static>(&mut self, draft: T) {
        self.0.push(Box::new(draft));
    }

    pub fn take<T: 'static>(&mut self) -> Option<T> {
        self.take_if(|_| true)
    }

    /// For a screen that keeps one draft for each of several things, such as each day's number.
    pub fn take_if<T: 'static>(&mut self, fits: impl Fn(&T) -> bool) -> Option<T> {
        let index = self
            .0
            .iter()
            .rposition(|draft| draft.downcast_ref().is_some_and(&fits))?;
        self.0.remove(index).downcast().ok().map(|draft| *draft)
    }
}

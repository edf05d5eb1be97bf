//! State that several screens need: a line of text being edited, and a place in a long list.

use std::cell::Cell;

use crossterm::event::{Event, KeyCode, KeyEvent};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use super::keys::{Action, is_control};
use crate::domain::typed::{MAX_INPUT_BYTES, is_directive};

const PAGE: usize = 10;

#[derive(Default)]
pub struct Field(Input);

impl Field {
    pub fn new(text: impl ToString) -> Self {
        Self(Input::new(text.to_string()))
    }

    pub fn text(&self) -> &str {
        self.0.value()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    /// The text on each side of the caret.
    pub fn halves(&self) -> (&str, &str) {
        let text = self.text();
        text.split_at(
            text.char_indices()
                .nth(self.0.cursor())
                .map_or(text.len(), |(at, _)| at),
        )
    }

    pub(super) fn type_key(&mut self, key: KeyEvent) {
        let request = match key.code {
            KeyCode::Char(character) if !is_control(key) => {
                (self.text().len() < MAX_INPUT_BYTES).then_some(InputRequest::InsertChar(character))
            }
            _ => to_input_request(&Event::Key(key)),
        };
        request.map(|request| self.0.handle(request));
    }

    /// Inserts at the caret, unless the line would pass its limit.
    pub(super) fn insert(&mut self, text: &str) -> bool {
        let fits = self.text().len() + text.len() <= MAX_INPUT_BYTES;
        if fits {
            let ((before, after), text) = (
                self.halves(),
                text.replace(|c: char| c.is_whitespace() && is_directive(c), " "),
            );
            let caret = self.0.cursor() + text.chars().count();
            self.0 = Input::new(format!("{before}{text}{after}")).with_cursor(caret);
        }
        fits
    }
}

/// The lines of a paste that hold anything, trimmed. Terminals end them with CR, LF or both.
pub fn pasted_lines(text: &str) -> Vec<&str> {
    text.split(['\r', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect()
}

/// Where a movement key leads from `index`, in a list that ends at `last`.
pub fn moved(index: usize, action: Action, last: usize) -> usize {
    let target = match action {
        Action::Up => index.saturating_sub(1),
        Action::Down => index.saturating_add(1),
        Action::PageUp => index.saturating_sub(PAGE),
        Action::PageDown => index.saturating_add(PAGE),
        Action::First => 0,
        Action::Last => last,
        _ => index,
    };
    target.min(last)
}

/// The first visible line. Only drawing knows how many lines there are and how many fit, so drawing reins it in.
#[derive(Default)]
pub struct Scroll(Cell<usize>);

impl Scroll {
    pub(super) fn act(&self, action: Action) {
        self.0.set(moved(self.0.get(), action, usize::MAX));
    }

    pub fn offset(&self, lines: usize, visible: usize) -> usize {
        self.0.set(self.0.get().min(lines.saturating_sub(visible)));
        self.0.get()
    }

    /// Moves as little as will keep that line in sight.
    pub fn offset_showing(&self, line: usize, lines: usize, visible: usize) -> usize {
        self.0
            .set(self.0.get().min(line).max((line + 1).saturating_sub(visible)));
        self.offset(lines, visible)
    }
}

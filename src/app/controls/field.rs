//! A line of text being edited.

use std::mem::take;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};
use tui_input::backend::crossterm::to_input_request;
use tui_input::{Input, InputRequest};

use crate::app::keys::typed_character;
use crate::app::{Context, Remark};
use crate::domain::typed::{MAX_INPUT_BYTES, is_directive};

#[derive(Default)]
pub struct Field {
    input: Input,
    /// The text is only on offer: typing replaces it, and any other key keeps it for editing.
    is_offered: bool,
}

impl Field {
    /// For text that is there to be edited.
    pub fn new(text: impl ToString) -> Self {
        Self {
            input: Input::new(text.to_string()),
            is_offered: false,
        }
    }

    /// For a default, or what was entered the last time.
    pub fn offering(text: impl ToString) -> Self {
        Self {
            is_offered: true,
            ..Self::new(text)
        }
    }

    /// Like `offering`, and empty for `None`.
    pub fn of(value: Option<impl ToString>) -> Self {
        value.map(Self::offering).unwrap_or_default()
    }

    pub fn is_offered(&self) -> bool {
        self.is_offered
    }

    pub fn offer(&mut self) {
        *self = Self::offering(self.text());
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    pub fn is_blank(&self) -> bool {
        self.text().trim().is_empty()
    }

    /// The text on each side of the caret.
    pub fn halves(&self) -> (&str, &str) {
        let text = self.text();
        let caret = text.char_indices().nth(self.input.cursor());
        text.split_at(caret.map_or(text.len(), |(at, _)| at))
    }

    pub fn type_key(&mut self, key: KeyEvent) {
        if take(&mut self.is_offered) && typed_character(key).is_some() {
            self.input.reset();
        }
        let request = match typed_character(key) {
            Some(_) if self.text().len() >= MAX_INPUT_BYTES => None,
            Some(character) => Some(InputRequest::InsertChar(character)),
            None => by_word(key).or_else(|| to_input_request(&Event::Key(key))),
        };
        if let Some(request) = request {
            self.input.handle(request);
        }
    }

    /// Inserts at the caret, or says that the line would pass its limit.
    pub fn paste<D>(&mut self, text: &str, context: &mut Context<D>) {
        let text = text.trim();
        if self.text().len() + text.len() > MAX_INPUT_BYTES {
            context.remark = Some(Remark::InputTooLong);
            return;
        }
        if take(&mut self.is_offered) {
            self.input.reset();
        }
        let breaks_the_line = |character: char| character.is_whitespace() && is_directive(character);
        let text = text.replace(breaks_the_line, " ");
        let (before, after) = self.halves();
        let caret = self.input.cursor() + text.chars().count();
        self.input = Input::new(format!("{before}{text}{after}")).with_cursor(caret);
    }
}

/// Terminals report Option as Alt, where tui-input expects Meta.
fn by_word(key: KeyEvent) -> Option<InputRequest> {
    let has_alt = key.modifiers.contains(KeyModifiers::ALT);
    if !has_alt && !key.modifiers.contains(KeyModifiers::CONTROL) {
        return None;
    }
    match key.code {
        KeyCode::Left => Some(InputRequest::GoToPrevWord),
        KeyCode::Right => Some(InputRequest::GoToNextWord),
        KeyCode::Backspace => Some(InputRequest::DeletePrevWord),
        KeyCode::Delete => Some(InputRequest::DeleteNextWord),
        KeyCode::Char('b') if has_alt => Some(InputRequest::GoToPrevWord),
        KeyCode::Char('f') if has_alt => Some(InputRequest::GoToNextWord),
        KeyCode::Char('d') if has_alt => Some(InputRequest::DeleteNextWord),
        _ => None,
    }
}

/// The lines of a paste that hold anything, trimmed. Terminals end them with CR, LF or both.
pub fn pasted_lines(text: &str) -> Vec<&str> {
    text.split(['\r', '\n'])
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .collect()
}

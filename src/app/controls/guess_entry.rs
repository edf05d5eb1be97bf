//! A guess being typed, digit by digit.

use crossterm::event::KeyEvent;

use crate::app::keys::typed_character;
use crate::domain::baseball::{Code, CodeError, Rules};
use crate::domain::typed;

/// Digits beyond the slots are kept, so that a guess too long is refused instead of played cut short.
const LONGEST: usize = 9;

pub struct GuessEntry {
    rules: Rules,
    digits: String,
    pub error: Option<CodeError>,
    /// A refused guess stays for editing, but typing on from a full one starts afresh.
    starts_afresh: bool,
}

impl GuessEntry {
    pub(in crate::app) fn new(rules: Rules) -> Self {
        Self {
            rules,
            digits: String::new(),
            error: None,
            starts_afresh: false,
        }
    }

    pub fn text(&self) -> &str {
        &self.digits
    }

    fn is_full(&self) -> bool {
        self.digits.len() >= self.rules.digits()
    }

    pub(in crate::app) fn push(&mut self, digit: u8) {
        if self.starts_afresh {
            self.digits.clear();
        }
        if self.digits.len() < LONGEST {
            self.digits.push(char::from(b'0' + digit));
        }
        self.check();
    }

    pub(in crate::app) fn erase(&mut self) {
        self.digits.pop();
        self.check();
    }

    /// Warns as soon as the slots are full, without waiting for Enter.
    fn check(&mut self) {
        self.starts_afresh = false;
        self.error = None;
        if self.is_full() {
            self.error = Code::parse(&self.digits, self.rules).err();
        }
    }

    /// A key that is no digit.
    pub(in crate::app) fn refuse_key(&mut self, key: KeyEvent) {
        if let Some(character) = typed_character(key)
            && !character.is_whitespace()
        {
            self.error = Some(CodeError::NotADigit(character));
        }
    }

    pub(in crate::app) fn paste(&mut self, text: &str) {
        let characters = text.chars().filter(|character| !character.is_whitespace());
        let digit_of = |character| typed::digit(character).ok_or(CodeError::NotADigit(character));
        match characters.map(digit_of).collect::<Result<Vec<u8>, _>>() {
            Ok(digits) => digits.into_iter().for_each(|digit| self.push(digit)),
            Err(error) => self.error = Some(error),
        }
    }

    /// Gives up the guess if it is one, and otherwise keeps it with the reason.
    pub(in crate::app) fn submit(&mut self) -> Option<Code> {
        match Code::parse(&self.digits, self.rules) {
            Ok(guess) => {
                *self = Self::new(self.rules);
                Some(guess)
            }
            Err(error) => {
                self.error = Some(error);
                self.starts_afresh = self.is_full();
                None
            }
        }
    }
}

//! A code being typed, digit by digit.

use crossterm::event::{KeyCode, KeyEvent};

use crate::app::keys::{Binding, typed_character};
use crate::domain::baseball::{Code, CodeError, Rules};
use crate::domain::typed;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Code(CodeError),
    /// A digit beyond the last tile, which was not taken.
    Full,
    /// The number of that earlier guess.
    AlreadyPlayed(usize),
}

#[derive(Clone, Copy)]
pub enum Typing {
    Digit(u8),
    Erase,
}

pub struct GuessEntry {
    rules: Rules,
    digits: String,
    pub refusal: Option<Refusal>,
    /// A refused guess stays for editing, but typing on from a full one starts afresh.
    starts_afresh: bool,
}

impl GuessEntry {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            digits: String::new(),
            refusal: None,
            starts_afresh: false,
        }
    }

    pub fn text(&self) -> &str {
        &self.digits
    }

    fn is_full(&self) -> bool {
        self.digits.len() == self.rules.digits()
    }

    pub fn bindings() -> Vec<Binding<Typing>> {
        vec![
            Binding::new(Lang::type_digit).on_digits(Typing::Digit).quietly(),
            Binding::new(Lang::erase)
                .on(&[KeyCode::Backspace], Typing::Erase)
                .quietly(),
        ]
    }

    /// `played` are the guesses that would be refused as repeats.
    pub fn act(&mut self, typing: Typing, played: &[Code]) {
        match typing {
            Typing::Digit(digit) => self.push(digit, played),
            Typing::Erase => self.erase(),
        }
    }

    fn push(&mut self, digit: u8, played: &[Code]) {
        if self.starts_afresh {
            *self = Self::new(self.rules);
        }
        if self.is_full() {
            self.refusal = Some(Refusal::Full);
            return;
        }
        self.digits.push(char::from(b'0' + digit));
        // Warns as soon as the tiles are full, without waiting for Enter.
        self.refusal = self.check(played).err().filter(|_| self.is_full());
    }

    fn erase(&mut self) {
        self.digits.pop();
        self.starts_afresh = false;
        self.refusal = None;
    }

    fn check(&self, played: &[Code]) -> Result<Code, Refusal> {
        let guess = Code::parse(&self.digits, self.rules).map_err(Refusal::Code)?;
        match played.iter().position(|&earlier| earlier == guess) {
            Some(index) => Err(Refusal::AlreadyPlayed(index + 1)),
            None => Ok(guess),
        }
    }

    /// A key that is no digit.
    pub fn refuse_key(&mut self, key: KeyEvent) {
        if let Some(character) = typed_character(key)
            && !character.is_whitespace()
        {
            self.refusal = Some(Refusal::Code(CodeError::NotADigit(character)));
        }
    }

    /// All of it or none.
    pub fn paste(&mut self, text: &str, played: &[Code]) {
        let characters = text.chars().filter(|character| !character.is_whitespace());
        let digit_of = |character| typed::digit(character).ok_or(CodeError::NotADigit(character));
        let expected = self.rules.digits();
        match characters.map(digit_of).collect::<Result<Vec<u8>, _>>() {
            Err(error) => self.refusal = Some(Refusal::Code(error)),
            Ok(digits) if digits.len() > expected => {
                self.refusal = Some(Refusal::Code(CodeError::Length {
                    expected,
                    found: digits.len(),
                }));
            }
            Ok(digits) => {
                self.starts_afresh |= self.digits.len() + digits.len() > expected;
                digits.into_iter().for_each(|digit| self.push(digit, played));
            }
        }
    }

    /// Gives up the code if it is one, and otherwise keeps it with the reason.
    pub fn submit(&mut self, played: &[Code]) -> Option<Code> {
        match self.check(played) {
            Ok(guess) => {
                *self = Self::new(self.rules);
                Some(guess)
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                self.starts_afresh = self.is_full();
                None
            }
        }
    }
}

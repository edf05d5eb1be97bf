//! A game being played: the half-typed guess, the memo pad, hints and giving up.

use crossterm::event::KeyCode::{self, Backspace, Char, Enter, Esc, F, Tab};
use crossterm::event::KeyEvent;

use super::event::Topic;
use super::field::Scroll;
use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use super::{Context, Question};
use crate::domain::baseball::{Code, CodeError, Game};
use crate::domain::records::Change;
use crate::domain::solver::{self, Advice};
use crate::domain::typed;
use crate::text::Lang;

/// Digits beyond the slots are kept, so that a guess too long is refused instead of played cut short.
const LONGEST_ENTRY: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Resumed,
    Refused(CodeError),
    DailyNeedsAGuess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Count(usize),
    Thinking(usize),
    Best(usize, Advice),
}

/// A cell of the memo pad. Row 0 says whether the digit is in; the others are places.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct MemoCell {
    pub digit: u8,
    pub row: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Guessing,
    Memo(MemoCell),
    GivingUp,
}

pub struct Baseball {
    pub game: Game,
    pub entry: String,
    pub status: Status,
    pub hint: Option<Hint>,
    pub mode: Mode,
    pub history: Scroll,
    /// A refused guess stays for editing, but typing on from a full one starts afresh.
    starts_afresh: bool,
}

impl Baseball {
    pub(super) fn new(game: Game) -> Self {
        let status = if game.guesses.is_empty() {
            Status::Ready
        } else {
            Status::Resumed
        };
        let history = Scroll::default();
        history.act(Action::Last);
        Self {
            game,
            entry: String::new(),
            status,
            hint: None,
            mode: Mode::Guessing,
            history,
            starts_afresh: false,
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        match self.mode {
            Mode::GivingUp => keys::CONFIRMING.to_vec(),
            Mode::Memo(_) => vec![
                bind(&[keys::ANY_DIGIT], Lang::mark_cell),
                bind(keys::ARROWS, Lang::move_around),
                bind(&[(Char(' '), Action::Toggle), (Enter, Action::Toggle)], Lang::mark_here),
                bind(
                    &[(Tab, Action::Back), (Esc, Action::Back), (Char('m'), Action::Back)],
                    Lang::back,
                ),
            ],
            Mode::Guessing => vec![
                bind(&[keys::ANY_DIGIT], Lang::type_digit).quietly(),
                bind(&[(Backspace, Action::Erase)], Lang::erase).quietly(),
                bind(keys::ENTER, Lang::guess),
                bind(&[(Tab, Action::Next), (Char('m'), Action::Next)], Lang::memo),
                bind(&[(Char('h'), Action::Hint), (F(2), Action::Hint)], Lang::hint),
                bind(&[(Char('g'), Action::GiveUp), (F(3), Action::GiveUp)], Lang::give_up),
                keys::SCROLL,
                keys::PAGE,
                keys::BACK,
            ],
        }
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let before = self.game.clone();
        match (self.mode, action) {
            (Mode::Guessing, Action::Back) => return Some(Route::Menu),
            (Mode::Guessing, _) => self.act_on_guess(action),
            (Mode::GivingUp, Action::Confirm) => self.game.give_up(),
            (Mode::GivingUp, _) | (Mode::Memo(_), Action::Back) => self.mode = Mode::Guessing,
            (Mode::Memo(cell), _) => self.act_on_memo(action, cell),
        }
        if self.game != before {
            context.save(Change::Game(self.game.clone()));
        }
        self.game.is_over().then(|| Route::GameOver(self.game.clone()))
    }

    fn act_on_guess(&mut self, action: Action) {
        match action {
            Action::Digit(digit) => {
                if std::mem::take(&mut self.starts_afresh) {
                    self.entry.clear();
                }
                self.entry
                    .extend((self.entry.len() < LONGEST_ENTRY).then(|| char::from(b'0' + digit)));
                self.check_entry();
            }
            Action::Erase => {
                self.entry.pop();
                self.starts_afresh = false;
                self.check_entry();
            }
            Action::Confirm => match self.game.guess(&self.entry) {
                Ok(_) => {
                    (self.status, self.hint) = (Status::Ready, None);
                    self.entry.clear();
                    self.history.act(Action::Last);
                }
                Err(error) => {
                    self.status = Status::Refused(error);
                    self.starts_afresh = self.entry.len() >= self.game.rules.digits();
                }
            },
            Action::Next => self.mode = Mode::Memo(MemoCell::default()),
            Action::Hint => self.ask_for_hint(),
            // With no guess there is no record, and the secret would be known for a scored second try.
            Action::GiveUp if self.game.daily_date().is_some() && self.game.guesses.is_empty() => {
                self.status = Status::DailyNeedsAGuess;
            }
            Action::GiveUp => self.mode = Mode::GivingUp,
            _ => self.history.act(action),
        }
    }

    /// Warns as soon as the slots are full, without waiting for Enter.
    fn check_entry(&mut self) {
        let is_full = self.entry.len() >= self.game.rules.digits();
        self.status = Code::parse(&self.entry, self.game.rules)
            .err()
            .filter(|_| is_full)
            .map_or(Status::Ready, Status::Refused);
    }

    fn ask_for_hint(&mut self) {
        self.status = Status::Ready;
        self.hint = Some(match self.hint {
            None => Hint::Count(solver::candidates(self.game.rules, &self.game.clues()).len()),
            Some(Hint::Count(count)) => Hint::Thinking(count),
            Some(_) => return,
        });
        self.game.hints = self.game.hints.saturating_add(1);
    }

    fn act_on_memo(&mut self, action: Action, MemoCell { mut digit, mut row }: MemoCell) {
        let rows = 1 + self.game.rules.digits();
        match action {
            Action::Left | Action::Right => digit = keys::wrapped(digit.into(), 10, action == Action::Right) as u8,
            Action::Up | Action::Down => row = keys::wrapped(row, rows, action == Action::Down),
            _ => {
                digit = if let Action::Digit(typed) = action {
                    typed
                } else {
                    digit
                };
                match row.checked_sub(1) {
                    Some(place) => self.game.memo.toggle_place(digit, place),
                    None => self.game.memo.cycle_mark(digit),
                }
            }
        }
        self.mode = Mode::Memo(MemoCell { digit, row });
    }

    pub(super) fn type_key(&mut self, key: KeyEvent) {
        if let (Mode::Guessing, KeyCode::Char(character)) = (self.mode, key.code)
            && !character.is_whitespace()
            && !keys::is_control(key)
        {
            self.status = Status::Refused(CodeError::NotADigit(character));
        }
    }

    pub(super) fn paste(&mut self, text: &str) -> bool {
        let text: String = text.split_whitespace().collect();
        match text.chars().find(|&character| typed::digit(character).is_none()) {
            _ if self.mode != Mode::Guessing => {}
            Some(other) => self.status = Status::Refused(CodeError::NotADigit(other)),
            None => text
                .chars()
                .filter_map(typed::digit)
                .for_each(|digit| self.act_on_guess(Action::Digit(digit))),
        }
        true
    }

    pub(super) fn question(&self) -> Option<Question> {
        matches!(self.hint, Some(Hint::Thinking(_))).then(|| Question {
            rules: self.game.rules,
            topic: Topic::Advice(self.game.clues()),
        })
    }

    pub(super) fn advise(&mut self, advice: Advice) {
        if let Some(Hint::Thinking(count)) = self.hint {
            self.hint = Some(Hint::Best(count, advice));
        }
    }
}

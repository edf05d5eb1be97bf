//! A game being played: the half-typed guess, the memo pad, hints and giving up.

use crossterm::event::KeyCode::{Backspace, Char, Enter, Esc, F, Tab};

use crate::app::controls::guess_entry::GuessEntry;
use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Arrow, Binding, Step, Turn};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::solver_task::Topic;
use crate::app::{Context, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::Game;
use crate::domain::records::Change;
use crate::domain::solver::{self, Advice};
use crate::text::Lang;

const DIGITS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ready,
    Resumed,
    DailyNeedsAGuess,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Count(usize),
    Thinking(usize),
    Best(usize, Advice),
}

/// A cell of the memo pad. Row 0 says whether the digit is in; the others are places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoCell {
    pub digit: u8,
    pub row: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Guessing,
    Memo,
    GivingUp,
}

pub struct Play {
    pub game: Game,
    pub entry: GuessEntry,
    pub status: Status,
    pub hint: Option<Hint>,
    pub mode: Mode,
    pub memo_cursor: MemoCell,
    pub history: Scroll,
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(u8),
    Erase,
    Guess,
    Hint,
    Scroll(Step),
    OpenMemo,
    MoveInMemo(Arrow),
    Mark(MemoCell),
    /// That digit, in the row of the cursor.
    MarkDigit(u8),
    AskToGiveUp,
    GiveUp,
    BackToGuessing,
    Back,
}

impl Contract for Play {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        match self.mode {
            Mode::GivingUp => keys::confirming(Action::GiveUp, Action::BackToGuessing),
            Mode::Memo => vec![
                Binding::new(Lang::mark_cell).on_digits(Action::MarkDigit),
                keys::arrows(Lang::move_around, Action::MoveInMemo),
                Binding::new(Lang::mark_here).on(&[Char(' '), Enter], Action::Mark(self.memo_cursor)),
                Binding::new(Lang::back).on(&[Tab, Esc, Char('m')], Action::BackToGuessing),
            ],
            Mode::Guessing => {
                let mut bindings = vec![
                    Binding::new(Lang::type_digit).on_digits(Action::Type).quietly(),
                    Binding::new(Lang::erase).on(&[Backspace], Action::Erase).quietly(),
                    keys::enter(Lang::guess, Action::Guess),
                    Binding::new(Lang::memo).on(&[Tab, Char('m')], Action::OpenMemo),
                    Binding::new(Lang::hint).on(&[Char('h'), F(2)], Action::Hint),
                    Binding::new(Lang::give_up).on(&[Char('g'), F(3)], Action::AskToGiveUp),
                ];
                bindings.extend(keys::scrolling(Action::Scroll));
                bindings.push(keys::back(Action::Back));
                bindings
            }
        }
    }

    fn wants(&self) -> Wants {
        let is_thinking = matches!(self.hint, Some(Hint::Thinking(_)));
        let task = || SolverTask {
            rules: self.game.rules,
            topic: Topic::Advice(self.game.clues()),
        };
        Wants {
            solver: is_thinking.then(task),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        let is_guessing = self.mode == Mode::Guessing;
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Key(key) if is_guessing => self.entry.refuse_key(key),
            Input::Paste(text) if is_guessing => self.entry.paste(&text),
            Input::Wheel(step) => self.history.step(step, context.viewport),
            Input::Answer(SolverAnswer::Advice(advice)) => self.advise(advice),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl Play {
    pub(in crate::app) fn new(game: Game) -> Self {
        let status = if game.guesses.is_empty() {
            Status::Ready
        } else {
            Status::Resumed
        };
        Self {
            entry: GuessEntry::new(game.rules),
            game,
            status,
            hint: None,
            mode: Mode::Guessing,
            memo_cursor: MemoCell::default(),
            history: Scroll::END,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let before = self.game.clone();
        match action {
            Action::Type(digit) => {
                self.status = Status::Ready;
                self.entry.push(digit);
            }
            Action::Erase => {
                self.status = Status::Ready;
                self.entry.erase();
            }
            Action::Guess => self.guess(),
            Action::Hint => self.ask_for_hint(),
            Action::Scroll(step) => self.history.step(step, context.viewport),
            Action::OpenMemo => {
                self.mode = Mode::Memo;
                self.memo_cursor = MemoCell::default();
            }
            Action::MoveInMemo(arrow) => self.move_in_memo(arrow),
            Action::Mark(cell) => self.mark(cell),
            Action::MarkDigit(digit) => self.mark(MemoCell {
                digit,
                ..self.memo_cursor
            }),
            Action::AskToGiveUp => self.ask_to_give_up(),
            Action::GiveUp => self.game.give_up(),
            Action::BackToGuessing => self.mode = Mode::Guessing,
            Action::Back => return Some(Route::Menu),
        }
        if self.game != before {
            context.save(Change::Game(self.game.clone()));
        }
        self.game.is_over().then(|| Route::GameOver(self.game.clone()))
    }

    fn guess(&mut self) {
        if let Some(guess) = self.entry.submit() {
            self.game.play(guess);
            self.status = Status::Ready;
            self.hint = None;
            self.history = Scroll::END;
        }
    }

    fn ask_to_give_up(&mut self) {
        // With no guess there is no record, and the secret would be known for a scored second try.
        if self.game.daily_date().is_some() && self.game.guesses.is_empty() {
            self.status = Status::DailyNeedsAGuess;
            self.entry.error = None;
        } else {
            self.mode = Mode::GivingUp;
        }
    }

    fn ask_for_hint(&mut self) {
        self.status = Status::Ready;
        self.entry.error = None;
        let next = match self.hint {
            None => Hint::Count(solver::candidates(self.game.rules, &self.game.clues()).len()),
            Some(Hint::Count(count)) => Hint::Thinking(count),
            Some(Hint::Thinking(_) | Hint::Best(..)) => return,
        };
        self.hint = Some(next);
        self.game.hints = self.game.hints.saturating_add(1);
    }

    fn advise(&mut self, advice: Advice) {
        if let Some(Hint::Thinking(count)) = self.hint {
            self.hint = Some(Hint::Best(count, advice));
        }
    }

    fn move_in_memo(&mut self, arrow: Arrow) {
        let rows = 1 + self.game.rules.digits();
        let cursor = &mut self.memo_cursor;
        match arrow {
            Arrow::Left => cursor.digit = Turn::Backward.from(cursor.digit.into(), DIGITS) as u8,
            Arrow::Right => cursor.digit = Turn::Forward.from(cursor.digit.into(), DIGITS) as u8,
            Arrow::Up => cursor.row = Turn::Backward.from(cursor.row, rows),
            Arrow::Down => cursor.row = Turn::Forward.from(cursor.row, rows),
        }
    }

    fn mark(&mut self, cell: MemoCell) {
        self.memo_cursor = cell;
        match cell.row.checked_sub(1) {
            Some(place) => self.game.memo.toggle_place(cell.digit, place),
            None => self.game.memo.cycle_mark(cell.digit),
        }
    }
}

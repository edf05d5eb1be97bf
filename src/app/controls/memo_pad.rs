//! Moving about a memo and marking it.

use std::mem::replace;

use crossterm::event::KeyCode::{Char, Enter, Esc, F, Tab};

use crate::app::keys::{self, Arrow, Binding, Direction};
use crate::domain::baseball::Memo;
use crate::text::Lang;

const DIGITS: usize = 10;

/// Row 0 says whether the digit is in; the others are places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoCell {
    pub digit: u8,
    pub row: usize,
}

impl MemoCell {
    pub fn place(self) -> Option<usize> {
        self.row.checked_sub(1)
    }
}

#[derive(Clone, Copy)]
pub enum MemoAction {
    Open,
    Close,
    Move(Arrow),
    Mark(MemoCell),
    /// That digit, in the row of the cursor.
    MarkDigit(u8),
    Suppose,
    KeepSupposition,
    RubOut,
    Undo,
    Redo,
}

#[derive(Default)]
pub struct MemoPad {
    /// Set while the keys go to the memo.
    pub cursor: Option<MemoCell>,
    /// The memo before each change, the latest last.
    past: Vec<Memo>,
    undone: Vec<Memo>,
}

impl MemoPad {
    pub fn bindings(&self, memo: &Memo) -> Vec<Binding<MemoAction>> {
        let Some(cursor) = self.cursor else {
            return vec![Binding::new(Lang::memo).on(&[Tab, Char('m')], MemoAction::Open)];
        };
        let mut bindings = vec![
            Binding::new(Lang::close).on(&[Tab, Esc, Char('m')], MemoAction::Close),
            Binding::new(Lang::mark_cell).on_digits(MemoAction::MarkDigit),
        ];
        if memo.sure.is_some() {
            bindings.push(Binding::new(Lang::keep).on(&[Char('k'), F(6)], MemoAction::KeepSupposition));
            bindings.push(Binding::new(Lang::rub_out).on(&[Char('x'), F(7)], MemoAction::RubOut));
        } else {
            bindings.push(Binding::new(Lang::suppose).on(&[Char('p'), F(6)], MemoAction::Suppose));
        }
        let redo = Binding::new(Lang::redo).on(&[Char('r'), F(3)], MemoAction::Redo);
        bindings.extend([
            Binding::new(Lang::undo).on(&[Char('u'), F(8)], MemoAction::Undo),
            if self.undone.is_empty() { redo.quietly() } else { redo },
            keys::arrows(Lang::move_around, MemoAction::Move).quietly(),
            Binding::new(Lang::mark_here)
                .on(&[Char(' '), Enter], MemoAction::Mark(cursor))
                .quietly(),
        ]);
        bindings
    }

    /// Changes the memo in a way that can be undone.
    pub fn change<T>(&mut self, memo: &mut Memo, change: impl FnOnce(&mut Memo) -> T) -> T {
        let earlier = *memo;
        let outcome = change(memo);
        self.remember(earlier, memo);
        outcome
    }

    /// Lets a change that was made elsewhere be undone.
    pub fn remember(&mut self, earlier: Memo, memo: &Memo) {
        if earlier != *memo {
            self.past.push(earlier);
            self.undone.clear();
        }
    }

    pub fn act(&mut self, action: MemoAction, memo: &mut Memo, length: usize) {
        let cursor = self.cursor.unwrap_or_default();
        match action {
            MemoAction::Open => self.cursor = Some(cursor),
            MemoAction::Close => self.cursor = None,
            MemoAction::Move(arrow) => self.cursor = Some(moved(cursor, arrow, 1 + length)),
            MemoAction::Mark(cell) => {
                // A click marks without taking the keys from the guess.
                self.cursor = self.cursor.and(Some(cell));
                self.change(memo, |memo| memo.cycle(cell.digit, cell.place()));
            }
            MemoAction::Suppose => self.change(memo, Memo::suppose),
            MemoAction::KeepSupposition => self.change(memo, Memo::keep_supposition),
            MemoAction::RubOut => self.change(memo, |memo| *memo = memo.without_pencil()),
            MemoAction::Undo => self
                .undone
                .extend(self.past.pop().map(|earlier| replace(memo, earlier))),
            MemoAction::Redo => self.past.extend(self.undone.pop().map(|later| replace(memo, later))),
            MemoAction::MarkDigit(digit) => self.act(MemoAction::Mark(MemoCell { digit, ..cursor }), memo, length),
        }
    }
}

fn moved(mut cell: MemoCell, arrow: Arrow, rows: usize) -> MemoCell {
    match arrow {
        Arrow::Left => cell.digit = Direction::Backward.from(cell.digit.into(), DIGITS) as u8,
        Arrow::Right => cell.digit = Direction::Forward.from(cell.digit.into(), DIGITS) as u8,
        Arrow::Up => cell.row = Direction::Backward.from(cell.row, rows),
        Arrow::Down => cell.row = Direction::Forward.from(cell.row, rows),
    }
    cell
}

//! Moving about a memo and marking it.

use crossterm::event::KeyCode::{Char, Enter, Esc, Tab};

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
}

#[derive(Default)]
pub struct MemoPad {
    /// Set while the keys go to the memo.
    pub cursor: Option<MemoCell>,
}

impl MemoPad {
    pub fn bindings(&self) -> Vec<Binding<MemoAction>> {
        let Some(cursor) = self.cursor else {
            return vec![Binding::new(Lang::memo).on(&[Tab, Char('m')], MemoAction::Open)];
        };
        vec![
            Binding::new(Lang::close).on(&[Tab, Esc, Char('m')], MemoAction::Close),
            Binding::new(Lang::mark_cell).on_digits(MemoAction::MarkDigit),
            keys::arrows(Lang::move_around, MemoAction::Move),
            Binding::new(Lang::mark_here).on(&[Char(' '), Enter], MemoAction::Mark(cursor)),
        ]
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
                memo.cycle(cell.digit, cell.place());
            }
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

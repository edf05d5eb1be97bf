//! The player's own notes on each digit.

use super::deduction::{Fact, Facts, outright};
use super::{Clue, MAX_DIGITS};

/// A note on whether a digit is in the secret, or in one of its places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Unknown,
    Yes,
    No,
}

/// Rows of ten bits, with one bit for each digit. The rows are: in the secret, out of it, ruled out of each place, and
/// put in each place. The database stores them in this order.
pub type MemoRows = [u16; 2 + 2 * MAX_DIGITS];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memo {
    /// Every mark, whether sure or pencilled in.
    pub rows: MemoRows,
    /// While a supposition is open, the marks that are sure.
    pub sure: Option<MemoRows>,
}

/// Returns the indices of the rows that hold the yes marks and the no marks for `place`.
fn rows_of(place: Option<usize>) -> (usize, usize) {
    match place {
        None => (0, 1),
        Some(place) => (2 + MAX_DIGITS + place, 2 + place),
    }
}

impl Memo {
    /// Returns the mark for `digit` in `place`. With no place, it is the mark for whether the digit is in the secret at
    /// all.
    pub fn mark(&self, digit: u8, place: Option<usize>) -> Mark {
        let (yes, no) = rows_of(place);
        let has = |row: usize| self.rows[row] >> digit & 1 == 1;
        match (has(yes), has(no)) {
            (true, _) => Mark::Yes,
            (false, true) => Mark::No,
            (false, false) => Mark::Unknown,
        }
    }

    /// Moves a mark on from unknown to no, to yes, and back. No comes first because most marks rule something out.
    pub fn cycle(&mut self, digit: u8, place: Option<usize>) {
        let (yes, no) = rows_of(place);
        let before = self.mark(digit, place);
        self.rows[yes] &= !(1 << digit);
        self.rows[no] &= !(1 << digit);
        match before {
            Mark::Unknown => self.rows[no] |= 1 << digit,
            Mark::No => self.rows[yes] |= 1 << digit,
            Mark::Yes => {}
        }
    }

    /// From now on, marks are pencilled in.
    pub fn suppose(&mut self) {
        self.sure.get_or_insert(self.rows);
    }

    pub fn keep_supposition(&mut self) {
        self.sure = None;
    }

    /// The memo as it is once the pencil is rubbed out.
    pub fn without_pencil(self) -> Self {
        Self {
            rows: self.sure.unwrap_or(self.rows),
            sure: None,
        }
    }

    pub fn is_pencilled(&self, digit: u8, place: Option<usize>) -> bool {
        self.mark(digit, place) != self.without_pencil().mark(digit, place)
    }

    /// Changes the sure marks. Whatever is pencilled in stays on top of them.
    pub fn in_ink(&mut self, change: impl FnOnce(&mut Self)) {
        let (earlier, mut inked) = (*self, self.without_pencil());
        change(&mut inked);
        *self = Self {
            rows: inked.rows,
            sure: earlier.sure.and(Some(inked.rows)),
        };
        for place in [None].into_iter().chain((0..MAX_DIGITS).map(Some)) {
            for digit in (0..10).filter(|&digit| earlier.is_pencilled(digit, place)) {
                for row in <[usize; 2]>::from(rows_of(place)) {
                    self.rows[row] = (self.rows[row] & !(1 << digit)) | (earlier.rows[row] & (1 << digit));
                }
            }
        }
    }

    /// Marks what a clue says outright, in ink. A mark that is already there stays.
    pub fn note(&mut self, clue: Clue) {
        self.in_ink(|memo| memo.note_outright(clue));
    }

    fn note_outright(&mut self, clue: Clue) {
        for fact in outright(&[clue]).iter() {
            if self.mark(fact.digit(), fact.place()) == Mark::Unknown && self.mark(fact.digit(), None) != Mark::No {
                self.write(fact.into());
            }
        }
    }

    /// Marks the facts, over any marks that were there. A digit that is put in a place is marked as in, too.
    pub fn write(&mut self, facts: Facts) {
        for fact in (facts | facts.with_obvious().only(Fact::is_firm)).iter() {
            self.erase(fact);
            let (yes, no) = rows_of(fact.place());
            let row = if matches!(fact, Fact::In(_) | Fact::At(..)) {
                yes
            } else {
                no
            };
            self.rows[row] |= 1 << fact.digit();
        }
    }

    /// Clears the cell in which the fact would be marked.
    pub fn erase(&mut self, fact: Fact) {
        let (yes, no) = rows_of(fact.place());
        self.rows[yes] &= !(1 << fact.digit());
        self.rows[no] &= !(1 << fact.digit());
    }

    /// What the marks claim of a secret of that length.
    pub fn facts(&self, length: usize) -> Facts {
        let is_claimed = |&fact: &Fact| match fact {
            Fact::In(digit) => self.mark(digit, None) == Mark::Yes,
            Fact::Out(digit) => self.mark(digit, None) == Mark::No,
            Fact::At(digit, place) => self.mark(digit, Some(place)) == Mark::Yes,
            Fact::NotAt(digit, place) => self.mark(digit, Some(place)) == Mark::No,
        };
        Fact::all(length).filter(is_claimed).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::baseball::Rules;

    #[test]
    fn only_what_a_clue_says_outright_is_noted() {
        let mut memo = Memo::default();
        for clue in ["456:0s0b", "123:1s1b", "478:0s1b"] {
            memo.note(Clue::parse(clue, Rules::CLASSIC).unwrap());
        }
        let outright = [
            Fact::Out(4),
            Fact::Out(5),
            Fact::Out(6),
            Fact::NotAt(7, 1),
            Fact::NotAt(8, 2),
        ];
        assert_eq!(memo.facts(3), outright.into_iter().collect());
    }

    #[test]
    fn rubbing_out_a_supposition_leaves_what_a_later_clue_said() {
        let mut memo = Memo::default();
        memo.suppose();
        memo.write(Fact::In(4).into());
        memo.note(Clue::parse("456:0s0b", Rules::CLASSIC).unwrap());
        assert!(memo.is_pencilled(4, None) && memo.mark(4, None) == Mark::Yes && !memo.is_pencilled(5, None));
        assert_eq!(
            memo.without_pencil().facts(3),
            [4, 5, 6].map(Fact::Out).into_iter().collect()
        );
    }

    #[test]
    fn the_rows_of_a_saved_memo_keep_their_meaning() {
        let mut memo = Memo::default();
        memo.rows[..5].copy_from_slice(&[1 << 7, 1 << 4, 0, 0, 1 << 7]);
        memo.cycle(7, Some(0));
        memo.cycle(7, Some(0));
        let facts: Vec<Fact> = memo.facts(3).iter().collect();
        assert_eq!(facts, [Fact::At(7, 0), Fact::In(7), Fact::Out(4), Fact::NotAt(7, 2)]);
    }
}

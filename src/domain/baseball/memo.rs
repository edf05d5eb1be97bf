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

/// The marks, as rows of ten bits with one bit for each digit. The rows are: in the secret, out of it, ruled out of
/// each place, and put in each place. The database stores them in this order, so any new row must go last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memo(pub [u16; 2 + 2 * MAX_DIGITS]);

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
        let has = |row: usize| self.0[row] >> digit & 1 == 1;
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
        self.0[yes] &= !(1 << digit);
        self.0[no] &= !(1 << digit);
        match before {
            Mark::Unknown => self.0[no] |= 1 << digit,
            Mark::No => self.0[yes] |= 1 << digit,
            Mark::Yes => {}
        }
    }

    /// Marks what a clue says outright. A mark that is already there stays.
    pub fn note(&mut self, clue: Clue) {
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
            self.0[row] |= 1 << fact.digit();
        }
    }

    /// Clears the cell in which the fact would be marked.
    pub fn erase(&mut self, fact: Fact) {
        let (yes, no) = rows_of(fact.place());
        self.0[yes] &= !(1 << fact.digit());
        self.0[no] &= !(1 << fact.digit());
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
    fn the_rows_of_a_saved_memo_keep_their_meaning() {
        let mut memo = Memo::default();
        memo.0[..5].copy_from_slice(&[1 << 7, 1 << 4, 0, 0, 1 << 7]);
        memo.cycle(7, Some(0));
        memo.cycle(7, Some(0));
        let facts: Vec<Fact> = memo.facts(3).iter().collect();
        assert_eq!(facts, [Fact::At(7, 0), Fact::In(7), Fact::Out(4), Fact::NotAt(7, 2)]);
    }
}

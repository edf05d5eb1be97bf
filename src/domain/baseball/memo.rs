//! The player's own notes on each digit.

use super::MAX_DIGITS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DigitMark {
    Unknown,
    In,
    Out,
}

/// Rows of ten bits, a bit a digit: in, out, then ruled out of each place. The database stores these bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Memo(pub [u16; 2 + MAX_DIGITS]);

const IN: usize = 0;
const OUT: usize = 1;
const FIRST_PLACE: usize = 2;

impl Memo {
    pub fn mark(&self, digit: u8) -> DigitMark {
        match (self.has(IN, digit), self.has(OUT, digit)) {
            (true, _) => DigitMark::In,
            (_, true) => DigitMark::Out,
            _ => DigitMark::Unknown,
        }
    }

    /// Unknown, then out, then in: most marks rule a digit out.
    pub fn cycle_mark(&mut self, digit: u8) {
        let flipped: &[usize] = match self.mark(digit) {
            DigitMark::Unknown => &[OUT],
            DigitMark::Out => &[OUT, IN],
            DigitMark::In => &[IN],
        };
        flipped.iter().for_each(|&row| self.0[row] ^= 1 << digit);
    }

    pub fn is_ruled_out(&self, digit: u8, place: usize) -> bool {
        self.has(FIRST_PLACE + place, digit)
    }

    pub fn toggle_place(&mut self, digit: u8, place: usize) {
        self.0[FIRST_PLACE + place] ^= 1 << digit;
    }

    fn has(&self, row: usize, digit: u8) -> bool {
        self.0[row] >> digit & 1 == 1
    }
}

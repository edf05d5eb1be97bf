//! How one guess splits a set of candidates.
//!
//! A score is numbered `strikes * (digits + 1) + balls`, which is a sum over places of a weight for the digit there.

use crate::domain::baseball::{Clue, Code, MAX_DIGITS};

/// The most parts that a guess can leave. With five digits, 19 scores do not end the game.
pub const MAX_PARTS: usize = 19;
const SCORE_NUMBERS: usize = 32;

/// For each place, what each digit there adds to the score against one code.
#[derive(Clone, Copy)]
struct Weights([[u8; 16]; MAX_DIGITS]);

impl Weights {
    #[inline]
    fn of(code: Code, digits: usize) -> Self {
        let mut weights = [[0; 16]; MAX_DIGITS];
        for (place, &digit) in code.padded()[..digits].iter().enumerate() {
            for row in &mut weights {
                row[usize::from(digit % 16)] = 1;
            }
            weights[place][usize::from(digit % 16)] = digits as u8 + 1;
        }
        Self(weights)
    }

    #[inline]
    fn score(&self, code: &Code) -> usize {
        let mut number = 0;
        for (place, digit) in code.padded().iter().enumerate() {
            number += self.0[place][usize::from(digit % 16)];
        }
        usize::from(number) % SCORE_NUMBERS
    }
}

/// The score numbers that leave the game open.
const fn open_scores(digits: usize) -> &'static [u8] {
    match digits {
        3 => &[0, 1, 2, 3, 4, 5, 6, 8],
        4 => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15],
        _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 18, 19, 20, 24],
    }
}

/// The candidates that a guess leaves, grouped by score. The guess itself is in no part.
#[derive(Default)]
pub struct Parts {
    codes: Vec<Code>,
    scores: Vec<u8>,
    /// Where each part starts and ends in `codes`, with the largest part first.
    ranges: Vec<(u16, u16)>,
}

impl Parts {
    pub fn of(set: &[Code], guess: Code) -> Self {
        let mut parts = Self::default();
        parts.split(set, guess);
        parts
    }

    /// Replaces these parts with those of another split. It reuses the buffers, since the search splits millions of
    /// times.
    pub fn split(&mut self, set: &[Code], guess: Code) {
        let digits = guess.digits().len();
        let weights = Weights::of(guess, digits);
        let mut next = [0u16; SCORE_NUMBERS];
        self.scores.resize(set.len(), 0);
        for (index, code) in set.iter().enumerate() {
            let score = weights.score(code);
            self.scores[index] = score as u8;
            next[score] += 1;
        }
        self.ranges.clear();
        let mut end = 0;
        for &score in open_scores(digits) {
            let start = end;
            end += std::mem::replace(&mut next[usize::from(score)], start);
            if end > start {
                self.ranges.push((start, end));
            }
        }
        next[digits * (digits + 1)] = end;
        self.codes.resize(set.len(), guess);
        for (index, &code) in set.iter().enumerate() {
            let slot = &mut next[usize::from(self.scores[index]) % SCORE_NUMBERS];
            self.codes[usize::from(*slot)] = code;
            *slot += 1;
        }
        self.ranges.sort_by_key(|&(start, end)| std::cmp::Reverse(end - start));
    }

    /// Returns the parts from the largest to the smallest. The codes in each keep the order that they had in the set.
    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[Code]> + ExactSizeIterator {
        self.ranges
            .iter()
            .map(|&(start, end)| &self.codes[start.into()..end.into()])
    }
}

/// Returns the codes of the set that fit the clue.
pub fn fitting(set: &[Code], clue: Clue) -> Vec<Code> {
    let digits = clue.guess.digits().len();
    let weights = Weights::of(clue.guess, digits);
    let number = usize::from(clue.score.strikes) * (digits + 1) + usize::from(clue.score.balls);
    set.iter()
        .filter(|code| weights.score(code) == number)
        .copied()
        .collect()
}

/// Returns the best spread of a guess from the set itself, if that is at least the set's size. Such a spread settles
/// the set's total, so no other guess needs to be tried.
pub fn candidate_spread(set: &[Code]) -> Option<u32> {
    let digits = set.first()?.digits().len();
    let mut best = None;
    for &guess in set {
        let weights = Weights::of(guess, digits);
        let mut seen = 0u32;
        let mut repeats = 0;
        for code in set {
            let bit = 1 << weights.score(code);
            repeats += u32::from(seen & bit != 0);
            seen |= bit;
            if repeats > 1 {
                break;
            }
        }
        match repeats {
            0 => return Some(set.len() as u32 + 1),
            1 => best = Some(set.len() as u32),
            _ => {}
        }
    }
    best
}

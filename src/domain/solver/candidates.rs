//! The codes that fit some clues, and the clues to doubt when none does.

use crate::domain::baseball::{Clue, Code, Rules};

/// In ascending order.
pub fn candidates(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    let mut codes = rules.codes();
    codes.retain(|&code| clues.iter().all(|clue| clue.fits(code)));
    codes
}

/// The index of every clue whose removal alone would let another code fit.
pub fn suspects(rules: Rules, clues: &[Clue]) -> Vec<usize> {
    let mut suspected = vec![false; clues.len()];
    for code in rules.codes() {
        let mut broken = clues.iter().enumerate().filter(|(_, clue)| !clue.fits(code));
        if let (Some((index, _)), None) = (broken.next(), broken.next()) {
            suspected[index] = true;
        }
    }
    (0..clues.len()).filter(|&index| suspected[index]).collect()
}

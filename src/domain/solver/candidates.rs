//! The codes that fit some clues, and the clues to doubt when none does.

use std::cmp::Reverse;

use crate::domain::baseball::{Clue, Code, Rules, Score};

/// Returns the codes that fit every clue, in ascending order.
pub fn candidates(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    let mut codes = rules.codes();
    codes.retain(|&code| clues.iter().all(|clue| clue.fits(code)));
    codes
}

/// Returns the index of every clue whose removal alone would let another code fit.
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

/// Returns each score that the guess can get and how many of the codes give it, with the commonest score first.
pub fn split(codes: &[Code], guess: Code) -> Vec<(Score, usize)> {
    let mut parts: Vec<(Score, usize)> = Vec::new();
    for &code in codes {
        let score = Score::of(guess, code);
        match parts.iter_mut().find(|(of_part, _)| *of_part == score) {
            Some((_, size)) => *size += 1,
            None => parts.push((score, 1)),
        }
    }
    parts.sort_by_key(|&(score, size)| (Reverse(size), score.hits(), score.strikes));
    parts
}

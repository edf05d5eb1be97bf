//! How many clues must be held in mind at once.

use crate::domain::baseball::deduction::{Facts, Possibilities};
use crate::domain::baseball::{Clue, Code};

/// Returns the least `w` for which the answer is reached by adding, again and again, every fact that follows from some
/// `w` clues and the facts so far.
pub fn of(clues: &[Clue], answer: Code, every_code: &Possibilities) -> usize {
    let mut known = every_code.certain();
    // For each set of clues, the codes that fit it, and the index of the first clue that could still be added to it.
    let mut sets = vec![(every_code.clone(), 0)];
    for width in 1..clues.len() {
        let grown = |(fitting, next): &(Possibilities, usize)| -> Vec<_> {
            (*next..clues.len())
                .map(|index| (fitting.fitting(&clues[index..=index]), index + 1))
                .collect()
        };
        sets = sets.iter().flat_map(grown).collect();
        // Whatever fewer clues have shown, this many show too, so there is no need to start again.
        loop {
            let before = known;
            for (fitting, _) in &mut sets {
                *fitting = fitting.having(known);
                known = known | fitting.certain();
            }
            if known == Facts::of_code(answer) {
                return width;
            }
            if known == before {
                break;
            }
        }
    }
    clues.len()
}

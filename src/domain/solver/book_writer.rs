//! Writes a whole book for three or four digits in one go. Five digits take too long for that, and use `Draft`.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::book::{BookLine, Effort};
use super::parts::Parts;
use super::search::Search;
use crate::domain::baseball::Clue;

/// Smaller positions get no line, because with three or four digits they are solved at once.
const SLOW_FROM: usize = 100;
/// Two arbitrary guesses can leave very many positions, so only those of this size or more get a line.
const SLOW_AFTER_TWO_GUESSES_FROM: usize = 400;

/// Returns the text of a book, or `None` if the search is stopped. The book covers the start, what any first guess
/// leaves, the largest positions that any second guess leaves, and the large positions that best play reaches from all
/// of those.
pub fn write_book(search: &Search) -> Option<String> {
    let mut book = String::new();
    let mut seen = FxHashSet::default();
    let mut queue = VecDeque::from([(Vec::<Clue>::new(), search.rules.codes())]);
    while let Some((clues, set)) = queue.pop_front() {
        let (best, total) = search.solve(&set).ok()?;
        let mut followed = vec![(best, SLOW_FROM)];
        if clues.len() < 2 {
            let smallest = if clues.is_empty() {
                SLOW_FROM
            } else {
                SLOW_AFTER_TWO_GUESSES_FROM
            };
            let mut others = search.distinct_guesses(&set);
            others.sort_unstable();
            followed.extend(others.into_iter().map(|other| (other, smallest)));
        }
        for (guess, smallest) in followed {
            for part in Parts::of(&set, guess).iter().filter(|part| part.len() >= smallest) {
                if seen.insert(search.standard_form(part).fingerprint) {
                    queue.push_back(([&clues[..], &[Clue::of(guess, part[0])]].concat(), part.to_vec()));
                }
            }
        }
        book += &BookLine {
            size: set.len(),
            total,
            guess: best,
            effort: Effort::Proven,
            clues,
        }
        .to_string();
    }
    Some(book)
}

//! Opening books: proven answers for the positions that are too slow to solve while someone waits.
//!
//! A line is `CANDIDATES TOTAL GUESS CLUE...` and serves every relabelling of its position.

use std::collections::VecDeque;
use std::fmt::Write;

use rustc_hash::FxHashSet;

use super::candidates::candidates;
use super::search::Search;
use super::split::Parts;
use super::symmetry::Symmetries;
use crate::domain::baseball::{Clue, Code, Rules, ZeroRule};

/// Smaller positions are solved at once.
const SMALLEST: usize = 100;
/// After any two guesses, only positions from this size are slow enough to be worth a line.
const SMALLEST_AFTER_TWO: usize = 400;

pub struct Book {
    rules: Rules,
    /// The number of candidates, and the rest of the line, which is read only when a position of that size comes up.
    lines: Vec<(usize, &'static str)>,
}

impl Default for Book {
    fn default() -> Self {
        Self {
            rules: Rules::CLASSIC,
            lines: Vec::new(),
        }
    }
}

impl Book {
    pub fn shipped(rules: Rules) -> Self {
        let text = match (rules.digits(), rules.zero()) {
            (3, ZeroRule::NotFirst) => include_str!("../../../assets/books/3-not-first.txt"),
            (3, ZeroRule::Never) => include_str!("../../../assets/books/3-never.txt"),
            (3, ZeroRule::Anywhere) => include_str!("../../../assets/books/3-anywhere.txt"),
            (4, ZeroRule::NotFirst) => include_str!("../../../assets/books/4-not-first.txt"),
            (4, ZeroRule::Never) => include_str!("../../../assets/books/4-never.txt"),
            (4, ZeroRule::Anywhere) => include_str!("../../../assets/books/4-anywhere.txt"),
            _ => "",
        };
        let index = |line: &'static str| {
            line.split_once(' ')
                .and_then(|(size, rest)| Some((size.parse().ok()?, rest)))
        };
        Self {
            rules,
            lines: text.lines().filter_map(index).collect(),
        }
    }

    pub fn look_up(&self, set: &[Code], symmetries: &Symmetries) -> Option<(Code, u32)> {
        if set.len() < SMALLEST {
            return None;
        }
        let mut lines = self.lines.iter().filter(|(size, _)| *size == set.len()).peekable();
        lines.peek()?;
        let shape = symmetries.shape(set);
        lines.find_map(|(_, line)| {
            let (total, guess, clues) = self.read(line)?;
            let known = symmetries.shape(&candidates(self.rules, &clues));
            (known.fingerprint == shape.fingerprint).then(|| (shape.own_guess(known.standard_guess(guess)), total))
        })
    }

    fn read(&self, line: &str) -> Option<(u32, Code, Vec<Clue>)> {
        let mut words = line.split(' ');
        let (total, guess) = (
            words.next()?.parse().ok()?,
            Code::parse(words.next()?, self.rules).ok()?,
        );
        Some((
            total,
            guess,
            words
                .map(|word| Clue::parse(word, self.rules).ok())
                .collect::<Option<_>>()?,
        ))
    }
}

/// Solves the start, whatever any first guess leaves, the largest of what any second guess leaves, and the large
/// positions that best play reaches from all of those.
pub fn write_book(search: &Search) -> Option<String> {
    let (mut book, mut seen) = (String::new(), FxHashSet::default());
    let mut queue = VecDeque::from([(Vec::<Clue>::new(), search.rules.codes())]);
    while let Some((clues, set)) = queue.pop_front() {
        let (best, total) = search.solve(&set).ok()?;
        let written: String = clues.iter().map(|clue| format!(" {clue}")).collect();
        writeln!(book, "{} {total} {best}{written}", set.len()).ok()?;

        let others = if clues.len() < 2 {
            search.distinct_guesses(&set)
        } else {
            Vec::new()
        };
        let smallest = if clues.is_empty() { SMALLEST } else { SMALLEST_AFTER_TWO };
        for (guess, smallest) in [(best, SMALLEST)]
            .into_iter()
            .chain(others.into_iter().map(|other| (other, smallest)))
        {
            for part in Parts::of(&set, guess).iter().filter(|part| part.len() >= smallest) {
                if seen.insert(search.shape(part).fingerprint) {
                    queue.push_back(([&clues[..], &[Clue::of(guess, part[0])]].concat(), part.to_vec()));
                }
            }
        }
    }
    Some(book)
}

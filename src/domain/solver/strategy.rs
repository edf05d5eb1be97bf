//! A whole plan of guesses. There is always one: it starts greedy and is made exact from the leaves up while time lasts.

use rayon::prelude::*;

use super::search::Search;
use super::split::Parts;
use crate::domain::baseball::{Code, Score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub guess: Code,
    /// The further guesses, summed over the candidates, of a strategy that starts with it.
    pub total: u32,
    /// Whether no strategy can do better.
    pub proven: bool,
}

/// The best next guess that can be found for a non-empty set before the search is stopped.
pub fn advise(search: &Search, set: &[Code]) -> Advice {
    match search.recall(set) {
        Some((guess, total)) => Advice { guess, total, proven: true },
        None => Strategy::find(search, set).advice,
    }
}

#[derive(Debug)]
pub struct Strategy {
    pub advice: Advice,
    set: Vec<Code>,
    branches: Vec<Strategy>,
}

impl Strategy {
    pub fn find(search: &Search, set: &[Code]) -> Self {
        let mut strategy = Self::greedy(search, set);
        let mut size = 8;
        while !strategy.advice.proven && !search.control.is_stopped() {
            strategy.perfect(search, size);
            size *= 2;
        }
        strategy
    }

    /// Plays what is known to be best, or else what looks best.
    pub(super) fn greedy(search: &Search, set: &[Code]) -> Self {
        let known = search.recall(set);
        let guess = match known {
            Some((guess, _)) => guess,
            // Out of time, any candidate will do: it takes no search and still makes a real strategy.
            None if search.control.is_stopped() => set[set.len() / 2],
            None => splitting_candidate(set).unwrap_or_else(|| search.promising_guess(set)),
        };
        let parts = Parts::of(set, guess);
        let parts: Vec<&[Code]> = parts.iter().collect();
        let branches = parts.into_par_iter().map(|part| Self::greedy(search, part)).collect();
        let mut strategy = Self { advice: Advice { guess, total: 0, proven: false }, set: set.to_vec(), branches };
        strategy.add_up(known.map(|(_, total)| total));
        strategy
    }

    /// Makes every branch of up to `size` candidates optimal.
    fn perfect(&mut self, search: &Search, size: usize) {
        if self.advice.proven || search.control.is_stopped() {
            return;
        }
        if self.set.len() <= size
            && let Ok((guess, total)) = search.solve(&self.set)
            && guess != self.advice.guess
        {
            let mut rival = Self::greedy(search, &self.set);
            rival.perfect(search, size);
            if rival.advice.total == total || rival.advice.total < self.advice.total {
                *self = rival;
            }
            return;
        }
        self.branches.par_iter_mut().for_each(|branch| branch.perfect(search, size));
        self.add_up(search.recall(&self.set).map(|(_, total)| total));
    }

    fn add_up(&mut self, optimum: Option<u32>) {
        let size = self.set.len() as u32;
        self.advice.total = size + self.branches.iter().map(|branch| branch.advice.total).sum::<u32>();
        // One win at once and every other on the next guess cannot be beaten.
        self.advice.proven = self.advice.total == optimum.unwrap_or(2 * size - 1);
    }

    /// The guesses that it plays against one of its candidates, the winning one included.
    pub fn guesses_for(&self, secret: Code) -> Vec<Code> {
        let steps = std::iter::successors(Some(self), |step| {
            let score = |code| Score::of(step.advice.guess, code);
            step.branches.iter().find(|branch| score(branch.set[0]) == score(secret))
        });
        steps.map(|step| step.advice.guess).collect()
    }
}

/// The first candidate that tells all the others apart.
fn splitting_candidate(set: &[Code]) -> Option<Code> {
    let few = set.len() <= super::split::MAX_PARTS + 1;
    set.iter().copied().take_while(|_| few).find(|&guess| Parts::of(set, guess).iter().len() + 1 == set.len())
}

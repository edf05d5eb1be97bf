//! A whole plan of guesses. It starts greedy and is made exact from the leaves up, so there is a plan to give whenever
//! the search is stopped.

use std::cmp::Reverse;

use rayon::prelude::*;

use super::advice::Advice;
use super::book::SMALLEST_LINE;
use super::parts::{MAX_PARTS, Parts};
use super::search::Search;
use crate::domain::baseball::{Code, Score};

/// The best next guess that can be found for a non-empty set before the search is stopped.
pub fn advise(search: &Search, set: &[Code]) -> Advice {
    let known = search.recall(set).filter(|advice| advice.proven || search.trusts_book);
    known.unwrap_or_else(|| Strategy::find(search, set).advice)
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
        while !strategy.advice.proven && !search.control.is_stopped() && size < 2 * set.len().max(8) {
            strategy.optimise(search, size);
            size *= 2;
        }
        strategy
    }

    /// Returns a strategy that plays the best guess where one is known, and the most promising guess elsewhere.
    pub(super) fn greedy(search: &Search, set: &[Code]) -> Self {
        if set.len() < SMALLEST_LINE {
            // The book has no lines this small, and its totals assume that they are played perfectly.
            let _ = search.solve(set);
        }
        let known = search.recall(set);
        let guess = known.map_or_else(|| quick_guess(search, set), |advice| advice.guess);
        let mut strategy = Self::starting_with(search, set, guess);
        strategy.add_up(known);
        strategy
    }

    fn starting_with(search: &Search, set: &[Code], guess: Code) -> Self {
        let parts = Parts::of(set, guess);
        let parts: Vec<&[Code]> = parts.iter().collect();
        let branches = parts.into_par_iter().map(|part| Self::greedy(search, part)).collect();
        Self {
            advice: Advice {
                guess,
                total: 0,
                proven: false,
            },
            set: set.to_vec(),
            branches,
        }
    }

    /// Makes every branch of up to `size` candidates optimal.
    fn optimise(&mut self, search: &Search, size: usize) {
        if self.advice.proven || search.control.is_stopped() {
            return;
        }
        let is_trusted = search.trusts_book && search.recall(&self.set).is_some_and(|known| !known.proven);
        let solved = (self.set.len() <= size && !is_trusted).then(|| search.solve(&self.set));
        let best = solved.and_then(|solved| solved.map_or_else(|stopped| stopped.leader, |(guess, _)| Some(guess)));
        match best.filter(|&guess| guess != self.advice.guess) {
            Some(guess) => {
                let mut rival = Self::starting_with(search, &self.set, guess);
                rival.optimise_branches(search, size);
                if rival.advice.total <= self.advice.total {
                    *self = rival;
                }
            }
            None => self.optimise_branches(search, size),
        }
    }

    fn optimise_branches(&mut self, search: &Search, size: usize) {
        self.branches
            .par_iter_mut()
            .for_each(|branch| branch.optimise(search, size));
        self.add_up(search.recall(&self.set));
    }

    fn add_up(&mut self, known: Option<Advice>) {
        let optimum = known.filter(|known| known.proven).map(|known| known.total);
        let size = self.set.len() as u32;
        self.advice.total = size + self.branches.iter().map(|branch| branch.advice.total).sum::<u32>();
        // Where no optimum is known, the only proof is a total of 2n - 1, which nothing can beat: one secret is found
        // by the first guess and every other by the second.
        self.advice.proven = self.advice.total == optimum.unwrap_or(2 * size - 1);
    }

    /// Returns the guesses that the strategy plays when `secret` is the secret, including the winning one.
    pub fn guesses_for(&self, secret: Code) -> Vec<Code> {
        let steps = std::iter::successors(Some(self), |step| {
            let score = |code| Score::of(step.advice.guess, code);
            step.branches
                .iter()
                .find(|branch| score(branch.set[0]) == score(secret))
        });
        steps.map(|step| step.advice.guess).collect()
    }
}

/// Returns the book's guess, or the best guess in a small position, or else the most promising one. Unlike `advise`, it
/// does not use up the time allowed, so a faster machine plays the same guess.
pub fn steady_guess(search: &Search, set: &[Code]) -> Code {
    /// Even with five digits, solving this many takes a fraction of a second.
    const QUICKLY_SOLVED: usize = 100;
    if set.len() <= QUICKLY_SOLVED {
        let _ = search.solve(set);
    }
    search
        .recall(set)
        .map_or_else(|| search.promising_guess(set), |advice| advice.guess)
}

/// Returns the candidate that splits the set into the most parts. Only a sample is tried, to keep it quick.
pub fn widest_candidate(set: &[Code]) -> Code {
    let sample = set.iter().copied().step_by(set.len().div_ceil(MAX_PARTS + 1));
    let widest = sample.min_by_key(|&guess| Reverse(Parts::of(set, guess).iter().len()));
    widest.unwrap_or(set[0])
}

/// Returns a good guess without a search. Once time is up, it only compares a few candidates, so that the rest of the
/// strategy is finished quickly.
fn quick_guess(search: &Search, set: &[Code]) -> Code {
    if search.control.is_stopped() && !search.has_settled(set) {
        return widest_candidate(set);
    }
    search.promising_guess(set)
}

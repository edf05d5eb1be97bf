//! Every code that the rules allow, for settling by trial what follows from what.

use super::{Fact, Facts};
use crate::domain::baseball::{Clue, Code, Rules};

#[derive(Clone)]
pub struct Possibilities(Vec<(Code, Facts)>);

impl Possibilities {
    pub fn new(rules: Rules) -> Self {
        Self(
            rules
                .codes()
                .into_iter()
                .map(|code| (code, Facts::of_code(code)))
                .collect(),
        )
    }

    pub fn fitting(&self, clues: &[Clue]) -> Self {
        self.only(|code, _| clues.iter().all(|clue| clue.fits(code)))
    }

    pub fn having(&self, facts: Facts) -> Self {
        self.only(|_, own| own.includes(facts))
    }

    fn only(&self, is_kept: impl Fn(Code, Facts) -> bool) -> Self {
        Self(
            self.0
                .iter()
                .copied()
                .filter(|&(code, facts)| is_kept(code, facts))
                .collect(),
        )
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn codes(&self) -> Vec<Code> {
        self.0.iter().map(|&(code, _)| code).collect()
    }

    /// Returns the facts that hold for all of these codes.
    pub fn certain(&self) -> Facts {
        Facts::common_to(self.0.iter().map(|&(_, facts)| facts))
    }

    /// Whether every code here that has all of `given` has all of `shown`.
    pub fn imply(&self, given: Facts, shown: Facts) -> bool {
        self.0
            .iter()
            .all(|&(_, facts)| !facts.includes(given) || facts.includes(shown))
    }

    /// Returns a part of `given` that still implies `shown`, and from which nothing can be left out. The least
    /// informative facts are dropped first.
    pub fn needed(&self, given: Facts, shown: Facts) -> Facts {
        let exceptions = self.only(|_, facts| !facts.includes(shown));
        let without =
            |kept: Facts, fact: Fact| Some(kept - fact.into()).filter(|&fewer| exceptions.imply(fewer, shown));
        given
            .iter()
            .rev()
            .fold(given, |kept, fact| without(kept, fact).unwrap_or(kept))
    }

    /// Returns the indices of the clues that rule out a code which those before them allow.
    pub fn telling(&self, clues: &[Clue]) -> Vec<usize> {
        let mut fitting = self.clone();
        let mut tells = |index: usize| {
            let before = fitting.count();
            fitting = fitting.fitting(&clues[index..=index]);
            fitting.count() < before
        };
        (0..clues.len()).filter(|&index| tells(index)).collect()
    }

    /// Returns the indices of some of the clues that still pass the test, none of which can be left out. Earlier clues
    /// are dropped first.
    pub fn fewest_clues(&self, clues: &[Clue], is_enough: impl Fn(&Self) -> bool) -> Vec<usize> {
        let mut kept = Vec::new();
        let mut fitting_kept = self.clone();
        for index in 0..clues.len() {
            if !is_enough(&fitting_kept.fitting(&clues[index + 1..])) {
                kept.push(index);
                fitting_kept = fitting_kept.fitting(&clues[index..=index]);
            }
        }
        kept
    }
}

//! The first few puzzles, each of which turns on one technique.

use super::Level;
use super::attempt::{Attempt, Source};
use super::problem::Puzzle;
use crate::domain::baseball::deduction::Technique;
use crate::domain::seed::Seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub technique: Technique,
    pub level: Level,
    seed: &'static str,
    example: &'static str,
}

impl Lesson {
    /// Each seed gives a short puzzle that needs its technique, and none that is taught later. A test checks that. The
    /// first lesson also says what a Nothing means, and the third that a place can have one digit left.
    pub const ALL: [Self; 7] = [
        Self::of(Technique::Strikes, 1, ["lesson24", "lesson81"]),
        Self::of(Technique::Hits, 1, ["lesson1543", "lesson2300"]),
        Self::of(Technique::PlaceLeft, 1, ["lesson11", "lesson563"]),
        Self::of(Technique::OneFromEach, 2, ["lesson111", "lesson73"]),
        Self::of(Technique::NotBoth, 2, ["lesson515", "lesson122"]),
        Self::of(Technique::Counting, 2, ["lesson298", "lesson444"]),
        Self::of(Technique::Suppose, 2, ["lesson1006", "lesson993"]),
    ];

    const fn of(technique: Technique, level: usize, [example, seed]: [&'static str; 2]) -> Self {
        Self {
            technique,
            level: Level::ALL[level - 1],
            seed,
            example,
        }
    }

    /// The puzzle that the coach solves first.
    pub fn example(self) -> Puzzle {
        Puzzle::make(self.level, &Seed::made_of(self.example))
    }

    pub fn on(technique: Technique) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.technique == technique)
    }

    pub fn times_finished(self, attempts: &[Attempt]) -> usize {
        let is_of_this =
            |attempt: &&Attempt| matches!(attempt.deal.source, Source::Lesson(lesson, _) if lesson == self);
        attempts
            .iter()
            .filter(is_of_this)
            .filter(|attempt| attempt.is_over())
            .count()
    }

    /// The first that none of the attempts has finished.
    pub fn next(attempts: &[Attempt]) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|lesson| lesson.times_finished(attempts) == 0)
    }

    /// From 1.
    pub fn number(self) -> usize {
        1 + Self::ALL
            .iter()
            .take_while(|lesson| lesson.technique != self.technique)
            .count()
    }

    pub fn seed(self) -> Seed {
        Seed::made_of(self.seed)
    }
}

//! A puzzle's clues and answer, and how they are made.

use super::Level;
use crate::domain::baseball::deduction::{Facts, Possibilities, Step, explain_from, width};
use crate::domain::baseball::{Clue, Code, Game, Rules};
use crate::domain::seed::{Chance, Seed};

/// More clues than this would not fit the smallest screen.
const MOST_CLUES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub answer: Code,
}

impl Puzzle {
    /// A shared seed must give the same puzzle in every release, so nothing here may change, or depend on the coach.
    pub fn make(level: Level, seed: &Seed) -> Self {
        let rules = level.rules();
        let (codes, every_code) = (rules.codes(), Possibilities::new(rules));
        let mut chance = Chance::named(&["puzzle", &level.to_string(), seed.as_str()]);
        loop {
            let answer = codes[chance.below(codes.len())];
            let (mut clues, mut fitting) = (Vec::new(), every_code.clone());
            while fitting.count() > 1 {
                let clue = Clue::of(codes[chance.below(codes.len())], answer);
                if !clue.is_win() {
                    fitting = fitting.fitting(&[clue]);
                    clues.push(clue);
                }
            }
            let puzzle = Self::without_spare_clues(rules, &every_code, &clues, answer);
            if puzzle.clues.len() <= MOST_CLUES && width::of(&puzzle.clues, answer, &every_code) == level.width() {
                return puzzle;
            }
        }
    }

    /// Returns the position at which the game's number could first have been known, if another was guessed then.
    pub fn missed_in(game: &Game) -> Option<Self> {
        let (clues, every_code) = (game.clues(), Possibilities::new(game.rules));
        let known_after = every_code.telling(&clues).last()? + 1;
        let was_missed = game.is_over() && !clues.get(known_after)?.is_win();
        let clues = &clues[..known_after];
        (was_missed && every_code.fitting(clues).count() == 1)
            .then(|| Self::without_spare_clues(game.rules, &every_code, clues, game.secret))
    }

    fn without_spare_clues(rules: Rules, every_code: &Possibilities, clues: &[Clue], answer: Code) -> Self {
        let needed = every_code.fewest_clues(clues, |fitting| fitting.count() == 1);
        Self {
            rules,
            clues: needed.into_iter().map(|index| clues[index]).collect(),
            answer,
        }
    }

    /// The easiest way to the answer, which is the one that hints follow.
    pub fn solution(&self) -> Vec<Step> {
        explain_from(self.rules, &self.clues, Facts::default(), Facts::ALL)
    }

    pub fn width(&self) -> usize {
        width::of(&self.clues, self.answer, &Possibilities::new(self.rules))
    }

    /// Returns the index of the first clue that the code does not fit.
    pub fn broken_by(&self, code: Code) -> Option<usize> {
        self.clues.iter().position(|clue| !clue.fits(code))
    }
}

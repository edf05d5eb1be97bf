//! The computer's guesses. Each follows from the seed and the scores so far, so a resumed duel plays on alike.

use rayon::prelude::*;

use super::{Duel, Side};
use crate::domain::baseball::{Clue, Code, Rules, Score};
use crate::domain::seed::{Chance, Seed};
use crate::domain::solver::{self, Relabelling, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Rookie,
    Regular,
    Ace,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ComputerTurn {
    pub level: Level,
    pub seed: Seed,
    pub duel: Duel,
}

impl ComputerTurn {
    pub fn guess(&self, search: &Search) -> Code {
        let rules = self.duel.rules();
        let clues = self.duel.clues(Side::Rival);
        match Habits::of(self.level, rules) {
            Some(habits) => {
                let fitting = solver::candidates(rules, clues);
                habits.guess(self.seed.as_str(), clues, &rules.codes(), &fitting)
            }
            None => self.best_guess(search),
        }
    }

    /// The solver always opens alike, so it plays a relabelled game: no secret is then reliably slow to find.
    fn best_guess(&self, search: &Search) -> Code {
        let rules = self.duel.rules();
        let disguise = Relabelling::random(rules, &mut Chance::named(&["ace", self.seed.as_str()]));
        let disguised = |clue: &Clue| Clue {
            guess: disguise.apply(clue.guess),
            score: clue.score,
        };
        let clues: Vec<Clue> = self.duel.clues(Side::Rival).iter().map(disguised).collect();
        let fitting = solver::candidates(rules, &clues);
        // A probe cannot win, and there may be no later turn to profit from it.
        let is_last_chance = solver::candidates(rules, self.duel.clues(Side::Player)).len() == 1;
        let guess = if is_last_chance {
            solver::widest_candidate(&fitting)
        } else {
            solver::steady_guess(search, &fitting)
        };
        disguise.inverse().apply(guess)
    }
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Rookie, Self::Regular, Self::Ace];

    /// Its guesses, averaged over every secret.
    pub fn average(self, rules: Rules, search: &Search) -> f64 {
        let Some(habits) = Habits::of(self, rules) else {
            return solver::par(search).guesses;
        };
        let legal = rules.codes();
        habits.total(&[], &legal, &legal) as f64 / legal.len() as f64
    }
}

/// How a person falls short.
struct Habits {
    /// How many of the latest clues are kept in mind.
    memory: usize,
    /// Out of 100, how often one of those is recalled without which hits were strikes.
    slips: usize,
    /// After so many guesses it reads every clue with care, so that no game drags.
    patience: usize,
}

impl Habits {
    fn of(level: Level, rules: Rules) -> Option<Self> {
        let digits = rules.digits();
        match level {
            Level::Rookie => Some(Self {
                memory: digits - 1,
                slips: 15,
                patience: digits + 7,
            }),
            Level::Regular => Some(Self {
                memory: digits,
                slips: 0,
                patience: digits + 4,
            }),
            Level::Ace => None,
        }
    }

    fn guess(&self, seed: &str, clues: &[Clue], legal: &[Code], fitting: &[Code]) -> Code {
        let story: String = clues.iter().map(Clue::to_string).collect();
        let mut chance = Chance::named(&["computer", seed, &story]);
        if clues.len() >= self.patience {
            return fitting[chance.below(fitting.len())];
        }
        let remembered = &clues[clues.len().saturating_sub(self.memory)..];
        let is_hazy: Vec<bool> = remembered.iter().map(|_| chance.below(100) < self.slips).collect();
        let seems_to_fit = |code: Code| {
            remembered.iter().zip(&is_hazy).all(|(clue, &is_hazy)| {
                let score = Score::of(clue.guess, code);
                score == clue.score || (is_hazy && score.hits() == clue.score.hits())
            })
        };
        // This ends, since the secret itself will do.
        loop {
            let code = legal[chance.below(legal.len())];
            if seems_to_fit(code) && clues.iter().all(|clue| clue.guess != code) {
                return code;
            }
        }
    }

    /// The further guesses, summed over the secrets that fit.
    fn total(&self, clues: &[Clue], legal: &[Code], fitting: &[Code]) -> usize {
        let guess = self.guess("average", clues, legal, fitting);
        let after = |(score, _): (Score, usize)| {
            let clue = Clue { guess, score };
            if clue.is_win() {
                return 0;
            }
            let left: Vec<Code> = fitting.iter().copied().filter(|&code| clue.fits(code)).collect();
            self.total(&[clues, &[clue]].concat(), legal, &left)
        };
        fitting.len() + solver::split(fitting, guess).into_par_iter().map(after).sum::<usize>()
    }
}

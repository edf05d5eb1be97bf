//! The computer's guesses. Each depends only on the seed and the turns so far, so a resumed duel continues as it would
//! have without the break.

use strum::{EnumString, IntoStaticStr};

use super::{Duel, Side};
use crate::domain::baseball::{Clue, Code, Rules, Score, ZeroRule};
use crate::domain::seed::{Chance, Seed};
use crate::domain::solver::{self, Relabelling, Search};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Level {
    #[strum(serialize = "rookie")]
    Rookie,
    #[strum(serialize = "regular")]
    Regular,
    #[strum(serialize = "ace")]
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

    /// Returns the Ace's guess. The solver always plays the same guesses, so a player could learn which secrets take it
    /// longest. The Ace prevents that by relabelling the digits and places anew in each duel.
    fn best_guess(&self, search: &Search) -> Code {
        let rules = self.duel.rules();
        let disguise = Relabelling::random(rules, &mut Chance::named(&["ace", self.seed.as_str()]));
        let disguised = |clue: &Clue| Clue {
            guess: disguise.apply(clue.guess),
            score: clue.score,
        };
        let clues: Vec<Clue> = self.duel.clues(Side::Rival).iter().map(disguised).collect();
        let fitting = solver::candidates(rules, &clues);
        // When the player is sure to win next turn, the Ace must guess a code that could be the secret, because a guess
        // that only gathers information would come too late.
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

    /// Returns how many guesses the level needs to find a secret, averaged over every secret.
    pub fn average_guesses(self, rules: Rules) -> f64 {
        f64::from(self.total_guesses(rules)) / rules.codes().len() as f64
    }

    /// Returns the level's guesses, summed over every secret. These are constants because playing out every five-digit
    /// game takes far too long for a form that is opening. The tests play them out and compare.
    ///
    /// The Rookie and the Regular play by chance and use no search, so no time limit affects them. Their totals are
    /// exact for the seed `average`, and another seed gives a slightly different one.
    ///
    /// The Ace's total is the book's under every seed. It assumes that the Ace is never hurried: neither by a player who
    /// is about to win, nor by the time limit while it solves one of the small positions that the book leaves out.
    pub(super) fn total_guesses(self, rules: Rules) -> u32 {
        let [rookie, regular, ace] = match (rules.digits(), rules.zero()) {
            (3, ZeroRule::NotFirst) => [5319, 3780, 3151],
            (3, ZeroRule::Never) => [3772, 2714, 2337],
            (3, ZeroRule::Anywhere) => [5925, 4274, 3575],
            (4, ZeroRule::NotFirst) => [33952, 25906, 23283],
            (4, ZeroRule::Never) => [20919, 16087, 14914],
            (4, ZeroRule::Anywhere) => [38755, 29177, 26274],
            (_, ZeroRule::NotFirst) => [194121, 162272, 152532],
            (_, ZeroRule::Never) => [102103, 86572, 81847],
            (_, ZeroRule::Anywhere) => [219534, 182845, 171705],
        };
        match self {
            Self::Rookie => rookie,
            Self::Regular => regular,
            Self::Ace => ace,
        }
    }
}

/// The human mistakes that make the Rookie and the Regular weaker than the Ace.
struct Habits {
    /// How many of the latest clues are kept in mind.
    memory: usize,
    /// The chance that a remembered clue is hazy, so that only its count of hits is used and not its strikes.
    hazy_percent: usize,
    /// After this many guesses it uses every clue correctly, so that no game drags on.
    patience: usize,
}

impl Habits {
    fn of(level: Level, rules: Rules) -> Option<Self> {
        let digits = rules.digits();
        match level {
            Level::Rookie => Some(Self {
                memory: digits - 1,
                hazy_percent: 15,
                patience: digits + 7,
            }),
            Level::Regular => Some(Self {
                memory: digits,
                hazy_percent: 0,
                patience: digits + 4,
            }),
            Level::Ace => None,
        }
    }

    fn guess(&self, seed: &str, clues: &[Clue], legal: &[Code], fitting: &[Code]) -> Code {
        let history: String = clues.iter().map(Clue::to_string).collect();
        let mut chance = Chance::named(&["computer", seed, &history]);
        if clues.len() >= self.patience {
            return fitting[chance.below(fitting.len())];
        }
        let remembered = &clues[clues.len().saturating_sub(self.memory)..];
        let is_hazy: Vec<bool> = remembered
            .iter()
            .map(|_| chance.below(100) < self.hazy_percent)
            .collect();
        let seems_to_fit = |code: Code| {
            remembered.iter().zip(&is_hazy).all(|(clue, &is_hazy)| {
                let score = Score::of(clue.guess, code);
                score == clue.score || (is_hazy && score.hits() == clue.score.hits())
            })
        };
        // The loop ends, because the secret fits every clue and has not been guessed yet.
        loop {
            let code = legal[chance.below(legal.len())];
            if seems_to_fit(code) && clues.iter().all(|clue| clue.guess != code) {
                return code;
            }
        }
    }
}

#[cfg(test)]
impl Level {
    /// Works out what `average_guesses` reads from its table.
    pub(super) fn average_by_play(self, rules: Rules, search: &Search) -> f64 {
        let Some(habits) = Habits::of(self, rules) else {
            return solver::par(search).guesses;
        };
        let legal = rules.codes();
        habits.total(&[], &legal, &legal) as f64 / legal.len() as f64
    }
}

#[cfg(test)]
impl Habits {
    /// Returns the guesses that are still needed after `clues`, summed over the secrets that fit them.
    fn total(&self, clues: &[Clue], legal: &[Code], fitting: &[Code]) -> usize {
        use rayon::prelude::*;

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

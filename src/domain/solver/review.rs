//! Where a game gained and lost guesses: attempts = par + cost - luck.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::advice::Advice;
use super::parts::Parts;
use super::search::Search;
use super::strategy::Strategy;
use super::table::Fingerprint;
use crate::domain::baseball::{Clue, Code};

/// Differences below this are rounding, since real ones are whole guesses over at most 30,240 codes.
const ROUNDING_ERROR: f64 = 1e-9;
/// The verdict does not single out a turn that cost less than this.
const WORTH_MENTIONING: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    /// The best average from the start.
    pub guesses: f64,
    pub proven: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub clue: Clue,
    pub before: usize,
    pub after: usize,
    pub best: Code,
    /// How much longer the game became, on average, than with the best guess.
    pub cost: f64,
    /// How much shorter the score made it than that average.
    pub luck: f64,
    pub proven: bool,
    /// The indices of the earlier clues which show that this guess could not be the secret.
    pub contradicts: Vec<usize>,
    /// A practice filled this guess in, so it is not the player's.
    pub is_given: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Given,
    Hit,
    Best,
    Good,
    Weak,
    Wasted,
}

impl Turn {
    /// The winning guess is never criticised, even where another would have been safer.
    pub fn is_judged(&self) -> bool {
        !self.is_given && !self.clue.is_win()
    }

    pub fn grade(&self) -> Grade {
        match self.cost {
            _ if self.is_given => Grade::Given,
            _ if self.clue.is_win() => Grade::Hit,
            ..ROUNDING_ERROR => Grade::Best,
            ..0.15 => Grade::Good,
            ..0.75 => Grade::Weak,
            _ => Grade::Wasted,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub par: Par,
    pub turns: Vec<Turn>,
}

/// The one thing most worth telling the player. Turns count from 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// Only `secret` fitted before turn `first`, yet `count` other guesses were played.
    Wasted {
        secret: Code,
        first: usize,
        count: usize,
    },
    Costliest {
        turn: usize,
        guess: Code,
        best: Code,
        cost: f64,
        proven: bool,
    },
    /// No turn cost much, but the game ended unsolved with this many codes left.
    Stopped {
        codes_left: usize,
    },
    /// The only costly guess was the one that won.
    GambleWon,
    /// No turn cost enough to be worth a thought.
    NearlyFlawless,
    Flawless {
        proven: bool,
    },
}

impl Review {
    pub fn cost(&self) -> f64 {
        self.turns.iter().map(|turn| turn.cost).sum()
    }

    pub fn luck(&self) -> f64 {
        self.turns.iter().map(|turn| turn.luck).sum()
    }

    pub fn is_proven(&self) -> bool {
        self.par.proven && self.turns.iter().all(|turn| turn.proven)
    }

    pub fn verdict(&self) -> Verdict {
        let numbered = || {
            self.turns
                .iter()
                .zip(1..)
                .filter(|(turn, _)| turn.is_judged() && turn.cost > ROUNDING_ERROR)
        };
        let mut wasted = numbered().filter(|(turn, _)| turn.before == 1);
        if let Some((turn, first)) = wasted.next() {
            return Verdict::Wasted {
                secret: turn.best,
                first,
                count: 1 + wasted.count(),
            };
        }
        let is_costlier = |later: &Turn, earlier: &Turn| later.cost > earlier.cost + ROUNDING_ERROR;
        let costliest = numbered().reduce(|most, next| if is_costlier(next.0, most.0) { next } else { most });
        match (costliest, self.turns.last()) {
            (Some((turn, number)), _) if turn.cost >= WORTH_MENTIONING => Verdict::Costliest {
                turn: number,
                guess: turn.clue.guess,
                best: turn.best,
                cost: turn.cost,
                proven: turn.proven,
            },
            (_, Some(last)) if !self.is_won() => Verdict::Stopped { codes_left: last.after },
            (_, Some(last)) if last.cost >= WORTH_MENTIONING => Verdict::GambleWon,
            (None, Some(last)) if last.cost > ROUNDING_ERROR => Verdict::NearlyFlawless,
            (Some(_), _) => Verdict::NearlyFlawless,
            (None, _) => Verdict::Flawless {
                proven: self.is_proven(),
            },
        }
    }

    /// Returns the index of the turn that the verdict names, or of the last turn if it names none.
    pub fn most_telling_turn(&self) -> usize {
        match self.verdict() {
            Verdict::Wasted { first: number, .. } | Verdict::Costliest { turn: number, .. } => number - 1,
            _ => self.turns.len().saturating_sub(1),
        }
    }

    /// Marks so many turns at the start as filled in by a practice.
    pub fn with_given_turns(mut self, count: usize) -> Self {
        self.turns.iter_mut().take(count).for_each(|turn| turn.is_given = true);
        self
    }

    pub fn is_won(&self) -> bool {
        self.turns.last().is_some_and(|last| last.clue.is_win())
    }
}

/// Returns the best average from the start. It comes from the book, so it does not depend on the time allowed.
#[cfg(test)]
pub fn par(search: &Search) -> Par {
    let codes = search.rules.codes();
    let advice = Appraiser::new(search).value(&codes);
    Par {
        guesses: advice.average(codes.len()),
        proven: advice.proven,
    }
}

pub fn review(search: &Search, secret: Code, guesses: &[Code]) -> Review {
    let mut positions = vec![search.rules.codes()];
    for (turn, &guess) in guesses.iter().enumerate() {
        let clue = Clue::of(guess, secret);
        positions.push(
            positions[turn]
                .iter()
                .copied()
                .filter(|&code| clue.fits(code))
                .collect(),
        );
    }
    let mut needed = vec![positions[0].clone()];
    for (set, &guess) in positions.iter().zip(guesses) {
        needed.extend(Parts::of(set, guess).iter().map(<[Code]>::to_vec));
    }
    needed.sort_by_key(Vec::len);
    needed.dedup();
    // The small positions are where a game is won or lost, and the quickest to prove, so they come first. Then every
    // other gets an estimate, however soon the search is stopped.
    let (small, large) = needed.split_at(needed.partition_point(|set| set.len() < SOLVED_TOGETHER));
    small.par_iter().with_max_len(1).for_each(|set| _ = search.solve(set));
    let mut appraiser = Appraiser::new(search);
    large.iter().for_each(|set| _ = appraiser.value(set));
    // Positions that are in the book are skipped. If writing it did not prove one, a short wait will not.
    for set in large.iter().filter(|set| search.recall(set).is_none()) {
        let _ = search.solve(set);
    }

    let (mut turns, mut next_value) = (Vec::new(), None);
    for (index, &guess) in guesses.iter().enumerate().rev() {
        let (set, left) = (&positions[index], &positions[index + 1]);
        let mut played = Advice {
            guess,
            total: set.len() as u32,
            proven: true,
        };
        let mut after = 0.0;
        for part in Parts::of(set, guess).iter() {
            // If the next turn's guess beat the estimate for its position, the better figure must be used here too, or
            // the costs and luck would not add up to the attempts.
            let value = next_value
                .filter(|_| part == left)
                .unwrap_or_else(|| appraiser.value(part));
            played = Advice {
                total: played.total + value.total,
                proven: played.proven && value.proven,
                guess,
            };
            if part == left {
                after = value.average(part.len());
            }
        }
        let found = appraiser.value(set);
        let best = if played.total <= found.total {
            Advice {
                proven: found.proven,
                ..played
            }
        } else {
            found
        };
        let average = |total: u32| f64::from(total) / set.len() as f64;
        turns.push(Turn {
            clue: Clue::of(guess, secret),
            before: set.len(),
            after: left.len(),
            best: best.guess,
            cost: average(played.total - best.total),
            luck: average(played.total) - 1.0 - after,
            proven: played.proven && best.proven,
            contradicts: (0..index)
                .filter(|&earlier| !Clue::of(guesses[earlier], secret).fits(guess))
                .collect(),
            is_given: false,
        });
        next_value = Some(best);
    }
    turns.reverse();
    let start = next_value.unwrap_or_else(|| appraiser.value(&positions[0]));
    Review {
        par: Par {
            guesses: start.average(positions[0].len()),
            proven: start.proven,
        },
        turns,
    }
}

/// Sets below this size are solved side by side; larger ones use every core by themselves.
const SOLVED_TOGETHER: usize = 60;

/// Values positions by what is proven, or else by greedy play, which look-alike positions share.
struct Appraiser<'a> {
    search: &'a Search<'a>,
    /// The key is a position's standard form, and the guess is in that form's labels.
    estimates: FxHashMap<Fingerprint, Advice>,
}

impl<'a> Appraiser<'a> {
    fn new(search: &'a Search<'a>) -> Self {
        Self {
            search,
            estimates: FxHashMap::default(),
        }
    }

    fn value(&mut self, set: &[Code]) -> Advice {
        if let Some(known) = self.search.recall(set) {
            return known;
        }
        let form = self.search.standard_form(set);
        if let Some(&estimate) = self.estimates.get(&form.fingerprint) {
            return Advice {
                guess: form.own_guess(estimate.guess),
                ..estimate
            };
        }
        let estimate = Strategy::greedy(self.search, set).advice;
        self.estimates.insert(
            form.fingerprint,
            Advice {
                guess: form.standard_guess(estimate.guess),
                ..estimate
            },
        );
        estimate
    }
}

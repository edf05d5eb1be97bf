//! The exact search: branch and bound over guesses, on every core.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use fearless_simd::Level;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::book::Book;
use super::bounds::{Survey, floor};
use super::contest::Contest;
use super::pool::{Block, Pool, Pools};
use super::split::{MAX_PARTS, Parts, SPREAD_LIMIT, best_spread};
use super::symmetry::{Shape, Symmetries};
use super::table::{Fingerprint, Knowledge, Table};
use crate::domain::baseball::{Code, Rules};

/// Above any total, with room to add to it.
pub const UNBOUNDED: u32 = 1 << 24;
/// Below these sizes, the work would cost more than it saves.
const SYMMETRY_FROM: usize = 10;
const PARALLEL_FROM: usize = 30;
const GRADUAL_FROM: usize = 60;
const GREEDY_SYMMETRY_FROM: usize = 1000;

/// The caller's handle on a search, which reads no clock of its own.
#[derive(Debug, Default)]
pub struct Control {
    stop: AtomicBool,
    positions: AtomicU64,
}

impl Control {
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    /// How many positions have been searched so far.
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }
}

/// The search was stopped before it had a proof.
#[derive(Debug, Default)]
pub struct Stopped {
    /// The best of the guesses that it had finished with.
    pub leader: Option<Code>,
}

pub struct Search<'a> {
    pub(super) rules: Rules,
    pub(super) control: &'a Control,
    pub(super) book: Book,
    level: Level,
    pools: Pools,
    symmetries: Symmetries,
    table: Table,
}

impl<'a> Search<'a> {
    pub fn new(rules: Rules, control: &'a Control) -> Self {
        Self {
            book: Book::shipped(rules),
            ..Self::from_scratch(rules, control)
        }
    }

    pub fn from_scratch(rules: Rules, control: &'a Control) -> Self {
        let (pools, symmetries) = (Pools::new(rules), Symmetries::new(rules));
        Self {
            rules,
            control,
            book: Book::default(),
            level: Level::new(),
            pools,
            symmetries,
            table: Table::new(),
        }
    }

    pub(super) fn shape(&self, set: &[Code]) -> Shape {
        self.symmetries.shape(set)
    }

    /// The best guess and its total, if the book or an earlier search has them.
    pub(super) fn recall(&self, set: &[Code]) -> Option<(Code, u32)> {
        if set.len() <= 2 {
            return Some((set[0], 2 * set.len() as u32 - 1));
        }
        self.book.look_up(set, &self.symmetries).or_else(|| {
            let known = self.table.get(Fingerprint::of(set.iter().copied()))?;
            Some((known.guess?, known.bound))
        })
    }

    /// The best guess and its total. Of equally good guesses it is always the same one.
    pub(super) fn solve(&self, set: &[Code]) -> Result<(Code, u32), Stopped> {
        if let Some(known) = self.recall(set) {
            return Ok(known);
        }
        if self.control.is_stopped() {
            return Err(Stopped::default());
        }
        let known = self.branch(set, self.estimate(set).bound, UNBOUNDED)?;
        known
            .guess
            .map(|guess| (guess, known.bound))
            .ok_or_else(Stopped::default)
    }

    /// Whether the search has already settled this set's total.
    pub(super) fn has_settled(&self, set: &[Code]) -> bool {
        self.table
            .get(Fingerprint::of(set.iter().copied()))
            .is_some_and(|known| known.exact)
    }

    /// The guess that the search would try first.
    pub(super) fn promising_guess(&self, set: &[Code]) -> Code {
        let first = |pool: &Pool| Survey::of(self.level, pool, set).choices(UNBOUNDED).into_iter().min();
        let pool = self.pools.for_set(set);
        let shape = (set.len() >= GREEDY_SYMMETRY_FROM).then(|| self.shape(set));
        let thinned = shape.filter(Shape::is_symmetric).map(|shape| thin(pool, &shape));
        first(thinned.as_ref().unwrap_or(pool)).map_or(set[0], |choice| choice.guess)
    }

    /// One guess of each kind that symmetry tells apart.
    pub(super) fn distinct_guesses(&self, set: &[Code]) -> Vec<Code> {
        thin(self.pools.for_set(set), &self.shape(set)).guesses().to_vec()
    }

    /// What can be said of a set without trying guesses one by one.
    fn estimate(&self, set: &[Code]) -> Knowledge {
        let (size, digits) = (set.len() as u32, self.rules.digits());
        if size <= 2 {
            return Knowledge::exactly(2 * size - 1, None);
        }
        // A part of k candidates totals at least 2k - 1, so a guess totals at least 3 * size - its spread.
        if set.len() <= MAX_PARTS.min(3 * digits) {
            let spread = u32::from(best_spread(self.level, &[Block::of(set)], set, digits, u8::MAX));
            // Parts of one and two meet that bound, and no guess from outside the set spreads more than `size`.
            if spread >= size {
                return Knowledge::exactly(3 * size - spread, None);
            }
        }
        let key = Fingerprint::of(set.iter().copied());
        if let Some(known) = self.table.get(key) {
            return known;
        }
        let pool = self.pools.for_set(set);
        let known = if set.len() <= SPREAD_LIMIT {
            // Past the check above only a larger set can still have a guess that spreads beyond its size.
            let enough = if set.len() <= 3 * digits { size } else { size + 1 };
            let spread = u32::from(best_spread(self.level, pool.blocks(), set, digits, enough as u8));
            Knowledge {
                bound: 3 * size - spread,
                exact: spread >= size,
                guess: None,
            }
        } else {
            Knowledge::at_least(Survey::of(self.level, pool, set).least)
        };
        self.table.learn(key, known);
        known
    }

    /// The least total of a set if that is below `cutoff`, or else a bound of `cutoff` or more.
    fn total(&self, set: &[Code], cutoff: u32) -> Result<Knowledge, Stopped> {
        let known = self.estimate(set);
        if known.exact || known.bound >= cutoff {
            Ok(known)
        } else {
            self.branch(set, known.bound, cutoff)
        }
    }

    /// Tries the guesses on a set that is known to total `at_least`.
    fn branch(&self, set: &[Code], mut at_least: u32, cutoff: u32) -> Result<Knowledge, Stopped> {
        self.control.positions.fetch_add(1, Relaxed);
        let key = Fingerprint::of(set.iter().copied());
        let shape = (set.len() >= SYMMETRY_FROM).then(|| self.shape(set));
        let family = shape.as_ref().map(|shape| shape.fingerprint.of_family());
        if let Some(known) = family.and_then(|family| self.table.get(family)) {
            at_least = at_least.max(known.bound);
            if at_least >= cutoff {
                return Ok(Knowledge::at_least(at_least));
            }
        }

        let pool = self.pools.for_set(set);
        let thinned = shape.filter(Shape::is_symmetric).map(|shape| thin(pool, &shape));
        let survey = Survey::of(self.level, thinned.as_ref().unwrap_or(pool), set);
        let mut choices = survey.choices(cutoff);
        choices.sort_unstable();
        let contest = Contest::new(&choices, at_least, cutoff);
        let (width, least) = (survey.width, survey.least);
        drop(survey);
        let work = |limit| {
            let outcome = contest.run(limit, |parts, guess, cutoff| {
                self.total_with(set, guess, width, cutoff, parts)
            });
            outcome.map_err(|_| Stopped {
                leader: contest.winner().and_then(|known| known.guess),
            })
        };
        // The first choice runs alone, since its total is the cutoff for all the rest.
        work(1)?;
        if set.len() >= PARALLEL_FROM && choices.len() > 2 {
            (0..rayon::current_num_threads())
                .into_par_iter()
                .try_for_each(|_| work(usize::MAX))?;
        } else {
            work(usize::MAX)?;
        }

        let known = contest.winner().unwrap_or(Knowledge::at_least(cutoff.max(least)));
        self.table.learn(key, known);
        family.inspect(|&family| self.table.learn(family, Knowledge::at_least(known.bound)));
        Ok(known)
    }

    /// Like `total`, with the first guess given.
    fn total_with(
        &self,
        set: &[Code],
        guess: Code,
        width: u16,
        cutoff: u32,
        parts: &mut Parts,
    ) -> Result<u32, Stopped> {
        if self.control.is_stopped() {
            return Err(Stopped::default());
        }
        parts.split(set, guess);
        let mut known = [Knowledge::at_least(0); MAX_PARTS];
        let mut sum = set.len() as u32;
        for (part, known) in parts.iter().zip(&mut known) {
            *known = Knowledge::at_least(floor(width, part.len()));
            sum += known.bound;
        }
        // Each pass asks more of every part. A little from each is far cheaper than a lot from one, and most guesses
        // reach the cutoff before any part is solved.
        for pass in 0.. {
            let mut open = 0;
            for (part, known) in parts.iter().zip(&mut known).filter(|(_, known)| !known.exact) {
                if sum >= cutoff {
                    return Ok(sum);
                }
                let slack = cutoff - sum;
                let demand = match pass {
                    0 => 0,
                    _ if set.len() < GRADUAL_FROM || slack > UNBOUNDED / 2 => known.bound + slack,
                    _ => known.bound + slack.min(pass * (1 + part.len() as u32 / 20)),
                };
                let learned = self.total(part, demand)?;
                if learned.bound >= known.bound {
                    sum += learned.bound - known.bound;
                    *known = learned;
                }
                open += usize::from(!known.exact);
            }
            if open == 0 {
                break;
            }
        }
        Ok(sum)
    }
}

fn thin(pool: &Pool, shape: &Shape) -> Pool {
    let mut seen = FxHashSet::default();
    Pool::new(
        pool.guesses()
            .iter()
            .copied()
            .filter(|&guess| seen.insert(shape.standard_guess(guess)))
            .collect(),
    )
}

//! The exact search: branch and bound over guesses, on every core.

use fearless_simd::Level as SimdLevel;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::advice::Advice;
use super::book::Book;
use super::bounds::{Survey, floor};
use super::contest::Contest;
use super::control::{Control, Stopped};
use super::parts::{MAX_PARTS, Parts, candidate_spread};
use super::pool::Pools;
use super::spread::{self, Measure};
use super::symmetry::{StandardForm, Symmetries};
use super::table::{Fingerprint, Knowledge, KnowledgeTable};
use crate::domain::baseball::{Code, Rules};

/// A cutoff that is above any real total, yet small enough that adding to it cannot overflow.
pub const UNBOUNDED: u32 = 1 << 24;
/// Up to this size, a guess from the set itself often settles it.
const CANDIDATES_FIRST_UP_TO: usize = 6;
/// Up to this size, the spread is nearly as good a bound as the floors, and far cheaper.
const SPREAD_UP_TO: usize = 64;
/// Smaller sets are not brought to standard form, because that would cost more than it saves.
const SYMMETRY_FROM: usize = 24;
const THREE_DIGIT_SYMMETRY_FROM: usize = 8;
/// Smaller sets are searched on one thread, because sharing them out would cost more than it saves.
const PARALLEL_FROM: usize = 30;
/// From this size, the parts' bounds are raised a little at a time. Smaller sets solve each part outright.
const GRADUAL_FROM: usize = 60;
/// Each pass asks a part's bound to rise by a step, which is one larger for every this many candidates in the part.
const CANDIDATES_A_STEP: u32 = 40;

pub struct Search<'a> {
    pub(super) rules: Rules,
    pub(super) control: &'a Control,
    pub(super) book: Book,
    /// Whether a line of the book that is only the best found is taken as it is.
    pub(super) trusts_book: bool,
    /// How many guesses are tried in each position.
    breadth: usize,
    simd_level: SimdLevel,
    pools: Pools,
    symmetries: Symmetries,
    table: KnowledgeTable,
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
            book: Book::empty(rules),
            trusts_book: true,
            breadth: usize::MAX,
            simd_level: SimdLevel::new(),
            pools,
            symmetries,
            table: KnowledgeTable::new(),
        }
    }

    /// Makes the search try to prove or beat the book's unproven lines, where it would otherwise play them as they are.
    pub fn doubting_book(self) -> Self {
        Self {
            trusts_book: false,
            ..self
        }
    }

    /// Returns a search that tries only `breadth` guesses in each position. The totals that it calls exact can be
    /// reached, but they are not proven to be the least.
    #[cfg(test)]
    pub(super) fn narrow(rules: Rules, control: &'a Control, breadth: usize) -> Self {
        Self {
            breadth,
            ..Self::from_scratch(rules, control)
        }
    }

    pub(super) fn standard_form(&self, set: &[Code]) -> StandardForm {
        self.symmetries.standard_form(set)
    }

    /// Returns what the book or an earlier search says of the set, proven or not, without searching.
    pub(super) fn recall(&self, set: &[Code]) -> Option<Advice> {
        let proven = |guess, total| Advice {
            guess,
            total,
            proven: true,
        };
        if set.len() <= 2 {
            return Some(proven(set[0], 2 * set.len() as u32 - 1));
        }
        let in_book = self.book.look_up(set, &self.symmetries);
        let in_table = || {
            let known = self.table.get(Fingerprint::of(set.iter().copied()))?;
            Some(proven(known.guess?, known.bound))
        };
        in_book.filter(|advice| advice.proven).or_else(in_table).or(in_book)
    }

    /// Returns the best guess and its total. Of several equally good guesses, it always picks the same one.
    pub(super) fn solve(&self, set: &[Code]) -> Result<(Code, u32), Stopped> {
        if let Some(advice) = self.recall(set).filter(|advice| advice.proven) {
            return Ok((advice.guess, advice.total));
        }
        if self.control.is_stopped() {
            return Err(Stopped::default());
        }
        // A small set's total is usually near its lower bound. Trying a cutoff just above the bound first discards most
        // guesses before they are rated.
        if set.len() < GRADUAL_FROM
            && let Some(best) = self.solve_below(set, self.estimate(set).bound + 1 + set.len() as u32 / 8)?
        {
            return Ok(best);
        }
        self.solve_below(set, UNBOUNDED)?.ok_or_else(Stopped::default)
    }

    /// Returns the best guess and its total, or `None` if no guess totals less than `cutoff`.
    pub(super) fn solve_below(&self, set: &[Code], cutoff: u32) -> Result<Option<(Code, u32)>, Stopped> {
        let known = self.branch(set, self.estimate(set).bound, cutoff)?;
        Ok(known.guess.map(|guess| (guess, known.bound)))
    }

    /// Whether that guess totals less than `cutoff`.
    #[cfg(test)]
    pub(super) fn is_below(&self, set: &[Code], guess: Code, cutoff: u32) -> Result<bool, Stopped> {
        let width = spread::best(self.simd_level, self.pools.for_set(set), set, Measure::Width);
        Ok(self.total_with(set, guess, width.into(), cutoff, &mut Parts::default())? < cutoff)
    }

    /// Whether the search has already settled this set's total.
    pub(super) fn has_settled(&self, set: &[Code]) -> bool {
        self.table
            .get(Fingerprint::of(set.iter().copied()))
            .is_some_and(|known| known.exact)
    }

    /// The guess that the search would try first.
    pub(super) fn promising_guess(&self, set: &[Code]) -> Code {
        let survey = Survey::of(self.simd_level, self.pools.for_set(set), set, UNBOUNDED);
        survey
            .contenders
            .into_iter()
            .min()
            .map_or(set[0], |contender| contender.guess)
    }

    /// Returns one guess from each group that symmetry makes equally good, with the most promising first.
    #[cfg(test)]
    pub(super) fn distinct_guesses(&self, set: &[Code]) -> Vec<Code> {
        let mut contenders = Survey::of(self.simd_level, self.pools.for_set(set), set, UNBOUNDED).contenders;
        contenders.sort_unstable();
        let form = self.standard_form(set);
        let mut seen = FxHashSet::default();
        let guesses = contenders.into_iter().map(|contender| contender.guess);
        guesses
            .filter(|&guess| seen.insert(form.standard_guess(guess)))
            .collect()
    }

    /// Returns a lower bound on the set's total, and sometimes the exact total, without trying guesses one by one.
    fn estimate(&self, set: &[Code]) -> Knowledge {
        let size = set.len() as u32;
        if size <= 2 {
            return Knowledge::exactly(2 * size - 1, None);
        }
        if set.len() <= CANDIDATES_FIRST_UP_TO
            && let Some(spread) = candidate_spread(set)
        {
            return Knowledge::exactly(3 * size - spread, None);
        }
        let key = Fingerprint::of(set.iter().copied());
        if let Some(known) = self.table.get(key) {
            return known;
        }
        let pool = self.pools.for_set(set);
        let known = if set.len() <= SPREAD_UP_TO {
            let spread = u32::from(spread::best(self.simd_level, pool, set, Measure::Spread));
            Knowledge {
                bound: 3 * size - spread,
                exact: spread >= size,
                guess: None,
            }
        } else {
            Knowledge::at_least(Survey::of(self.simd_level, pool, set, 0).least)
        };
        self.table.learn(key, known);
        known
    }

    /// Returns the set's least total if that is below `cutoff`, and otherwise a lower bound of `cutoff` or more.
    fn total(&self, set: &[Code], cutoff: u32) -> Result<Knowledge, Stopped> {
        let known = self.estimate(set);
        if known.exact || known.bound >= cutoff {
            Ok(known)
        } else {
            self.branch(set, known.bound, cutoff)
        }
    }

    /// Does the work of `total` by trying guesses. The set's total is already known to be `at_least` or more.
    fn branch(&self, set: &[Code], mut at_least: u32, cutoff: u32) -> Result<Knowledge, Stopped> {
        self.control.count_position();
        let key = Fingerprint::of(set.iter().copied());
        let symmetry_from = if self.rules.digits() == 3 {
            THREE_DIGIT_SYMMETRY_FROM
        } else {
            SYMMETRY_FROM
        };
        let form = (set.len() >= symmetry_from).then(|| self.standard_form(set));
        let family = form.as_ref().map(|form| form.fingerprint.of_family());
        if let Some(known) = family.and_then(|family| self.table.get(family)) {
            at_least = at_least.max(known.bound);
            if at_least >= cutoff {
                return Ok(Knowledge::at_least(at_least));
            }
        }

        let survey = Survey::of(self.simd_level, self.pools.for_set(set), set, cutoff);
        let otherwise = Knowledge::at_least(cutoff.max(survey.least));
        let known = self
            .best_contender(set, survey, form, at_least, cutoff)?
            .unwrap_or(otherwise);
        self.table.learn(key, known);
        if let Some(family) = family {
            self.table.learn(family, Knowledge::at_least(known.bound));
        }
        Ok(known)
    }

    /// Returns the best contender whose total is below `cutoff`, if there is one. A tie goes to the more promising.
    fn best_contender(
        &self,
        set: &[Code],
        survey: Survey,
        form: Option<StandardForm>,
        at_least: u32,
        cutoff: u32,
    ) -> Result<Option<Knowledge>, Stopped> {
        let Survey {
            width, mut contenders, ..
        } = survey;
        let total_with = |parts: &mut Parts, guess, cutoff| self.total_with(set, guess, width, cutoff, parts);
        // The most promising contender runs alone, since its total is the cutoff for all the rest.
        let Some(&first) = contenders.iter().min() else {
            return Ok(None);
        };
        let total = total_with(&mut Parts::default(), first.guess, cutoff).map_err(|_| Stopped::default())?;
        let leader = (total < cutoff).then(|| Knowledge::exactly(total, Some(first.guess)));
        let cutoff = cutoff.min(total);
        contenders.retain(|contender| contender.bound.max(at_least) < cutoff && contender.guess != first.guess);
        contenders.sort_unstable();
        if let Some(form) = form.filter(StandardForm::is_symmetric) {
            let mut seen = FxHashSet::from_iter([form.standard_guess(first.guess)]);
            contenders
                .retain(|contender| seen.len() < self.breadth && seen.insert(form.standard_guess(contender.guess)));
        }
        contenders.truncate(self.breadth - 1);

        let contest = Contest::new(&contenders, at_least, cutoff);
        let outcome = if set.len() >= PARALLEL_FROM && contenders.len() > 1 {
            (0..rayon::current_num_threads())
                .into_par_iter()
                .try_for_each(|_| contest.run(total_with))
        } else {
            contest.run(total_with)
        };
        let leader = contest.winner().or(leader);
        match outcome {
            Ok(()) => Ok(leader),
            Err(_) => Err(Stopped {
                leader: leader.and_then(|known| known.guess),
            }),
        }
    }

    /// Returns the total of playing `guess` if that is below `cutoff`, and otherwise a lower bound of `cutoff` or more.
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
        // Each pass asks for a higher bound on every part. Raising every bound a little is far cheaper than raising one
        // a lot, and most guesses reach the cutoff before any part is solved.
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
                    _ => known.bound + slack.min(pass * (1 + part.len() as u32 / CANDIDATES_A_STEP)),
                };
                let learned = self.total(part, demand)?;
                // An exact total is taken even if it is lower, because a narrow search's bounds are not always true.
                if learned.exact || learned.bound >= known.bound {
                    sum = sum + learned.bound - known.bound;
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

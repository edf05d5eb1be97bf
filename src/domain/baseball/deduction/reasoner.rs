//! The choice of steps: each time the easiest argument that settles something, and in the end only those that lead
//! somewhere.

use std::cell::LazyCell;
use std::cmp::Reverse;

use super::chain::Proof;
use super::prover::Prover;
use super::step::technique_of;
use super::{Argument, Fact, Facts, Possibilities, Step, Technique, width};
use crate::domain::baseball::{Clue, Rules};

/// A supposition that breaks within this many links, itself included, is as easy as a direct argument.
const QUICK_SUPPOSITION: usize = 3;
/// Beyond this many links, a person loses the thread, and would rather see the cases.
const LONGEST_SUPPOSITION: usize = 8;

/// In a game, a list of so few numbers is easier to read than any supposition but a quick one that settles a digit.
const FEW_CASES: usize = 6;

/// What matters more, where a fact can be shown by one step across clues or by several of one clue each.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Taste {
    FewSteps,
    EasySteps,
}

/// An argument that could be the next step.
struct Lead {
    argument: Argument,
    clues: Vec<usize>,
    grounds: Facts,
    shows: Facts,
}

impl From<Proof> for Lead {
    fn from(proof: Proof) -> Self {
        Self {
            clues: proof.clues(),
            grounds: proof.grounds,
            shows: proof.facts(),
            argument: Argument::Direct(proof.links),
        }
    }
}

pub(super) struct Reasoner<'a> {
    prover: Prover<'a>,
    every_code: Possibilities,
    /// The codes that agree with what is known.
    open: Possibilities,
    /// The facts that hold for every code that fits all the clues.
    forced: Facts,
    /// How many clues a supposition may use. Where one code fits, it is as few as that position needs.
    width: usize,
    /// To list the cases would then be to give the answer, and no reason.
    has_one_answer: bool,
}

impl<'a> Reasoner<'a> {
    /// Reasons from the clues at `telling`. Only the part of `noted` that they force is taken as known. Returns `None`
    /// if no code fits them.
    pub fn new(rules: Rules, clues: &'a [Clue], telling: &[usize], noted: Facts) -> Option<Self> {
        let every_code = Possibilities::new(rules);
        let fitting = every_code.fitting(&clues_at(clues, telling));
        let known = every_code.certain() | (noted & fitting.certain());
        let width = match fitting.codes()[..] {
            [answer] => width::of(&clues_at(clues, telling), answer, &every_code),
            _ => telling.len(),
        };
        (fitting.count() > 0).then(|| Self {
            width,
            has_one_answer: fitting.count() == 1,
            prover: Prover::new(rules.digits(), clues, telling, known),
            open: every_code.having(known),
            forced: fitting.certain(),
            every_code,
        })
    }

    /// Returns steps that imply as much of `wanted` as the clues force.
    pub fn steps_to(mut self, wanted: Facts, taste: Taste) -> Vec<Step> {
        let goal = wanted & self.forced;
        let at_first = self.open.clone();
        let mut steps = Vec::new();
        // Every step ends with its eliminations, so only facts that were noted can leave some to be made.
        let by_elimination = self.prover.eliminations_after(Facts::default());
        if !by_elimination.links.is_empty() {
            steps.push(self.learn(self.complete(by_elimination.into())));
        }
        while !self.open.certain().includes(goal) {
            let step = self.straight_to(goal).unwrap_or_else(|| self.next_step(taste));
            steps.push(self.learn(step));
        }
        for index in (0..steps.len()).rev() {
            let step = steps.remove(index);
            let is_built_on = steps[index..]
                .iter()
                .any(|later| !(later.grounds & step.facts).is_empty());
            let shown = steps.iter().flat_map(|other| other.facts.iter()).collect();
            // What follows by elimination alone is implied already, but is still worth saying if it is wanted.
            let is_wanted = step.clues.is_empty() && !(step.facts.with_obvious() & goal).is_empty();
            if is_built_on || is_wanted || !at_first.imply(shown, goal) {
                steps.insert(index, step);
            }
        }
        steps
    }

    fn learn(&mut self, step: Step) -> Step {
        self.prover.known = self.prover.known | step.facts;
        self.open = self.open.having(step.facts);
        step
    }

    /// Where one fact is wanted, a step that shows it is better than any that would settle more.
    fn straight_to(&self, goal: Facts) -> Option<Step> {
        let fact = goal.iter().next().filter(|_| goal.len() == 1)?;
        let prover = &self.prover;
        let mut direct = [prover.readings(), prover.crossings(), prover.counts_of_two()].concat();
        direct.retain(|proof| proof.facts().with_obvious().has(fact));
        direct.sort_by_key(Proof::effort);
        let supposed = prover
            .refute(Some(fact.opposite()))
            .filter(|proof| proof.links.len() <= QUICK_SUPPOSITION + 1 && proof.clues().len() <= self.width);
        let supposition = supposed.map(|proof| self.supposition(fact, &proof));
        self.first_sound(direct.into_iter().map(Lead::from).chain(supposition))
    }

    fn next_step(&self, taste: Taste) -> Step {
        let prover = &self.prover;
        let easy_way = || prover.crossing_that_leads_on().filter(|_| taste == Taste::EasySteps);
        let direct = self
            .best_of(prover.readings())
            .or_else(|| self.best_of(Vec::from_iter(easy_way())))
            .or_else(|| self.best_of(prover.counts_of_two()));
        if let Some(step) = direct {
            return step;
        }
        let refutations = LazyCell::new(|| self.refutations());
        let supposing = |longest: usize, is_wanted: fn(Fact) -> bool| {
            let short = refutations
                .iter()
                .filter(|(fact, proof)| is_wanted(*fact) && proof.links.len() <= longest);
            self.first_sound(short.map(|(fact, proof)| self.supposition(*fact, proof)))
        };
        let may_cut_short = taste == Taste::FewSteps && self.width == prover.telling.len();
        may_cut_short
            .then(|| supposing(QUICK_SUPPOSITION, Fact::is_firm))
            .flatten()
            .or_else(|| self.best_of(prover.crossings()))
            .or_else(|| self.best_of(prover.counts_of_three()))
            .or_else(|| {
                let cases = self.few_cases()?;
                supposing(QUICK_SUPPOSITION, Fact::is_firm).or(Some(cases))
            })
            .or_else(|| supposing(LONGEST_SUPPOSITION, |_| true))
            .unwrap_or_else(|| self.complete(self.cases()))
    }

    fn few_cases(&self) -> Option<Step> {
        let lead = (!self.has_one_answer).then(|| self.cases())?;
        matches!(&lead.argument, Argument::Cases { codes, .. } if codes.len() <= FEW_CASES).then(|| self.complete(lead))
    }

    /// A Nothing comes first, and counting last. Otherwise the best proof fills the most places, or leaves the fewest
    /// codes.
    fn best_of(&self, mut proofs: Vec<Proof>) -> Option<Step> {
        proofs.sort_by_cached_key(|proof| {
            let technique = technique_of(&proof.links[0], self.prover.clues);
            let left = self.open.having(proof.facts());
            let filled = left.certain().only(|fact| matches!(fact, Fact::At(..))).len();
            let (is_nothing, is_counting) = (technique == Technique::Nothing, technique == Technique::Counting);
            (
                !is_nothing || proof.links.len() > 1,
                is_counting,
                Reverse(filled),
                left.count(),
                proof.links.len(),
            )
        });
        self.first_sound(proofs.into_iter().map(Lead::from))
    }

    /// Passes over an argument that would do without one of its clues.
    fn first_sound(&self, leads: impl Iterator<Item = Lead>) -> Option<Step> {
        leads.map(|lead| self.complete(lead)).find(|step| {
            let clues = clues_at(self.prover.clues, &step.clues);
            let is_enough = |fitting: &Possibilities| fitting.imply(step.using, step.facts);
            let needed = self.every_code.having(step.using).fewest_clues(&clues, is_enough);
            !clues.is_empty() && needed.len() == clues.len()
        })
    }

    /// Each set of as many clues as may be used at once, with the new facts that follow from it.
    fn openings(&self) -> Vec<(Vec<usize>, Facts)> {
        let known = self.open.certain();
        let opening = |chosen: Vec<usize>| {
            let shown = self.open.fitting(&clues_at(self.prover.clues, &chosen)).certain() - known;
            (chosen, shown)
        };
        choices_of(&self.prover.telling, self.width)
            .into_iter()
            .map(opening)
            .collect()
    }

    /// Returns the facts that can be shown by supposing their opposite, the easiest first.
    fn refutations(&self) -> Vec<(Fact, Proof)> {
        let mut refutations = Vec::new();
        for (clues, shown) in self.openings() {
            let refuted = |fact: Fact| Some((fact, self.prover.refute_from(&clues, fact.opposite().into())?));
            refutations.extend(shown.iter().filter_map(refuted));
        }
        // "Suppose that 6 is in" is easier to hold in mind than a denial. To cross off one place is little progress.
        let handicap = |fact| match fact {
            Fact::Out(_) => 0,
            Fact::In(_) | Fact::At(..) => 1,
            Fact::NotAt(..) => 5,
        };
        // Each halving of the codes that are left is worth a little more effort, since it saves a later supposition.
        let halvings_left = |fact: Fact| self.open.having(fact.into()).count().max(1).ilog2() as usize;
        refutations.sort_by_cached_key(|(fact, proof)| proof.effort() + handicap(*fact) + 2 * halvings_left(*fact));
        refutations
    }

    /// Digits that none of the argument's clues mention are often alike, and one argument then does for them all.
    fn supposition(&self, fact: Fact, proof: &Proof) -> Lead {
        let clues = proof.clues();
        let is_unguessed = |digit| clues.iter().all(|&clue| !self.prover.clues[clue].guess.contains(digit));
        let missing = self.forced - self.open.certain() - fact.into();
        let (mut grounds, mut shows) = (proof.grounds, Facts::from(fact));
        let mut alike = Vec::new();
        for digit in (0..10).filter(|&digit| is_unguessed(digit) && is_unguessed(fact.digit())) {
            let other = fact.about(digit);
            if missing.has(other)
                && let Some(same) = self.prover.refute_from(&clues, other.opposite().into())
                && same.argues_like(proof)
            {
                alike.push(digit);
                grounds = grounds | same.grounds;
                shows = shows | other.into();
            }
        }
        let links = proof.links.clone();
        Lead {
            argument: Argument::Suppose { links, alike },
            clues,
            grounds,
            shows,
        }
    }

    /// The last resort: the clues that show some missing fact with the fewest codes to list.
    fn cases(&self) -> Lead {
        let Prover { clues, known, .. } = &self.prover;
        let (mut used, mut fitting) = (Vec::new(), self.open.clone());
        let openings = self.openings();
        for (telling, fact) in openings
            .iter()
            .flat_map(|(chosen, shown)| shown.iter().map(move |fact| (chosen, fact)))
        {
            let needed = self
                .open
                .fewest_clues(&clues_at(clues, telling), |fitting| fitting.certain().has(fact));
            let needed: Vec<usize> = needed.into_iter().map(|index| telling[index]).collect();
            let fewer = self.open.fitting(&clues_at(clues, &needed));
            if fewer.count() < fitting.count() {
                (used, fitting) = (needed, fewer);
            }
        }
        let is_worth_saying = |fact| fitting.count() > 1 || matches!(fact, Fact::At(..));
        let shown = (fitting.certain().without_obvious() - known.with_obvious()).only(is_worth_saying);
        let codes = fitting.codes();
        Lead {
            argument: Argument::Cases { codes, shown },
            clues: used,
            grounds: *known,
            shows: shown,
        }
    }

    /// Makes a step of the lead, with what follows from it by elimination.
    fn complete(&self, lead: Lead) -> Step {
        let then = self.prover.eliminations_after(lead.shows);
        let facts = lead.shows | then.facts();
        let grounds = ((lead.grounds | then.grounds) & self.prover.known) - self.every_code.certain();
        let fitting = self.every_code.fitting(&clues_at(self.prover.clues, &lead.clues));
        Step {
            clues: lead.clues,
            argument: lead.argument,
            then: then.links,
            grounds,
            using: fitting.needed(grounds, facts),
            facts,
        }
    }
}

/// Every way to choose so many of the items, in their order.
fn choices_of(items: &[usize], count: usize) -> Vec<Vec<usize>> {
    match items {
        _ if count == 0 => vec![Vec::new()],
        [first, rest @ ..] if count <= items.len() => {
            let with_first = choices_of(rest, count - 1)
                .into_iter()
                .map(|others| [vec![*first], others].concat());
            with_first.chain(choices_of(rest, count)).collect()
        }
        _ => Vec::new(),
    }
}

pub(super) fn clues_at(clues: &[Clue], indices: &[usize]) -> Vec<Clue> {
    indices.iter().map(|&index| clues[index]).collect()
}

//! The search for the next step.

use std::collections::BTreeSet;

use super::{Argument, Elimination, Fact, Facts, Step};
use crate::domain::baseball::{Clue, Code, Rules, Score};

/// With more clues than this, those that rule no code out are dropped, because the search tries every pair of clues.
const MOST_CLUES: usize = 30;

/// A list of up to this many cases counts as easy to follow.
const HANDFUL: usize = 4;

/// The part of a clue's score that a step uses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Aspect {
    Hits,
    Strikes,
    Balls,
    Whole,
}

impl Aspect {
    fn agrees(self, ours: Score, theirs: Score) -> bool {
        match self {
            Self::Hits => ours.hits() == theirs.hits(),
            Self::Strikes => ours.strikes == theirs.strikes,
            Self::Balls => ours.balls == theirs.balls,
            Self::Whole => ours == theirs,
        }
    }
}

struct Possibility {
    code: Code,
    facts: Facts,
    /// What each guess would have scored if this code were the secret.
    scores: Vec<Score>,
}

/// A candidate for the next step: the new facts that follow from one aspect of some clues.
struct Lead {
    clues: Vec<usize>,
    aspect: Aspect,
    shows: Facts,
}

pub struct Reasoner {
    length: usize,
    /// The clues that were kept, each with its index among those that were given.
    clues: Vec<(usize, Clue)>,
    every_code: Vec<Possibility>,
    /// The indices in `every_code` of the codes that agree with the facts stated so far.
    open: Vec<usize>,
    by_the_rules: Facts,
    stated: Facts,
    /// The facts that hold for every code that fits all the clues. The chain ends when it implies them all.
    forced: Facts,
}

impl Reasoner {
    /// Returns `None` if no code fits the clues.
    pub fn new(rules: Rules, given: &[Clue]) -> Option<Self> {
        let codes = rules.codes();
        let mut fitting = codes.clone();
        let mut clues = Vec::new();
        for (index, &clue) in given.iter().enumerate() {
            let before = fitting.len();
            fitting.retain(|&code| clue.fits(code));
            if fitting.len() < before || given.len() <= MOST_CLUES {
                clues.push((index, clue));
            }
        }
        fitting.first()?;
        let possibility = |&code: &Code| Possibility {
            code,
            facts: Facts::of_code(code),
            scores: clues.iter().map(|(_, clue)| Score::of(clue.guess, code)).collect(),
        };
        let every_code: Vec<Possibility> = codes.iter().map(possibility).collect();
        Some(Self {
            length: rules.digits(),
            open: (0..codes.len()).collect(),
            by_the_rules: Facts::common_to(every_code.iter().map(|possible| possible.facts)),
            stated: Facts::default(),
            forced: Facts::common_to(fitting.into_iter().map(Facts::of_code)),
            clues,
            every_code,
        })
    }

    pub fn next_step(&mut self) -> Option<Step> {
        let implied = Facts::common_to(self.open().map(|possible| possible.facts));
        if implied.includes(self.forced) {
            return None;
        }
        let singles = || (0..self.clues.len()).map(|clue| vec![clue]);
        let pairs = || (0..self.clues.len()).flat_map(|second| (0..second).map(move |first| vec![first, second]));
        let leads = |sets: &mut dyn Iterator<Item = Vec<usize>>, aspects: &[Aspect]| -> Vec<Lead> {
            let with_aspects = sets.flat_map(|clues| aspects.iter().map(move |&aspect| (clues.clone(), aspect)));
            with_aspects
                .filter_map(|(clues, aspect)| self.lead(clues, aspect, implied))
                .collect()
        };
        // Counting hits across two clues is easier than listing the cases of one, so it is tried first. That applies
        // only where neither clue would show the same fact alone.
        let counting = || {
            let mut counted = leads(&mut pairs(), &[Aspect::Hits]);
            counted.retain(|lead| {
                lead.clues
                    .iter()
                    .all(|&clue| (self.follows_from(&[clue], Aspect::Whole) & lead.shows).is_empty())
            });
            counted
        };
        let mut step = self
            .most_telling(leads(&mut singles(), &[Aspect::Hits, Aspect::Strikes, Aspect::Balls]))
            .or_else(|| self.most_telling(counting()))
            .or_else(|| self.simplest(leads(&mut singles(), &[Aspect::Whole])))
            .or_else(|| self.most_telling(leads(&mut pairs(), &[Aspect::Hits])))
            .or_else(|| self.simplest(leads(&mut pairs(), &[Aspect::Whole])))
            .or_else(|| self.simplest(self.leads_from_many(implied)))?;
        self.conclude(&mut step);
        Some(step)
    }

    fn open(&self) -> impl Iterator<Item = &Possibility> {
        self.open.iter().map(|&index| &self.every_code[index])
    }

    fn fits(&self, possible: &Possibility, clues: &[usize], aspect: Aspect) -> bool {
        clues
            .iter()
            .all(|&clue| aspect.agrees(possible.scores[clue], self.clues[clue].1.score))
    }

    fn follows_from(&self, clues: &[usize], aspect: Aspect) -> Facts {
        let fitting = self.open().filter(|possible| self.fits(possible, clues, aspect));
        Facts::common_to(fitting.map(|possible| possible.facts))
    }

    /// Returns the new facts, if any, that this aspect of the clues shows. Only those that a person would draw from it
    /// directly are kept: strikes, for example, speak only of the guessed digits in their guessed places.
    fn lead(&self, clues: Vec<usize>, aspect: Aspect, implied: Facts) -> Option<Lead> {
        let (_, Clue { guess, score }) = self.clues[clues[0]];
        if aspect == Aspect::Balls && score.balls > 0 {
            return None;
        }
        let is_direct = |fact: Fact| match (aspect, fact) {
            (Aspect::Hits, Fact::In(digit) | Fact::Out(digit)) => score != Score::NOTHING || guess.contains(digit),
            (Aspect::Strikes, Fact::At(digit, place) | Fact::NotAt(digit, place)) => guess.digits()[place] == digit,
            (Aspect::Balls, Fact::At(digit, _) | Fact::Out(digit) | Fact::NotAt(digit, _)) => guess.contains(digit),
            (Aspect::Whole, _) => true,
            (Aspect::Hits | Aspect::Strikes | Aspect::Balls, _) => false,
        };
        let new = (self.follows_from(&clues, aspect) - implied).only(is_direct);
        let mut shows = new.only(|fact| !(new - fact.into()).makes_obvious(fact));
        let found = (0..10).filter(|&digit| (new | implied).has(Fact::In(digit))).count();
        let without_outs = shows.only(|fact| !matches!(fact, Fact::Out(_)));
        // Once every digit is found, that the rest are out is a step of its own.
        if found == self.length && !without_outs.is_empty() {
            shows = without_outs;
        }
        (!shows.is_empty()).then_some(Lead { clues, aspect, shows })
    }

    /// For each forced fact that is still missing, finds a set of clues that shows it and from which none can be
    /// dropped.
    fn leads_from_many(&self, implied: Facts) -> Vec<Lead> {
        let mut sets = BTreeSet::new();
        for fact in (self.forced - implied).iter() {
            let mut clues: Vec<usize> = (0..self.clues.len()).collect();
            for spared in 0..self.clues.len() {
                let fewer: Vec<usize> = clues.iter().copied().filter(|&clue| clue != spared).collect();
                if self.follows_from(&fewer, Aspect::Whole).has(fact) {
                    clues = fewer;
                }
            }
            // Guesses with no digit in common can be counted, which is far easier than going through their cases.
            let are_apart =
                (0..10).all(|digit| clues.iter().filter(|&&clue| self.is_guessed(digit, &[clue])).count() < 2);
            let is_counted = are_apart
                && matches!(fact, Fact::In(_) | Fact::Out(_))
                && self.follows_from(&clues, Aspect::Hits).has(fact);
            sets.insert((clues.clone(), Aspect::Whole));
            sets.extend(is_counted.then_some((clues, Aspect::Hits)));
        }
        sets.into_iter()
            .filter_map(|(clues, aspect)| self.lead(clues, aspect, implied))
            .collect()
    }

    /// Chooses a step. A clue that scored Nothing comes first, and then whichever lead leaves the fewest codes.
    fn most_telling(&self, mut leads: Vec<Lead>) -> Option<Step> {
        leads.sort_by_cached_key(|lead| {
            let is_nothing = lead.aspect == Aspect::Hits && self.clues[lead.clues[0]].1.score == Score::NOTHING;
            (!is_nothing, self.codes_left_by(lead))
        });
        leads.iter().find_map(|lead| self.step(lead))
    }

    /// Chooses the step with the fewest clues, then the fewest cases, and then the fewest codes left. Any number of
    /// cases up to `HANDFUL` counts as the same.
    fn simplest(&self, leads: Vec<Lead>) -> Option<Step> {
        let steps = leads
            .iter()
            .filter_map(|lead| Some((self.step(lead)?, self.codes_left_by(lead))));
        let simplest = steps.min_by_key(|(step, codes_left)| {
            let cases = if let Argument::Cases(cases) = &step.argument {
                cases.len()
            } else {
                0
            };
            (step.clues.len(), cases.max(HANDFUL), *codes_left)
        });
        simplest.map(|(step, _)| step)
    }

    fn codes_left_by(&self, lead: &Lead) -> usize {
        self.open()
            .filter(|possible| possible.facts.includes(lead.shows))
            .count()
    }

    /// Turns a lead into a step. Returns `None` if using the whole score would make one of its premises unnecessary.
    fn step(&self, lead: &Lead) -> Option<Step> {
        let premises = self.needed_premises(self.stated, &lead.clues, lead.aspect, lead.shows);
        if self.needed_premises(premises, &lead.clues, Aspect::Whole, lead.shows) != premises {
            return None;
        }
        Some(Step {
            clues: lead.clues.clone(),
            argument: self.argument(lead, premises),
            premises,
            conclusion: lead.shows,
            then: Vec::new(),
            using: premises,
            facts: lead.shows,
        })
    }

    /// Returns the part of `offered` that the clues need in order to prove `shows`. Facts about digits that were not
    /// guessed are dropped first, and among those the least informative.
    fn needed_premises(&self, mut offered: Facts, clues: &[usize], aspect: Aspect, shows: Facts) -> Facts {
        let is_exception =
            |possible: &&Possibility| self.fits(possible, clues, aspect) && !possible.facts.includes(shows);
        let exceptions: Vec<Facts> = self
            .every_code
            .iter()
            .filter(is_exception)
            .map(|possible| possible.facts)
            .collect();
        let mut doubtful: Vec<Fact> = offered.iter().rev().collect();
        doubtful.sort_by_key(|fact| self.is_guessed(fact.digit(), clues));
        for fact in doubtful {
            let fewer = offered - fact.into();
            if !exceptions.iter().any(|exception| exception.includes(fewer)) {
                offered = fewer;
            }
        }
        offered
    }

    fn is_guessed(&self, digit: u8, clues: &[usize]) -> bool {
        clues.iter().any(|&clue| self.clues[clue].1.guess.contains(digit))
    }

    fn argument(&self, lead: &Lead, premises: Facts) -> Argument {
        let clues: Vec<Clue> = lead.clues.iter().map(|&clue| self.clues[clue].1).collect();
        // A case that an earlier step ruled out would look like a mistake, so none is listed.
        let is_left = |possible: &&Possibility| self.fits(possible, &lead.clues, lead.aspect);
        let left = || self.open().filter(is_left).map(|possible| possible.code);
        let is_concluded = |digit| lead.shows.iter().any(|fact| fact.digit() == digit);
        let matters = |digit: u8| self.is_guessed(digit, &lead.clues) || is_concluded(digit);
        match (lead.aspect, &clues[..]) {
            (Aspect::Hits, [clue]) if clue.score == Score::NOTHING => Argument::Nothing,
            (Aspect::Hits, [_]) => Argument::Hits,
            (Aspect::Strikes, _) => Argument::Strikes,
            (Aspect::Balls, _) => Argument::NoBalls,
            (Aspect::Hits, _) => {
                let is_shared = |&digit: &u8| {
                    clues.iter().all(|clue| clue.guess.contains(digit)) && !premises.has(Fact::Out(digit))
                };
                let shared: Vec<u8> = (0..10).filter(is_shared).collect();
                let hits: usize = clues.iter().map(|clue| usize::from(clue.score.hits())).sum();
                let is_plain = |fact| match fact {
                    Fact::In(digit) => shared.contains(&digit),
                    _ => !self.is_guessed(fact.digit(), &lead.clues),
                };
                match (
                    hits == self.length + shared.len() && lead.shows.iter().all(is_plain),
                    shared.is_empty(),
                ) {
                    (true, true) => Argument::Covered,
                    (true, false) => Argument::Overlap(shared),
                    (false, _) => {
                        let choice = |code: Code| {
                            (0..10)
                                .filter(|&digit| code.contains(digit) && matters(digit))
                                .collect()
                        };
                        Argument::Choices(left().map(choice).collect::<BTreeSet<_>>().into_iter().collect())
                    }
                }
            }
            (Aspect::Whole, _) => {
                let are_few = left().nth(2 * HANDFUL).is_none();
                let shape = |code: Code| {
                    code.digits()
                        .iter()
                        .map(|&digit| (are_few || matters(digit)).then_some(digit))
                        .collect()
                };
                Argument::Cases(left().map(shape).collect::<BTreeSet<_>>().into_iter().collect())
            }
        }
    }

    /// Completes the step with what follows by elimination, and records its facts as stated. Its clues are renumbered
    /// to be indices into those that were given.
    fn conclude(&mut self, step: &mut Step) {
        while let Some(elimination) = Elimination::next(self.by_the_rules | self.stated | step.facts, self.length) {
            step.facts = step.facts | elimination.facts();
            step.then.push(elimination);
        }
        if !step.then.is_empty() {
            step.using = self.needed_premises(self.stated, &step.clues, Aspect::Whole, step.facts);
        }
        for clue in &mut step.clues {
            *clue = self.clues[*clue].0;
        }
        self.stated = self.stated | step.facts;
        self.open
            .retain(|&index| self.every_code[index].facts.includes(step.facts));
    }
}

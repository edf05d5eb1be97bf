//! Following demands from some facts, link by link, until nothing more follows or a demand cannot be met.

use super::demand::Demand;
use super::{Fact, Facts, Reason};

/// One sentence of an argument.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub reason: Reason,
    /// Indices into the game's clues.
    pub clues: Vec<usize>,
    pub premises: Facts,
    pub conclusion: Facts,
}

impl Link {
    pub fn is_firm(&self) -> bool {
        self.conclusion.iter().any(Fact::is_firm)
    }

    /// Whether both say the same of different digits, so that one sentence does for them.
    pub fn goes_with(&self, next: &Self) -> bool {
        let rules_out = |link: &Self| link.conclusion.iter().all(|fact| matches!(fact, Fact::Out(_)));
        (self.reason, &self.clues) == (next.reason, &next.clues)
            && match self.reason {
                Reason::NoBall => self.is_firm() && next.is_firm(),
                Reason::PlaceLeft => rules_out(self) && rules_out(next),
                _ => false,
            }
    }
}

/// Some links, with the facts from outside that they rest on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Proof {
    pub links: Vec<Link>,
    pub grounds: Facts,
}

impl Proof {
    pub fn clues(&self) -> Vec<usize> {
        let mut clues: Vec<usize> = self.links.iter().flat_map(|link| link.clues.clone()).collect();
        clues.sort_unstable();
        clues.dedup();
        clues
    }

    pub fn facts(&self) -> Facts {
        self.links.iter().flat_map(|link| link.conclusion.iter()).collect()
    }

    /// Whether both give the same reasons from the same clues, in the same order.
    pub fn argues_like(&self, other: &Self) -> bool {
        let is_alike = |(ours, theirs): (&Link, &Link)| ours.reason == theirs.reason && ours.clues == theirs.clues;
        self.links.len() == other.links.len() && self.links.iter().zip(&other.links).all(is_alike)
    }

    /// How much there is to keep in mind. A link counts for more the more clues it compares.
    pub fn effort(&self) -> usize {
        let links: usize = self.links.iter().map(|link| 1 + link.clues.len()).sum();
        links + self.clues().len()
    }
}

pub(super) struct Chain {
    given: Facts,
    pub links: Vec<Link>,
    /// A last link, whose conclusion is the opposite of something known.
    clash: Option<Link>,
}

impl Chain {
    /// Each round uses only what was known before it, so that every fact is reached by the fewest rounds.
    pub fn follow(given: Facts, supposed: Facts, demands: &[&Demand]) -> Self {
        let supposition = Link {
            reason: Reason::Supposed,
            clues: Vec::new(),
            premises: Facts::default(),
            conclusion: supposed,
        };
        let mut chain = Self {
            given,
            links: Vec::from_iter((!supposed.is_empty()).then_some(supposition)),
            clash: None,
        };
        let mut known = (given | supposed).with_obvious();
        loop {
            let before = known;
            for demand in demands {
                let failed = demand.failed(known);
                if failed.len() > demand.slack {
                    // A simpler demand, earlier in this round, may be broken by now as well.
                    let simplest = demands.iter().find(|demand| demand.failed(known).len() > demand.slack);
                    chain.clash = simplest.map(|demand| chain.clash_with(demand, demand.failed(known)));
                    return chain;
                }
                let conclusion = demand.options - failed - known;
                if failed.len() == demand.slack && before.includes(failed.opposites()) && !conclusion.is_empty() {
                    chain.add(Link {
                        reason: demand.reason,
                        clues: demand.clues.clone(),
                        premises: failed.opposites(),
                        conclusion,
                    });
                    known = (known | conclusion).with_obvious();
                }
            }
            if known == before {
                return chain;
            }
        }
    }

    /// What one clue shows for one reason from the same premises is said in one breath.
    fn add(&mut self, link: Link) {
        match self.links.last_mut() {
            Some(last)
                if matches!(link.reason, Reason::OneBall | Reason::BallsPlace)
                    && (last.reason, &last.clues, last.premises) == (link.reason, &link.clues, link.premises) =>
            {
                last.conclusion = last.conclusion | link.conclusion;
            }
            _ => self.links.push(link),
        }
    }

    /// The options that failed first use up the slack, so the next one to fail should have been true.
    fn clash_with(&self, demand: &Demand, failed: Facts) -> Link {
        let mut failed: Vec<Fact> = failed.iter().collect();
        failed.sort_by_cached_key(|fact| self.source_of(fact.opposite()).0);
        Link {
            reason: demand.reason,
            clues: demand.clues.clone(),
            premises: failed[..demand.slack].iter().map(|fact| fact.opposite()).collect(),
            conclusion: failed[demand.slack].into(),
        }
    }

    /// Returns the first link that made `fact` known, or `None` if it was given, with the fact that did so.
    fn source_of(&self, fact: Fact) -> (Option<usize>, Fact) {
        let shows = |facts: Facts| facts.with_obvious().has(fact);
        let link = self
            .links
            .iter()
            .position(|link| shows(link.conclusion))
            .filter(|_| !shows(self.given));
        let facts = link.map_or(self.given, |index| self.links[index].conclusion);
        (link, facts.iter().find(|&source| shows(source.into())).unwrap_or(fact))
    }

    /// Returns the links that lead to `facts`, each with the part of its conclusion that is needed.
    fn leading_to(&self, facts: Facts) -> (Vec<(&Link, Facts)>, Facts) {
        let mut needed = vec![Facts::default(); self.links.len()];
        let mut grounds = Facts::default();
        let mut waiting: Vec<Fact> = facts.iter().collect();
        while let Some(fact) = waiting.pop() {
            match self.source_of(fact) {
                (None, source) => grounds = grounds | source.into(),
                (Some(index), source) => {
                    if needed[index].is_empty() {
                        waiting.extend(self.links[index].premises.iter());
                    }
                    needed[index] = needed[index] | source.into();
                }
            }
        }
        let links = self.links.iter().zip(needed).filter(|(_, needed)| !needed.is_empty());
        (links.collect(), grounds)
    }

    /// Returns the links that lead to `facts`. Each says all that it shows, needed or not.
    pub fn proof_of(&self, facts: Facts) -> Proof {
        let (links, grounds) = self.leading_to(facts);
        Proof {
            links: links.into_iter().map(|(link, _)| link.clone()).collect(),
            grounds,
        }
    }

    /// Returns the links that lead to the clash, with the clash last. Each says only what is needed.
    pub fn refutation(&self) -> Option<Proof> {
        let clash = self.clash.clone()?;
        let (links, grounds) = self.leading_to(clash.premises | clash.conclusion.opposites());
        let trimmed = links.into_iter().map(|(link, conclusion)| Link {
            conclusion,
            ..link.clone()
        });
        Some(Proof {
            links: trimmed.chain([clash]).collect(),
            grounds,
        })
    }
}

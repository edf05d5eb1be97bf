//! The proofs that can be made from some clues and what is known so far.

use super::chain::{Chain, Proof};
use super::demand::Demand;
use super::{Fact, Facts, Link};
use crate::domain::baseball::Clue;

/// One step draws on the same clue at most this many times.
const MOST_READINGS: usize = 2;

pub(super) struct Prover<'a> {
    pub clues: &'a [Clue],
    /// The indices of the clues that may be used.
    pub telling: Vec<usize>,
    pub known: Facts,
    length: usize,
    eliminations: Vec<Demand>,
    /// The demands of one clue, and then those of two.
    demands: Vec<Demand>,
}

impl<'a> Prover<'a> {
    pub fn new(length: usize, clues: &'a [Clue], telling: &[usize], known: Facts) -> Self {
        Self {
            clues,
            telling: telling.to_vec(),
            known,
            length,
            eliminations: Demand::of_the_rules(length),
            demands: Demand::of_each_and_every_two(clues, telling),
        }
    }

    pub fn follow(&self, supposed: Facts, is_allowed: impl Fn(&Demand) -> bool) -> Chain {
        let allowed = self.demands.iter().filter(|demand| is_allowed(demand));
        Chain::follow(
            self.known,
            supposed,
            &allowed.chain(&self.eliminations).collect::<Vec<_>>(),
        )
    }

    fn each_clue_alone(&self) -> impl Iterator<Item = Chain> {
        self.telling
            .iter()
            .map(|&clue| self.follow(Facts::default(), |demand| demand.clues == [clue]))
    }

    /// Returns what one clue settles.
    pub fn readings(&self) -> Vec<Proof> {
        let mut proofs = Vec::new();
        for chain in self.each_clue_alone() {
            let firm: Vec<&Link> = chain.links.iter().filter(|link| link.is_firm()).collect();
            for run in firm.chunk_by(|one, next| one.goes_with(next)) {
                proofs.push(chain.proof_of(run.iter().flat_map(|link| link.conclusion.iter()).collect()));
            }
        }
        proofs.retain(|proof| {
            let sentences = proof.links.chunk_by(Link::goes_with);
            sentences.filter(|run| !run[0].clues.is_empty()).count() <= MOST_READINGS
        });
        proofs
    }

    /// Returns the places that one clue crosses off.
    pub fn crossings(&self) -> Vec<Proof> {
        self.each_clue_alone().filter_map(first_link).collect()
    }

    /// Returns the first places to cross off on a way that settles something one clue at a time.
    pub fn crossing_that_leads_on(&self) -> Option<Proof> {
        let chain = self.follow(Facts::default(), |demand| demand.clues.len() == 1);
        let way = chain.proof_of(chain.links.iter().find(|link| link.is_firm())?.conclusion);
        Some(chain.proof_of(way.links.first()?.conclusion))
    }

    /// Returns what counting across two clues settles.
    pub fn counts_of_two(&self) -> Vec<Proof> {
        self.at_once(self.demands.iter().filter(|demand| demand.clues.len() == 2))
    }

    pub fn counts_of_three(&self) -> Vec<Proof> {
        self.at_once(Demand::of_every_three(self.clues, &self.telling).iter())
    }

    fn at_once<'d>(&self, demands: impl Iterator<Item = &'d Demand>) -> Vec<Proof> {
        demands
            .filter_map(|demand| first_link(Chain::follow(self.known, Facts::default(), &[demand])))
            .collect()
    }

    /// Returns the way from the supposition to a clash. With no supposition, the clues clash by themselves.
    pub fn refute(&self, supposed: Option<Fact>) -> Option<Proof> {
        self.refute_from(&self.telling, Facts::from_iter(supposed))
    }

    /// Like `refute`, with only those clues.
    pub fn refute_from(&self, allowed: &[usize], supposed: Facts) -> Option<Proof> {
        let without = |banned: &[usize]| {
            let is_allowed = |demand: &Demand| {
                demand
                    .clues
                    .iter()
                    .all(|clue| allowed.contains(clue) && !banned.contains(clue))
            };
            self.follow(supposed, is_allowed).refutation()
        };
        // The first refutation found is the shallowest, but one that does without some clue is often shorter.
        let mut best = without(&[])?;
        let mut banned = Vec::new();
        for clue in best.clues() {
            let more_banned = [&banned[..], &[clue]].concat();
            if let Some(easier) = without(&more_banned).filter(|proof| proof.effort() <= best.effort()) {
                (best, banned) = (easier, more_banned);
            }
        }
        Some(best)
    }

    /// Returns what follows with no clue, once `shown` is known too. When every place is filled, the rest goes without
    /// saying.
    pub fn eliminations_after(&self, shown: Facts) -> Proof {
        let known = self.known | shown;
        let chain = Chain::follow(known, Facts::default(), &self.eliminations.iter().collect::<Vec<_>>());
        let all: Facts = chain.links.iter().flat_map(|link| link.conclusion.iter()).collect();
        let places = (known | all).only(|fact| matches!(fact, Fact::At(..)));
        chain.proof_of(if places.len() == self.length {
            places - known
        } else {
            all
        })
    }
}

fn first_link(chain: Chain) -> Option<Proof> {
    Some(chain.proof_of(chain.links.first()?.conclusion))
}

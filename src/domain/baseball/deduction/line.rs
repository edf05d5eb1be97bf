//! Following a supposition that the player made.

use super::chain::Proof;
use super::demand::Reason;
use super::fact::Facts;
use super::possibilities::Possibilities;
use super::prover::Prover;
use super::step::{Argument, Step};
use crate::domain::baseball::{Clue, Rules};

/// A clash that is further away than this many links is walked towards, a link at a time.
const LONGEST_LINE: usize = 5;

/// Says which clue the supposition breaks, or else what follows from it next. It goes by the clues alone, so it gives
/// away nothing else. The notes that those clues force are taken as known, unless they are supposed otherwise.
pub fn follow(rules: Rules, clues: &[Clue], noted: Facts, supposed: Facts) -> Step {
    let every_code = Possibilities::new(rules);
    let denied = supposed.with_obvious().opposites();
    let forced = (noted & every_code.fitting(clues).certain()) | every_code.certain();
    let known = forced.only(|fact| (Facts::from(fact).with_obvious() & denied).is_empty());
    let prover = Prover::new(rules.digits(), clues, &every_code.telling(clues), known);

    let refutation = prover.refute_from(&prover.telling, supposed);
    let (proof, is_broken) = match (refutation.clone(), next_link(&prover, supposed, refutation)) {
        (Some(refutation), next) if refutation.links.len() <= LONGEST_LINE || next.is_none() => (refutation, true),
        (_, next) => (next.unwrap_or_default(), false),
    };
    Step {
        clues: proof.clues(),
        then: Vec::new(),
        grounds: proof.grounds - every_code.certain(),
        using: proof.grounds - every_code.certain(),
        facts: if is_broken {
            Facts::default()
        } else {
            proof.facts() - supposed
        },
        argument: Argument::Line {
            links: proof.links,
            is_broken,
        },
    }
}

/// The nearest thing that follows from the supposition, on the way to the clash if there is one.
fn next_link(prover: &Prover, supposed: Facts, refutation: Option<Proof>) -> Option<Proof> {
    let chain = prover.follow(supposed, |_| true);
    let way = refutation.map_or_else(|| chain.links.clone(), |refutation| refutation.links);
    let proofs = way
        .iter()
        .filter(|link| link.reason != Reason::Supposed)
        .map(|link| chain.proof_of(link.conclusion));
    let is_next = |proof: &Proof| proof.links.len() > 1 && proof.links[0].reason == Reason::Supposed;
    proofs.filter(is_next).min_by_key(|proof| proof.links.len())
}

//! One step of a deduction: what it starts from, how it argues, and what it shows.

use super::{Fact, Facts, Link, Reason, Technique};
use crate::domain::baseball::{Clue, Code, Score};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The clues that the step uses, as indices into the game's clues.
    pub clues: Vec<usize>,
    pub argument: Argument,
    /// What follows from the argument by elimination, in order.
    pub then: Vec<Link>,
    /// The earlier facts that the step's sentences rest on.
    pub grounds: Facts,
    /// A part of `grounds` that is enough in logic. None of these facts, and no clue, can be left out.
    pub using: Facts,
    /// Everything that the step shows, eliminations included.
    pub facts: Facts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Each link is true, and builds on those before it.
    Direct(Vec<Link>),
    /// The first link is a supposition, and the last clashes with what follows from it. The same goes for the digits
    /// in `alike`.
    Suppose { links: Vec<Link>, alike: Vec<u8> },
    /// The first link is the player's own supposition. If it is broken, the last link clashes with what follows from it.
    /// There are no links if nothing follows.
    Line { links: Vec<Link>, is_broken: bool },
    /// Only these codes still fit, and `shown` is what they have in common.
    Cases { codes: Vec<Code>, shown: Facts },
    /// The last link clashes with what is known, so the clues contradict each other.
    Clash(Vec<Link>),
    /// Only these codes fit the step's other clues, and none of them fits this one.
    NoneFits { codes: Vec<Code>, clue: usize },
}

impl Step {
    /// A direct argument is named after the first link that settles something. `clues` are all of the game's.
    pub fn technique(&self, clues: &[Clue]) -> Technique {
        match &self.argument {
            Argument::Direct(links) | Argument::Clash(links) => {
                let key = links.iter().find(|link| link.is_firm()).or(links.first());
                key.map_or(Technique::Cases, |link| technique_of(link, clues))
            }
            Argument::Suppose { .. } | Argument::Line { .. } => Technique::Suppose,
            Argument::Cases { .. } | Argument::NoneFits { .. } => Technique::Cases,
        }
    }

    /// The technique of every sentence of it.
    #[cfg(test)]
    pub fn techniques(&self, clues: &[Clue]) -> Vec<Technique> {
        let links = match &self.argument {
            Argument::Direct(links) | Argument::Suppose { links, .. } => &links[..],
            _ => return vec![Technique::Cases],
        };
        links
            .iter()
            .chain(&self.then)
            .map(|link| technique_of(link, clues))
            .collect()
    }

    /// Whether it only crosses off places that one clue rules out, or follows from the marks alone.
    pub fn is_bookkeeping(&self) -> bool {
        let Argument::Direct(links) = &self.argument else {
            return false;
        };
        self.clues.len() <= 1 && links.iter().all(|link| link.clues.is_empty() || !link.is_firm())
    }

    /// Whether the argument turns on this digit. What only follows by elimination does not count.
    pub fn is_about(&self, digit: u8, clues: &[Clue]) -> bool {
        let is_one_of_both = |link: &Link| {
            link.reason == Reason::NotBoth && link.clues.iter().all(|&index| clues[index].guess.contains(digit))
        };
        match &self.argument {
            Argument::Direct(links)
            | Argument::Suppose { links, .. }
            | Argument::Line { links, .. }
            | Argument::Clash(links) => links
                .iter()
                .any(|link| link.conclusion.mentions(digit) || is_one_of_both(link)),
            Argument::Cases { shown, .. } => shown.only(Fact::is_firm).mentions(digit),
            Argument::NoneFits { .. } => false,
        }
    }
}

pub(super) fn technique_of(link: &Link, clues: &[Clue]) -> Technique {
    let is_shared = |digit| {
        link.clues
            .iter()
            .filter(|&&index| clues[index].guess.contains(digit))
            .count()
            > 1
    };
    match link.reason {
        Reason::Hits if clues[link.clues[0]].score == Score::NOTHING => Technique::Nothing,
        Reason::Hits => Technique::Hits,
        Reason::Strikes | Reason::NoBall | Reason::OneBall | Reason::BallsPlace => Technique::Strikes,
        Reason::NotBoth => Technique::NotBoth,
        Reason::Full | Reason::Short if link.clues.len() == 1 => Technique::Hits,
        Reason::Full | Reason::Short if !(0..10).any(is_shared) => Technique::OneFromEach,
        Reason::Full | Reason::Short | Reason::Difference => Technique::Counting,
        Reason::PlaceLeft => Technique::PlaceLeft,
        Reason::DigitLeft | Reason::DigitsLeft | Reason::AllFound => Technique::DigitLeft,
        Reason::Supposed => Technique::Suppose,
    }
}

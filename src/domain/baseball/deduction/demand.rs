//! What clues and rules demand of the secret. Every technique but supposing comes down to the same form: at least so
//! many of these facts are true. Once only that many are left, they all are.

use super::{Fact, Facts};
use crate::domain::baseball::Clue;

/// Why a demand holds. Each reason is worded in its own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The strikes and balls together say how many of the guess's digits are in.
    Hits,
    /// The strikes say how many of the guess's digits are in their places.
    Strikes,
    /// The guess had no ball, so each of its digits is in that very place or out.
    NoBall,
    /// The guess had one ball, so none of its digits takes the place of another that is in.
    OneBall,
    /// The guess had one ball and lacks one digit, so the ball goes where the wrong digit was.
    BallsPlace,
    /// The first guess holds one digit, so the second gets at most one from the digits that they share.
    NotBoth,
    /// Two guesses get the same from the digits that they share, so the difference in their hits lies in the rest.
    Difference,
    /// The hits of the guesses add up to the whole secret, or to more if shared digits count twice.
    Full,
    /// The hits of the guesses fall short of the whole secret, so digits that none of them has make up the rest.
    Short,
    /// Just enough digits are left.
    DigitsLeft,
    /// Every digit of the secret is known.
    AllFound,
    /// A digit is in one of the places, or else out.
    PlaceLeft,
    /// A place holds one of the digits.
    DigitLeft,
    /// It is only supposed, to see what breaks.
    Supposed,
}

#[derive(Clone, Debug)]
pub(super) struct Demand {
    pub reason: Reason,
    pub clues: Vec<usize>,
    pub options: Facts,
    /// How many of the options can be false.
    pub slack: usize,
}

fn each(digits: impl IntoIterator<Item = u8>, kind: fn(u8) -> Fact) -> Facts {
    digits.into_iter().map(kind).collect()
}

fn hits(clue: Clue) -> isize {
    clue.score.hits().into()
}

/// A Nothing says all that it can by itself, so there is no use in counting with it.
fn has_a_nothing(clues: &[Clue], group: &[usize]) -> bool {
    group.iter().any(|&index| hits(clues[index]) == 0)
}

impl Demand {
    /// Returns the options that are false, given what is known.
    pub fn failed(&self, known: Facts) -> Facts {
        self.options & known.opposites()
    }

    /// Returns `None` if nothing is demanded, or more than the options could ever give. Only clues that contradict
    /// each other do the latter, and their other demands show that as well.
    fn at_least(needed: isize, options: Facts, reason: Reason, clues: &[usize]) -> Option<Self> {
        let needed = usize::try_from(needed).ok().filter(|&needed| needed > 0)?;
        Some(Self {
            reason,
            clues: clues.to_vec(),
            options,
            slack: options.len().checked_sub(needed)?,
        })
    }

    /// What holds for every secret of that length.
    pub fn of_the_rules(length: usize) -> Vec<Self> {
        let mut demands = vec![
            Self::at_least(length as isize, each(0..10, Fact::In), Reason::DigitsLeft, &[]),
            Self::at_least(10 - length as isize, each(0..10, Fact::Out), Reason::AllFound, &[]),
        ];
        for digit in 0..10 {
            let places = (0..length).map(|place| Fact::At(digit, place));
            let options = places.chain([Fact::Out(digit)]).collect();
            demands.push(Self::at_least(1, options, Reason::PlaceLeft, &[]));
        }
        for place in 0..length {
            let options = (0..10).map(|digit| Fact::At(digit, place)).collect();
            demands.push(Self::at_least(1, options, Reason::DigitLeft, &[]));
        }
        demands.into_iter().flatten().collect()
    }

    /// The demands of each of these clues, and then those of every two of them.
    pub fn of_each_and_every_two(clues: &[Clue], indices: &[usize]) -> Vec<Self> {
        let mut demands: Vec<Self> = indices.iter().flat_map(|&index| Self::of_one(clues, index)).collect();
        for (count, &second) in indices.iter().enumerate() {
            demands.extend(
                indices[..count]
                    .iter()
                    .flat_map(|&first| Self::of_two(clues, first, second)),
            );
        }
        demands
    }

    pub fn of_every_three(clues: &[Clue], indices: &[usize]) -> Vec<Self> {
        let mut demands = Vec::new();
        for (before_third, &third) in indices.iter().enumerate() {
            for (before_second, &second) in indices[..before_third].iter().enumerate() {
                let sum = |&first: &usize| Self::of_sum(clues, &[first, second, third]);
                demands.extend(indices[..before_second].iter().flat_map(sum));
            }
        }
        demands
    }

    fn of_one(clues: &[Clue], index: usize) -> Vec<Self> {
        let clue = clues[index];
        let digits = clue.guess.digits();
        let (length, strikes) = (digits.len() as isize, isize::from(clue.score.strikes));
        let present = each(digits.iter().copied(), Fact::In);
        let in_place: Facts = digits
            .iter()
            .zip(0..)
            .map(|(&digit, place)| Fact::At(digit, place))
            .collect();
        let demand = |needed, options, reason| Self::at_least(needed, options, reason, &[index]);
        let mut demands = vec![
            demand(length - hits(clue), present.opposites(), Reason::Hits),
            demand(strikes, in_place, Reason::Strikes),
            demand(hits(clue), present, Reason::Hits),
            demand(length - strikes, in_place.opposites(), Reason::Strikes),
        ];
        if strikes > 0 && clue.score.balls == 0 {
            for fact in in_place.iter() {
                demands.push(demand(
                    1,
                    Facts::from_iter([fact, Fact::Out(fact.digit())]),
                    Reason::NoBall,
                ));
            }
            let is_elsewhere =
                |&fact: &Fact| !fact.is_firm() && clue.guess.contains(fact.digit()) && !in_place.has(fact.opposite());
            let elsewhere: Facts = Fact::all(digits.len()).filter(is_elsewhere).collect();
            demands.push(demand(elsewhere.len() as isize, elsewhere, Reason::NoBall));
        }
        demands
            .into_iter()
            .flatten()
            .chain(Self::of_sum(clues, &[index]))
            .chain(Self::of_a_single_ball(clue, index))
            .collect()
    }

    fn of_a_single_ball(clue: Clue, index: usize) -> Vec<Self> {
        let (digits, mut demands) = (clue.guess.digits(), Vec::new());
        if clue.score.balls != 1 || clue.score.strikes == 0 {
            return demands;
        }
        let mut either =
            |facts: [Fact; 2], reason| demands.extend(Self::at_least(1, Facts::from_iter(facts), reason, &[index]));
        for (place, &own) in digits.iter().enumerate() {
            for digit in (0..10).filter(|&digit| digit != own) {
                if clue.guess.contains(digit) {
                    either([Fact::NotAt(digit, place), Fact::Out(own)], Reason::OneBall);
                } else if hits(clue) + 1 == digits.len() as isize {
                    either([Fact::NotAt(digit, place), Fact::In(own)], Reason::BallsPlace);
                }
            }
        }
        demands
    }

    fn of_two(clues: &[Clue], first: usize, second: usize) -> Vec<Self> {
        if has_a_nothing(clues, &[first, second]) {
            return Vec::new();
        }
        let mut demands = Vec::new();
        for pair in [[first, second], [second, first]] {
            let [one, other] = pair.map(|index| clues[index]);
            let only_in = |ours: Clue, theirs: Clue, kind| {
                each(
                    (0..10).filter(|&digit| ours.guess.contains(digit) && !theirs.guess.contains(digit)),
                    kind,
                )
            };
            let (lost, gained) = (only_in(one, other, Fact::Out), only_in(other, one, Fact::In));
            let shared = one.guess.digits().len() - lost.len();
            if shared > 1 && hits(one) == 1 {
                demands.extend(Self::at_least(hits(other) - 1, gained, Reason::NotBoth, &pair));
            }
            if shared > 0 {
                let needed = hits(other) - hits(one) + lost.len() as isize;
                demands.extend(Self::at_least(needed, gained | lost, Reason::Difference, &pair));
            }
        }
        demands.extend(Self::of_sum(clues, &[first, second]));
        demands
    }

    /// Adding up the hits counts a shared digit twice, and misses a digit that no guess has. A digit that three guesses
    /// share would count three times, which is more than a person keeps in mind, so such a sum demands nothing.
    fn of_sum(clues: &[Clue], group: &[usize]) -> Vec<Self> {
        let times = |digit| {
            group
                .iter()
                .filter(|&&index| clues[index].guess.contains(digit))
                .count()
        };
        if (0..10).any(|digit| times(digit) > 2) || has_a_nothing(clues, group) {
            return Vec::new();
        }
        let shared = each((0..10).filter(|&digit| times(digit) == 2), Fact::In);
        let unguessed = each((0..10).filter(|&digit| times(digit) == 0), Fact::Out);
        let length = clues[group[0]].guess.digits().len() as isize;
        let excess = group.iter().map(|&index| hits(clues[index])).sum::<isize>() - length;
        let options = shared | unguessed;
        let full = Self::at_least(unguessed.len() as isize + excess, options, Reason::Full, group);
        let short = Self::at_least(
            shared.len() as isize - excess,
            options.opposites(),
            Reason::Short,
            group,
        );
        full.into_iter().chain(short).collect()
    }
}

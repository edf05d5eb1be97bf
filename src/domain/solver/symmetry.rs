//! Renaming digits and reordering places changes no score. This finds the relabellings that bring a set to a standard
//! form, which lets look-alike sets share results and look-alike guesses be tried once.
//!
//! Every match is confirmed by fingerprint, so a symmetry that is missed costs time, never correctness.

use std::array::from_fn;

use super::table::{Fingerprint, scramble};
use crate::domain::baseball::{Code, MAX_DIGITS, Rules, ZeroRule};
use crate::domain::seed::Chance;

/// For each place, the place that its digit comes from.
type PlaceOrder = [usize; MAX_DIGITS];

#[derive(Clone, Copy)]
pub struct Relabelling {
    order: PlaceOrder,
    names: [u8; 10],
}

impl Relabelling {
    /// Returns a random relabelling among those that keep legal codes legal.
    pub fn random(rules: Rules, chance: &mut Chance) -> Self {
        let symmetries = Symmetries::new(rules);
        let mut names: [u8; 10] = from_fn(|digit| digit as u8);
        let lowest = usize::from(symmetries.zero_is_special);
        for last in lowest..names.len() {
            names.swap(last, lowest + chance.below(last + 1 - lowest));
        }
        Self {
            order: symmetries.orders[chance.below(symmetries.orders.len())],
            names,
        }
    }

    #[inline]
    pub fn apply(&self, code: Code) -> Code {
        let digits = code.padded();
        let mut image = code;
        for (place, &from) in self.order.iter().enumerate() {
            let digit = digits[from];
            image = image.with_digit(place, self.names.get(usize::from(digit)).copied().unwrap_or(digit));
        }
        image
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = *self;
        self.order
            .iter()
            .enumerate()
            .for_each(|(to, &from)| inverse.order[from] = to);
        self.names
            .iter()
            .enumerate()
            .for_each(|(from, &to)| inverse.names[usize::from(to)] = from as u8);
        inverse
    }

    fn fingerprint(&self, set: &[Code]) -> Fingerprint {
        Fingerprint::of(set.iter().map(|&code| self.apply(code)))
    }
}

/// The relabellings that keep legal codes legal.
pub struct Symmetries {
    orders: Vec<PlaceOrder>,
    zero_is_special: bool,
}

/// The one form that a set and its relabellings are brought to, and the ways to get there from this set.
pub struct StandardForm {
    pub fingerprint: Fingerprint,
    /// Each of these relabellings takes the set to the standard form.
    relabellings: Vec<Relabelling>,
    /// Digits are twins if swapping them leaves the form unchanged. This gives the lowest twin of each digit.
    first_twin: [u8; 10],
}

impl Symmetries {
    pub fn new(rules: Rules) -> Self {
        let mut orders = vec![from_fn(|place| place)];
        let movable = usize::from(rules.zero() == ZeroRule::NotFirst)..rules.digits();
        for last in movable.clone() {
            let swaps = |order: PlaceOrder| {
                (movable.start..=last).rev().map(move |other| {
                    let mut order = order;
                    order.swap(other, last);
                    order
                })
            };
            orders = orders.into_iter().flat_map(swaps).collect();
        }
        Self {
            orders,
            zero_is_special: rules.zero() != ZeroRule::Anywhere,
        }
    }

    pub fn standard_form(&self, set: &[Code]) -> StandardForm {
        let census = Census::of(set);
        let ranked: Vec<_> = self
            .orders
            .iter()
            .map(|&order| self.rank_digits(&census, order))
            .collect();
        let lowest = ranked.iter().map(|(traits, _)| *traits).min().unwrap_or_default();
        let mut relabellings: Vec<(Fingerprint, Relabelling)> = (ranked.iter().filter(|(traits, _)| *traits == lowest))
            .map(|(_, relabelling)| (relabelling.fingerprint(set), *relabelling))
            .collect();
        relabellings.sort_by_key(|(fingerprint, _)| *fingerprint);
        let (fingerprint, standard) = relabellings[0];

        let mut first_twin: [u8; 10] = from_fn(|digit| digit as u8);
        for digit in (1..10).filter(|&digit| lowest[digit] == lowest[digit - 1]) {
            let mut swapped = standard;
            let sources = standard.inverse().names;
            swapped.names.swap(sources[digit].into(), sources[digit - 1].into());
            if swapped.fingerprint(set) == fingerprint {
                first_twin[digit] = first_twin[digit - 1];
            }
        }
        let relabellings = relabellings
            .into_iter()
            .filter(|(other, _)| *other == fingerprint)
            .map(|(_, r)| r)
            .collect();
        StandardForm {
            fingerprint,
            relabellings,
            first_twin,
        }
    }

    /// Returns the digits' traits in ascending order, and the relabelling that renames the digits in that order. A
    /// trait is a hash of where a digit stands and which others it appears with, so no renaming changes it.
    fn rank_digits(&self, census: &Census, order: PlaceOrder) -> ([u64; 10], Relabelling) {
        // A special zero keeps the trait 0, which is below all others, so it keeps its name.
        let renamed = usize::from(self.zero_is_special)..10;
        let mut own = [0; 10];
        for digit in renamed.clone() {
            own[digit] = 1;
            for place in order {
                own[digit] = scramble(own[digit] + u64::from(census.at_place[digit][place]));
            }
        }
        let mut traits = [(0, 0); 10];
        for digit in renamed {
            let mut hash = own[digit].rotate_left(17);
            for (other, &count) in census.together[digit].iter().enumerate() {
                hash = hash.wrapping_add(own[other].wrapping_mul(count.into()));
            }
            traits[digit] = (hash | 1, digit);
        }
        traits.sort_unstable();
        let mut names = [0; 10];
        traits
            .iter()
            .enumerate()
            .for_each(|(name, &(_, digit))| names[digit] = name as u8);
        (traits.map(|(hash, _)| hash), Relabelling { order, names })
    }
}

impl StandardForm {
    pub fn is_symmetric(&self) -> bool {
        self.relabellings.len() > 1 || (1..10).any(|digit| self.first_twin[digit] != digit as u8)
    }

    /// Returns the guess in the labels of the standard form. Guesses that the set's symmetries make alike give one
    /// code.
    pub fn standard_guess(&self, guess: Code) -> Code {
        let mut lowest = self.with_lowest_twins(self.relabellings[0].apply(guess));
        for relabelling in &self.relabellings[1..] {
            lowest = lowest.min(self.with_lowest_twins(relabelling.apply(guess)));
        }
        lowest
    }

    /// Replaces each digit of a guess on the standard form with its lowest twin that the guess has not used yet.
    #[inline]
    fn with_lowest_twins(&self, guess: Code) -> Code {
        let mut next_unused: [u8; 10] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
        let mut lowest = guess;
        for (place, &digit) in guess.padded().iter().enumerate() {
            if digit == Code::BLANK {
                break;
            }
            let twin = &mut next_unused[usize::from(self.first_twin[usize::from(digit)])];
            lowest = lowest.with_digit(place, *twin);
            *twin += 1;
        }
        lowest
    }

    /// Translates a guess from the labels of the standard form back into those of this set.
    pub fn own_guess(&self, standard: Code) -> Code {
        self.relabellings[0].inverse().apply(standard)
    }
}

/// How often each digit of a set stands in each place, and how often it shares a code with each other digit.
struct Census {
    at_place: [[u16; MAX_DIGITS]; 10],
    together: [[u16; 10]; 10],
}

impl Census {
    fn of(set: &[Code]) -> Self {
        let mut census = Self {
            at_place: [[0; MAX_DIGITS]; 10],
            together: [[0; 10]; 10],
        };
        for digits in set.iter().map(Code::digits) {
            for (place, &digit) in digits.iter().enumerate() {
                census.at_place[usize::from(digit)][place] += 1;
                digits
                    .iter()
                    .for_each(|&other| census.together[usize::from(digit)][usize::from(other)] += 1);
            }
        }
        census
    }
}

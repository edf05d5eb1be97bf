//! What follows from the facts alone, with no further clue.

use super::{Fact, Facts};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Elimination {
    /// Just enough digits are left, so they are all in.
    DigitsLeft(Vec<u8>),
    /// This digit is in the secret, and only this place is left for it.
    PlaceLeft(u8, usize),
    /// This digit is the only one left for this place.
    DigitLeft(u8, usize),
    /// These digits have no place left, so they are out.
    NoPlace(Vec<u8>),
    /// Every digit of the secret is known, so these others are out.
    AllFound(Vec<u8>),
}

impl Elimination {
    pub fn facts(&self) -> Facts {
        match self {
            Self::DigitsLeft(digits) => digits.iter().copied().map(Fact::In).collect(),
            &Self::PlaceLeft(digit, place) | &Self::DigitLeft(digit, place) => Fact::At(digit, place).into(),
            Self::NoPlace(digits) | Self::AllFound(digits) => digits.iter().copied().map(Fact::Out).collect(),
        }
    }

    /// Finds one elimination that adds to `known`, which holds the facts stated so far and those that the rules give.
    pub(super) fn next(known: Facts, length: usize) -> Option<Self> {
        let knows = |fact| known.makes_obvious(fact);
        let digits_where = |holds: &dyn Fn(u8) -> bool| (0..10).filter(|&digit| holds(digit)).collect::<Vec<u8>>();
        let places_for = |digit| {
            (0..length)
                .filter(|&place| !knows(Fact::NotAt(digit, place)))
                .collect::<Vec<_>>()
        };
        let found = digits_where(&|digit| knows(Fact::In(digit)));
        let open = digits_where(&|digit| !knows(Fact::In(digit)) && !knows(Fact::Out(digit)));
        let open_places: Vec<usize> = (0..length)
            .filter(|&place| !(0..10).any(|digit| knows(Fact::At(digit, place))))
            .collect();
        if open_places.is_empty() {
            return None;
        }
        if !open.is_empty() && found.len() + open.len() == length {
            return Some(Self::DigitsLeft(open));
        }
        for &digit in &found {
            if let [place] = places_for(digit)[..]
                && open_places.contains(&place)
            {
                return Some(Self::PlaceLeft(digit, place));
            }
        }
        if !open.is_empty() && found.len() == length {
            return Some(Self::AllFound(open));
        }
        for place in open_places {
            if let [digit] = digits_where(&|digit| !knows(Fact::NotAt(digit, place)))[..] {
                return Some(Self::DigitLeft(digit, place));
            }
        }
        let placeless: Vec<u8> = open.into_iter().filter(|&digit| places_for(digit).is_empty()).collect();
        (!placeless.is_empty()).then_some(Self::NoPlace(placeless))
    }
}

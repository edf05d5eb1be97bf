//! Single facts about a secret, and sets of them.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

use crate::domain::baseball::{Code, MAX_DIGITS};

/// A fact about one digit. Places count from 0. The variants run from the most informative to the least, and facts are
/// listed in that order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fact {
    At(u8, usize),
    In(u8),
    Out(u8),
    NotAt(u8, usize),
}

impl Fact {
    /// Every fact about a code of that length, in order.
    pub fn all(digits: usize) -> impl DoubleEndedIterator<Item = Self> {
        let cells = move || (0..10).flat_map(move |digit| (0..digits).map(move |place| (digit, place)));
        let at = cells().map(|(digit, place)| Self::At(digit, place));
        let not_at = cells().map(|(digit, place)| Self::NotAt(digit, place));
        at.chain((0..10).map(Self::In))
            .chain((0..10).map(Self::Out))
            .chain(not_at)
    }

    pub fn digit(self) -> u8 {
        match self {
            Self::At(digit, _) | Self::In(digit) | Self::Out(digit) | Self::NotAt(digit, _) => digit,
        }
    }

    pub fn place(self) -> Option<usize> {
        match self {
            Self::At(_, place) | Self::NotAt(_, place) => Some(place),
            Self::In(_) | Self::Out(_) => None,
        }
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::At(digit, place) => Self::NotAt(digit, place),
            Self::In(digit) => Self::Out(digit),
            Self::Out(digit) => Self::In(digit),
            Self::NotAt(digit, place) => Self::At(digit, place),
        }
    }

    /// Says the same of another digit.
    pub fn about(self, digit: u8) -> Self {
        match self {
            Self::At(_, place) => Self::At(digit, place),
            Self::In(_) => Self::In(digit),
            Self::Out(_) => Self::Out(digit),
            Self::NotAt(_, place) => Self::NotAt(digit, place),
        }
    }

    /// Whether the fact settles something about its digit. One that only crosses off a place does not.
    pub fn is_firm(self) -> bool {
        !matches!(self, Self::NotAt(..))
    }

    pub fn holds_for(self, code: Code) -> bool {
        Facts::of_code(code).has(self)
    }

    /// Returns this fact's bit in `Facts`. The bits form rows of ten, one bit for each digit: a row for `In`, a row for
    /// `Out`, a row for `At` in each place, and then a row for `NotAt` in each place.
    fn bit(self) -> u128 {
        let row = match self {
            Self::In(_) => 0,
            Self::Out(_) => 1,
            Self::At(_, place) => 2 + place,
            Self::NotAt(_, place) => 2 + MAX_DIGITS + place,
        };
        1 << (10 * row + usize::from(self.digit()))
    }
}

/// Spells the fact as JSON output does, where places count from 1.
impl fmt::Display for Fact {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::At(digit, place) => write!(formatter, "at:{digit}:{}", place + 1),
            Self::In(digit) => write!(formatter, "in:{digit}"),
            Self::Out(digit) => write!(formatter, "out:{digit}"),
            Self::NotAt(digit, place) => write!(formatter, "not-at:{digit}:{}", place + 1),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts(u128);

impl Facts {
    const ROW: u128 = 0x3ff;
    pub const ALL: Self = Self((1 << (10 * (2 + 2 * MAX_DIGITS))) - 1);

    /// Returns every fact that is true of `code`.
    pub fn of_code(code: Code) -> Self {
        let mut present = 0;
        let mut bits = 0;
        for (place, &digit) in code.digits().iter().enumerate() {
            present |= 1 << digit;
            bits |= Fact::At(digit, place).bit();
            bits |= (Self::ROW * Fact::NotAt(0, place).bit()) ^ Fact::NotAt(digit, place).bit();
        }
        Self(bits | present | ((Self::ROW ^ present) * Fact::Out(0).bit()))
    }

    /// Returns the facts that are in every one of `sets`, or no facts if there are no sets.
    pub fn common_to(sets: impl Iterator<Item = Self>) -> Self {
        sets.reduce(BitAnd::bitand).unwrap_or_default()
    }

    pub fn has(self, fact: Fact) -> bool {
        self.0 & fact.bit() != 0
    }

    pub fn includes(self, others: Self) -> bool {
        (others - self).is_empty()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl DoubleEndedIterator<Item = Fact> {
        Fact::all(MAX_DIGITS).filter(move |&fact| self.has(fact))
    }

    pub fn only(self, is_kept: impl Fn(Fact) -> bool) -> Self {
        self.iter().filter(|&fact| is_kept(fact)).collect()
    }

    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub fn mentions(self, digit: u8) -> bool {
        self.iter().any(|fact| fact.digit() == digit)
    }

    /// Returns the digits, in order, of which these facts say `kind`.
    pub fn digits_that_are(self, kind: fn(u8) -> Fact) -> Vec<u8> {
        (0..10).filter(|&digit| self.has(kind(digit))).collect()
    }

    /// Returns the opposite of each of these facts.
    pub fn opposites(self) -> Self {
        const PLACES: usize = 10 * MAX_DIGITS;
        let at = (self.0 >> 20) & ((1 << PLACES) - 1);
        let not_at = self.0 >> (20 + PLACES);
        Self(self.row(1) | self.row(0) << 10 | not_at << 20 | at << (20 + PLACES))
    }

    /// Adds what goes without saying. For example, if 7 is first, then 7 is in and is not second.
    pub fn with_obvious(self) -> Self {
        self | self.obvious_consequences()
    }

    /// Drops the facts that go without saying, given the others.
    pub fn without_obvious(self) -> Self {
        self - self.obvious_consequences()
    }

    fn obvious_consequences(self) -> Self {
        let placed = (0..MAX_DIGITS).fold(0, |placed, place| placed | self.row(2 + place));
        let mut bits = placed;
        for place in 0..MAX_DIGITS {
            let here = self.row(2 + place);
            let elsewhere = if here == 0 { placed } else { Self::ROW ^ here };
            bits |= (elsewhere | self.row(1)) << (10 * (2 + MAX_DIGITS + place));
        }
        Self(bits)
    }

    fn row(self, index: usize) -> u128 {
        (self.0 >> (10 * index)) & Self::ROW
    }
}

impl From<Fact> for Facts {
    fn from(fact: Fact) -> Self {
        Self(fact.bit())
    }
}

impl FromIterator<Fact> for Facts {
    fn from_iter<I: IntoIterator<Item = Fact>>(facts: I) -> Self {
        Self(facts.into_iter().map(Fact::bit).fold(0, BitOr::bitor))
    }
}

impl BitOr for Facts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Facts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Facts {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

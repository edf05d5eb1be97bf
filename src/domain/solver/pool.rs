//! The guesses worth trying, grouped by hand and laid out for vector code.
//!
//! A hand is a choice of digits, and each order of it is a guess. All of a hand's guesses hit the same number of a
//! secret's digits. How many of those hits are strikes depends only on the secret's pattern: which of the hand's digits
//! stands in each place, if any. So one row of a table, chosen by the pattern, scores a secret against a whole hand.

use std::array::from_fn;
use std::sync::OnceLock;

use crate::domain::baseball::{Code, MAX_DIGITS, Rules, ZeroRule};

pub const LANES: usize = 32;
/// One vector's worth of bytes, with a byte for each guess or for each hand.
pub type Lanes = [u8; LANES];
/// The most vectors that a hand needs, which is for the 120 orders of five digits.
pub const MOST_VECTORS: usize = 4;
/// A pattern's low bits are a number in base 6. It has a figure for each place of the secret: 0 if the hand lacks the
/// digit there, or else which of the hand's digits it is, from 1. The count of hits is kept above these bits.
const PATTERN_BITS: u16 = 13;

#[derive(Clone, Copy, Default)]
pub struct HitPattern(u16);

impl HitPattern {
    #[inline(always)]
    pub fn hits(self) -> usize {
        usize::from(self.0 >> PATTERN_BITS)
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Aligned(Lanes);

/// Every order of a hand, and the strikes that each gets from each pattern.
pub struct Orders {
    /// Each order says, for each place, which of the hand's digits stands there, from 1.
    orders: Vec<[u8; MAX_DIGITS]>,
    /// A row for each pattern, with a byte for each order. Bit n of the byte is set when the order gets n strikes.
    strikes: Vec<Aligned>,
}

impl Orders {
    pub fn of(digits: usize) -> &'static Self {
        static BY_LENGTH: [OnceLock<Orders>; MAX_DIGITS + 1] = [const { OnceLock::new() }; MAX_DIGITS + 1];
        BY_LENGTH[digits].get_or_init(|| Self::new(digits))
    }

    fn new(digits: usize) -> Self {
        let figures =
            |pattern: usize| -> [u8; MAX_DIGITS] { from_fn(|place| (pattern / 6usize.pow(place as u32) % 6) as u8) };
        let patterns = (0..6usize.pow(digits as u32)).map(figures);
        let is_possible = |figures: &[u8; MAX_DIGITS]| {
            let is_new = |place: usize| figures[place] == 0 || !figures[..place].contains(&figures[place]);
            (0..digits).all(|place| usize::from(figures[place]) <= digits && is_new(place))
        };
        // An order is a pattern with a hit in every place.
        let orders: Vec<_> = patterns
            .clone()
            .filter(|figures| is_possible(figures) && !figures[..digits].contains(&0))
            .collect();
        let vectors = orders.len().div_ceil(LANES);
        let mut strikes = vec![Aligned([0; LANES]); patterns.len() * vectors];
        for (figures, row) in patterns
            .zip(strikes.chunks_mut(vectors))
            .filter(|(figures, _)| is_possible(figures))
        {
            for (index, order) in orders.iter().enumerate() {
                let count = (0..digits).filter(|&place| figures[place] == order[place]).count();
                row[index / LANES].0[index % LANES] = 1 << count;
            }
        }
        Self { orders, strikes }
    }

    /// Returns one vector of the pattern's row, which is `VECTORS` vectors long.
    #[inline(always)]
    pub fn strikes<const VECTORS: usize>(&self, pattern: HitPattern, vector: usize) -> Lanes {
        self.strikes[usize::from(pattern.0 % (1 << PATTERN_BITS)) * VECTORS + vector].0
    }
}

pub struct Hand {
    /// The hand's digits, in ascending order.
    digits: Code,
    /// What each digit in each place adds to a pattern.
    weights: [[u16; 16]; MAX_DIGITS],
    /// A mask with a byte for each order: all ones if the order is worth trying, and otherwise zero.
    pub is_tried: [Lanes; MOST_VECTORS],
}

impl Hand {
    fn new(digits: Code) -> Self {
        let mut weights = [[0; 16]; MAX_DIGITS];
        for (row, place) in weights.iter_mut().zip(0..) {
            for (&digit, figure) in digits.digits().iter().zip(1..) {
                row[usize::from(digit)] = (1 << PATTERN_BITS) + figure * 6u16.pow(place);
            }
        }
        Self {
            digits,
            weights,
            is_tried: [[0; LANES]; MOST_VECTORS],
        }
    }

    #[inline(always)]
    pub fn pattern<const DIGITS: usize>(&self, secret: &Code) -> HitPattern {
        let mut pattern = 0;
        for (place, digit) in secret.padded()[..DIGITS].iter().enumerate() {
            pattern += self.weights[place][usize::from(digit % 16)];
        }
        HitPattern(pattern)
    }

    #[inline]
    pub fn guess(&self, orders: &Orders, order: usize) -> Code {
        let digits = self.digits.padded();
        let mut guess = self.digits;
        for (place, &figure) in orders.orders[order].iter().enumerate() {
            if figure > 0 {
                guess = guess.with_digit(place, digits[usize::from(figure - 1)]);
            }
        }
        guess
    }
}

pub struct Pool {
    pub digits: usize,
    pub orders: &'static Orders,
    pub hands: Vec<Hand>,
    /// For each vector of hands and each digit, the lanes are 1 for the hands that hold that digit and 0 for the rest.
    pub holdings: Vec<[Lanes; 16]>,
}

impl Pool {
    /// Dead digits, which no candidate holds, all score alike. Of guesses that differ only in those, the lowest is kept.
    fn new(rules: Rules, all_hands: &[Code], dead: u16) -> Self {
        let (zero, length) = (rules.zero(), rules.digits());
        let is_kept = |guess: Code| {
            let mut unused = dead;
            guess.padded()[..length].iter().enumerate().all(|(place, &digit)| {
                let allowed = if zero.allows(0, place) { unused } else { unused & !1 };
                unused &= !(1 << digit);
                zero.allows(digit, place) && (dead >> digit & 1 == 0 || allowed.trailing_zeros() == u32::from(digit))
            })
        };
        let orders = Orders::of(rules.digits());
        let mut hands = Vec::new();
        for &digits in all_hands {
            if passes_over_a_dead_digit(digits, dead) {
                continue;
            }
            let mut hand = Hand::new(digits);
            for order in 0..orders.orders.len() {
                if is_kept(hand.guess(orders, order)) {
                    hand.is_tried[order / LANES][order % LANES] = u8::MAX;
                }
            }
            if hand.is_tried.as_flattened().contains(&u8::MAX) {
                hands.push(hand);
            }
        }
        let holdings = |hands: &[Hand]| {
            from_fn(|digit| {
                from_fn(|lane| {
                    hands
                        .get(lane)
                        .is_some_and(|hand| hand.digits.digits().contains(&(digit as u8)))
                        .into()
                })
            })
        };
        Self {
            digits: rules.digits(),
            orders,
            holdings: hands.chunks(LANES).map(holdings).collect(),
            hands,
        }
    }
}

/// Returns whether the hand holds a dead digit while it lacks a lower one. The lower one could then take its place in
/// every order, so the whole hand can be skipped. A zero does not count as lower, since it may not be allowed there.
fn passes_over_a_dead_digit(hand: Code, dead: u16) -> bool {
    let mut lacks_a_lower_one = false;
    for digit in (1..10).filter(|digit| dead >> digit & 1 == 1) {
        if !hand.contains(digit) {
            lacks_a_lower_one = true;
        } else if lacks_a_lower_one {
            return true;
        }
    }
    false
}

/// A pool for each set of dead digits, made on first use.
pub struct Pools {
    rules: Rules,
    all_hands: Vec<Code>,
    by_dead_digits: Vec<OnceLock<Pool>>,
}

impl Pools {
    pub fn new(rules: Rules) -> Self {
        let mut all_hands = Vec::new();
        let lowest = u8::from(rules.zero() == ZeroRule::Never);
        for held in (0..1u16 << 10).filter(|held| held.count_ones() as usize == rules.digits()) {
            if held.trailing_zeros() >= lowest.into() {
                let digits = (0..10).filter(|digit| held >> digit & 1 == 1).enumerate();
                all_hands.push(digits.fold(Code::EMPTY, |hand, (place, digit)| hand.with_digit(place, digit)));
            }
        }
        Self {
            rules,
            all_hands,
            by_dead_digits: (0..1 << 10).map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn for_set(&self, set: &[Code]) -> &Pool {
        let mut live = 0u16;
        for code in set {
            for digit in code.padded() {
                live |= 1 << digit;
            }
        }
        let dead = !live & 0x3ff;
        self.by_dead_digits[usize::from(dead)].get_or_init(|| Pool::new(self.rules, &self.all_hands, dead))
    }
}

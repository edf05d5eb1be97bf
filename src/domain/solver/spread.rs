//! Finds the most parts that any guess leaves. It only marks which scores occur, which is far cheaper than counting how
//! often each does.

use fearless_simd::prelude::*;
use fearless_simd::{Level as SimdLevel, dispatch, u8x32};

use super::pool::{Hand, LANES, Pool};
use crate::domain::baseball::{Code, MAX_DIGITS};

const MOST_HANDS: usize = 256;

/// How guesses are compared. A guess gets one point for each open part, and the variant's value is the bonus for a
/// guess that may itself be the secret.
#[derive(Clone, Copy)]
pub enum Measure {
    Width = 0,
    Spread = 2,
}

/// For each hand, an upper bound on the measure of any of its guesses.
pub struct Ceilings([u8; MOST_HANDS]);

impl Ceilings {
    /// Secrets with h hits can get h + 1 different scores at most, and no more than there are such secrets.
    #[inline(always)]
    pub fn of<S: Simd, const DIGITS: usize>(simd: S, pool: &Pool, set: &[Code], measure: Measure) -> Self {
        let splat = |byte: usize| u8x32::splat(simd, byte as u8);
        let mut ceilings = [0; MOST_HANDS];
        for (vector, holdings) in pool.holdings.iter().enumerate() {
            let mut counts = [splat(0); MAX_DIGITS + 1];
            for secret in set {
                let mut hits = splat(0);
                for &digit in &secret.padded()[..DIGITS] {
                    hits += u8x32::load_array(simd, holdings[usize::from(digit % 16)]);
                }
                for (class, count) in counts[..=DIGITS].iter_mut().enumerate() {
                    *count = count.saturating_add(hits.simd_eq(splat(class)).select(splat(1), splat(0)));
                }
            }
            // With every digit hit, one score is impossible and one wins. A secret that wins is in no part.
            let all_hit = counts[DIGITS];
            let if_it_wins = (all_hit.min(splat(DIGITS)) + splat(measure as usize)).saturating_sub(splat(1));
            let if_it_wins = all_hit.simd_eq(splat(0)).select(splat(0), if_it_wins);
            let mut ceiling = all_hit.min(splat(DIGITS - 1)).max(if_it_wins);
            for (class, count) in counts[..DIGITS].iter().enumerate() {
                ceiling += count.min(splat(class + 1));
            }
            ceilings[vector * LANES..][..LANES].copy_from_slice(ceiling.as_slice());
        }
        Self(ceilings)
    }

    /// Returns the hands with their ceilings, highest first, so that a caller can stop at the first that is too low.
    #[inline(always)]
    pub fn descending<'a>(&'a self, pool: &'a Pool) -> Descending<'a> {
        let ceilings = &self.0[..pool.hands.len()];
        let mut highest = 0;
        for &ceiling in ceilings {
            highest = highest.max(ceiling);
        }
        Descending {
            hands: &pool.hands,
            ceilings,
            wanted: highest,
            next_index: 0,
        }
    }
}

/// Scans the hands once for each ceiling. That beats sorting them, because most callers stop after the first few.
pub struct Descending<'a> {
    hands: &'a [Hand],
    ceilings: &'a [u8],
    wanted: u8,
    next_index: usize,
}

impl<'a> Iterator for Descending<'a> {
    type Item = (&'a Hand, u8);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            for index in self.next_index..self.ceilings.len() {
                if self.ceilings[index] == self.wanted {
                    self.next_index = index + 1;
                    return Some((&self.hands[index], self.wanted));
                }
            }
            self.wanted = self.wanted.checked_sub(1)?;
            self.next_index = 0;
        }
    }
}

/// Returns the highest measure that any guess in the pool achieves on the set.
pub fn best(simd_level: SimdLevel, pool: &Pool, set: &[Code], measure: Measure) -> u8 {
    dispatch!(simd_level, simd => match pool.digits {
        3 => best_of_hands::<_, 3, 1>(simd, pool, set, measure),
        4 => best_of_hands::<_, 4, 1>(simd, pool, set, measure),
        _ => best_of_hands::<_, 5, 4>(simd, pool, set, measure),
    })
}

#[inline(always)]
fn best_of_hands<S: Simd, const DIGITS: usize, const VECTORS: usize>(
    simd: S,
    pool: &Pool,
    set: &[Code],
    measure: Measure,
) -> u8 {
    let splat = |byte: u8| u8x32::splat(simd, byte);
    let mut best = 0;
    for (hand, ceiling) in Ceilings::of::<S, DIGITS>(simd, pool, set, measure).descending(pool) {
        if ceiling <= best {
            break;
        }
        // For each count of hits, a lane has a bit set for each count of strikes that its guess gets from some secret.
        let mut seen = [[splat(0); VECTORS]; 8];
        for secret in set {
            let pattern = hand.pattern::<DIGITS>(secret);
            for (vector, seen) in seen[pattern.hits()].iter_mut().enumerate() {
                *seen |= u8x32::load_array(simd, pool.orders.strikes::<VECTORS>(pattern, vector));
            }
        }
        let mut most = splat(0);
        for vector in 0..VECTORS {
            let all_hit = seen[DIGITS][vector];
            let open = all_hit & splat((1 << DIGITS) - 1);
            let mut figure = open.count_ones() + open.simd_eq(all_hit).select(splat(0), splat(measure as u8));
            for seen in &seen[..DIGITS] {
                figure += seen[vector].count_ones();
            }
            most = most.max(figure & u8x32::load_array(simd, hand.is_tried[vector]));
        }
        best = best.max(most.reduce_max());
    }
    best
}

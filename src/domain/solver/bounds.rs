//! Lower bounds from part sizes alone, and the order in which to try guesses.

use fearless_simd::prelude::*;
use fearless_simd::{Level as SimdLevel, dispatch, u8x32, u16x32};

use super::parts::MAX_PARTS;
use super::pool::{Hand, HitPattern, LANES, Lanes, Pool};
use super::spread::{self, Ceilings, Measure};
use crate::domain::baseball::{Code, MAX_DIGITS};

/// Returns how many secrets can be found within one, two and three guesses. When no guess leaves more than `width`
/// parts, the first guess finds at most one secret, the second `width` more, and the third `width`² more.
#[inline(always)]
fn capacities(width: u16) -> [u16; 3] {
    [1, 1 + width, 1 + width + width * width]
}

/// Returns a lower bound on the total of `size` candidates. Each candidate beyond a capacity needs one more guess.
#[inline]
pub fn floor(width: u16, size: usize) -> u32 {
    let size = size as u32;
    let mut total = size;
    for capacity in capacities(width) {
        total += size.saturating_sub(capacity.into());
    }
    total
}

/// A guess that may be the best in its position. Sorting puts the most promising first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Contender {
    /// An estimate that is lower for a guess which splits the set more evenly. It only orders the search.
    lumpiness: u32,
    pub guess: Code,
    /// No strategy that starts with this guess has a lower total.
    pub bound: u32,
}

/// What one pass over a pool of guesses says about a set.
pub struct Survey {
    /// The most open parts that any guess leaves. No subset can be split into more.
    pub width: u16,
    /// The lowest bound of any guess, which is therefore a lower bound on the set's total.
    pub least: u32,
    /// The guesses that tell something and might total less than the cutoff, in no order.
    pub contenders: Vec<Contender>,
}

impl Survey {
    pub fn of(simd_level: SimdLevel, pool: &Pool, set: &[Code], cutoff: u32) -> Self {
        let width = spread::best(simd_level, pool, set, Measure::Width).into();
        let mut survey = Self {
            width,
            least: u32::MAX,
            contenders: Vec::new(),
        };
        dispatch!(simd_level, simd => match pool.digits {
            3 => survey.scan_hands::<_, 3, 1>(simd, pool, set, cutoff),
            4 => survey.scan_hands::<_, 4, 1>(simd, pool, set, cutoff),
            _ => survey.scan_hands::<_, 5, 4>(simd, pool, set, cutoff),
        });
        survey
    }

    #[inline(always)]
    fn scan_hands<S: Simd, const DIGITS: usize, const VECTORS: usize>(
        &mut self,
        simd: S,
        pool: &Pool,
        set: &[Code],
        cutoff: u32,
    ) {
        let size = set.len() as u32;
        let mut classes = HitClasses::for_set(set);
        let mut parts = [u16x32::splat(simd, 0); MAX_PARTS + 1];
        for (hand, ceiling) in Ceilings::of::<S, DIGITS>(simd, pool, set, Measure::Spread).descending(pool) {
            let ignored_from = cutoff.max(self.least);
            if (3 * size).saturating_sub(ceiling.into()) >= ignored_from {
                break;
            }
            classes.fill::<DIGITS>(hand, set);
            if classes.hand_bound::<DIGITS>(self.width, ceiling, size) >= ignored_from {
                continue;
            }
            for vector in 0..VECTORS {
                let parts = classes.count_parts::<S, DIGITS, VECTORS>(simd, pool, vector, &mut parts);
                let is_tried = hand.is_tried[vector];
                let floors = floors(simd, parts, self.width, is_tried);
                let least = size + u32::from(floors.reduce_min());
                self.least = self.least.min(least);
                if least >= cutoff {
                    continue;
                }
                let (lumpiness, largest) = lumpiness_and_largest(simd, parts);
                for lane in 0..LANES {
                    let bound = size + u32::from(floors[lane]);
                    if bound < cutoff && is_tried[lane] > 0 && u32::from(largest[lane]) < size {
                        let guess = hand.guess(pool.orders, vector * LANES + lane);
                        self.contenders.push(Contender {
                            lumpiness: lumpiness[lane],
                            guess,
                            bound,
                        });
                    }
                }
            }
        }
    }
}

/// A set's patterns under one hand, grouped by their count of hits. Class h starts at `h * stride` in `patterns`.
struct HitClasses {
    patterns: Vec<HitPattern>,
    sizes: [usize; 8],
    stride: usize,
}

impl HitClasses {
    fn for_set(set: &[Code]) -> Self {
        Self {
            patterns: vec![HitPattern::default(); (MAX_DIGITS + 1) * set.len()],
            sizes: [0; 8],
            stride: set.len(),
        }
    }

    #[inline(always)]
    fn fill<const DIGITS: usize>(&mut self, hand: &Hand, set: &[Code]) {
        self.sizes = [0; 8];
        for secret in set {
            let pattern = hand.pattern::<DIGITS>(secret);
            let size = &mut self.sizes[pattern.hits()];
            self.patterns[pattern.hits() * self.stride + *size] = pattern;
            *size += 1;
        }
    }

    /// Returns a lower bound for all of the hand's orders, since none can do better than to split each class evenly.
    #[inline(always)]
    fn hand_bound<const DIGITS: usize>(&self, width: u16, ceiling: u8, size: u32) -> u32 {
        let [_, second, third] = capacities(width);
        let mut beyond = 0;
        for (hits, class_size) in self.sizes[..=DIGITS].iter().enumerate() {
            beyond += class_size.saturating_sub((hits + 1) * usize::from(second));
            beyond += class_size.saturating_sub((hits + 1) * usize::from(third));
        }
        (3 * size + beyond as u32).saturating_sub(ceiling.into())
    }

    /// Returns the size of each open part, with a lane for each order in one vector of the hand's orders.
    #[inline(always)]
    fn count_parts<'a, S: Simd, const DIGITS: usize, const VECTORS: usize>(
        &self,
        simd: S,
        pool: &Pool,
        vector: usize,
        parts: &'a mut [u16x32<S>],
    ) -> &'a [u16x32<S>] {
        let mut filled = 0;
        for hits in (0..=DIGITS).filter(|&hits| self.sizes[hits] > 0) {
            let class = &self.patterns[hits * self.stride..][..self.sizes[hits]];
            // With every digit hit, the two highest counts of strikes are the impossible one and the win.
            let scores = if hits == DIGITS { DIGITS - 1 } else { hits + 1 };
            let rows = &mut parts[filled..filled + scores];
            match scores {
                1 => rows[0] = u16x32::splat(simd, class.len() as u16),
                2 => count_strikes::<S, 2, VECTORS>(simd, pool, class, vector, rows),
                3 => count_strikes::<S, 3, VECTORS>(simd, pool, class, vector, rows),
                4 => count_strikes::<S, 4, VECTORS>(simd, pool, class, vector, rows),
                _ => count_strikes::<S, 5, VECTORS>(simd, pool, class, vector, rows),
            }
            filled += scores;
        }
        &parts[..filled]
    }
}

#[inline(always)]
fn count_strikes<S: Simd, const SCORES: usize, const VECTORS: usize>(
    simd: S,
    pool: &Pool,
    class: &[HitPattern],
    vector: usize,
    rows: &mut [u16x32<S>],
) {
    let splat = |byte: u8| u8x32::splat(simd, byte);
    let mut totals = [u16x32::splat(simd, 0); SCORES];
    // Counting in bytes does twice as many lanes per instruction, so the batches are short enough for a byte.
    for batch in class.chunks(u8::MAX.into()) {
        let mut counts = [splat(0); SCORES];
        for &pattern in batch {
            let strikes = u8x32::load_array(simd, pool.orders.strikes::<VECTORS>(pattern, vector));
            for (bit, count) in counts.iter_mut().enumerate() {
                *count -= strikes.simd_eq(splat(1 << bit)).select(splat(u8::MAX), splat(0));
            }
        }
        for (score, total) in totals.iter_mut().enumerate() {
            *total += widened(counts[score]);
        }
    }
    rows.copy_from_slice(&totals);
}

#[inline(always)]
fn widened<S: Simd>(bytes: u8x32<S>) -> u16x32<S> {
    let (low, high) = bytes.widen();
    low.combine(high)
}

/// Returns the sum of each guess's floors. A sum that would pass 16 bits saturates, which is still a true lower bound.
#[inline(always)]
fn floors<S: Simd>(simd: S, parts: &[u16x32<S>], width: u16, is_tried: Lanes) -> u16x32<S> {
    let splat = |number: u16| u16x32::splat(simd, number);
    let [first, second, third] = capacities(width);
    let is_passed_over = widened(u8x32::load_array(simd, is_tried)).simd_eq(splat(0));
    let mut sum = is_passed_over.select(splat(u16::MAX), splat(0));
    for &part in parts {
        let early = part + part.saturating_sub(splat(first));
        let late = part.saturating_sub(splat(second)) + part.saturating_sub(splat(third));
        sum = sum.saturating_add(early).saturating_add(late);
    }
    sum
}

/// Estimates each guess's total, and finds its largest part. Only tuning rests on the estimate.
///
/// One more candidate in a part costs more guesses the larger the part is, roughly by its logarithm. `STEPS` gives the
/// sizes at which that cost rises, and by how many sixteenths of a guess.
#[inline(always)]
fn lumpiness_and_largest<S: Simd>(simd: S, parts: &[u16x32<S>]) -> ([u32; LANES], u16x32<S>) {
    const STEPS: [(u16, u32); 10] = [
        (0, 16),
        (1, 16),
        (2, 5),
        (4, 5),
        (8, 6),
        (16, 6),
        (32, 6),
        (72, 7),
        (200, 10),
        (800, 12),
    ];
    let mut largest = u16x32::splat(simd, 0);
    for &part in parts {
        largest = largest.max(part);
    }
    let largest_of_all = largest.reduce_max();
    let mut lumpiness = [0; LANES];
    for (step, cost) in STEPS {
        if step >= largest_of_all {
            break;
        }
        let mut beyond = u16x32::splat(simd, 0);
        for part in parts {
            beyond += part.saturating_sub(u16x32::splat(simd, step));
        }
        for (lane, sum) in lumpiness.iter_mut().enumerate() {
            *sum += cost * u32::from(beyond[lane]);
        }
    }
    (lumpiness, largest)
}

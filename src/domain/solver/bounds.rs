//! Lower bounds from part sizes alone, and the order in which to try guesses.

use fearless_simd::{Level, dispatch};

use super::pool::{LANES, Pool};
use super::split::{PartSizes, Splits};
use crate::domain::baseball::Code;

/// When no guess leaves more than `width` parts, one secret at most falls to the first guess, `width` to the second,
/// `width`² to the third. These are the running sums.
#[inline(always)]
fn capacities(width: u16) -> [u16; 3] {
    [1, 1 + width, 1 + width + width * width]
}

/// The least total of `size` candidates: each one beyond a capacity needs one more guess.
#[inline]
pub fn floor(width: u16, size: usize) -> u32 {
    let size = size as u32;
    size + capacities(width)
        .iter()
        .map(|&capacity| size.saturating_sub(capacity.into()))
        .sum::<u32>()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    /// Lower is more promising. It only orders the search.
    lumpiness: u32,
    pub guess: Code,
    /// No strategy that starts with this guess has a lower total.
    pub bound: u32,
}

/// What one pass over a pool of guesses says about a set.
pub struct Survey<'a> {
    level: Level,
    pool: &'a Pool,
    size: u32,
    splits: Splits,
    bounds: Vec<[u32; LANES]>,
    /// The most open parts that any guess leaves. No subset can be split into more.
    pub width: u16,
    /// The lowest bound of any guess, which bounds the set.
    pub least: u32,
}

impl<'a> Survey<'a> {
    pub fn of(level: Level, pool: &'a Pool, set: &[Code]) -> Self {
        let (splits, size) = (Splits::of(level, pool, set), set.len() as u32);
        let mut bounds = vec![[0; LANES]; pool.blocks().len()];
        let (width, least) = dispatch!(level, _simd => bound_all(&splits, size, &mut bounds));
        Self {
            level,
            pool,
            size,
            splits,
            bounds,
            width,
            least,
        }
    }

    /// The guesses that tell something and might total less than `cutoff`, in the pool's order.
    pub fn choices(&self, cutoff: u32) -> Vec<Choice> {
        let mut choices = Vec::new();
        for ((rows, bounds), guesses) in self
            .splits
            .blocks()
            .zip(&self.bounds)
            .zip(self.pool.guesses().chunks(LANES))
        {
            if bounds.iter().all(|&bound| bound >= cutoff) {
                continue;
            }
            let (lumpiness, largest) = dispatch!(self.level, _simd => rate(rows));
            for (lane, &guess) in guesses.iter().enumerate() {
                if bounds[lane] < cutoff && u32::from(largest[lane]) < self.size {
                    choices.push(Choice {
                        lumpiness: lumpiness[lane],
                        guess,
                        bound: bounds[lane],
                    });
                }
            }
        }
        choices
    }
}

#[inline(always)]
fn bound_all(splits: &Splits, size: u32, bounds: &mut [[u32; LANES]]) -> (u16, u32) {
    let mut widths = [0; LANES];
    for rows in splits.blocks() {
        let mut parts = [0u16; LANES];
        for row in rows {
            parts
                .iter_mut()
                .zip(row)
                .for_each(|(parts, &size)| *parts += size.min(1));
        }
        widths
            .iter_mut()
            .zip(parts)
            .for_each(|(width, parts)| *width = parts.max(*width));
    }
    let width = widths.into_iter().fold(0, u16::max);
    let [first, second, third] = capacities(width);
    let mut least = u32::MAX;
    for (rows, bounds) in splits.blocks().zip(bounds) {
        // Two sums, because one could overflow 16 bits with five digits.
        let (mut early, mut late) = ([0u16; LANES], [0u16; LANES]);
        for row in rows {
            for lane in 0..LANES {
                early[lane] += row[lane] + row[lane].saturating_sub(first);
                late[lane] += row[lane].saturating_sub(second) + row[lane].saturating_sub(third);
            }
        }
        for lane in 0..LANES {
            bounds[lane] = size + u32::from(early[lane]) + u32::from(late[lane]);
            least = least.min(bounds[lane]);
        }
    }
    (width, least)
}

/// Estimates each guess's total, and finds its largest part.
///
/// One more candidate in a part costs more guesses the larger the part is, roughly by its logarithm. `STEPS` gives the
/// sizes at which that cost rises, and by how many sixteenths of a guess.
#[inline(always)]
fn rate(rows: &[PartSizes]) -> ([u32; LANES], PartSizes) {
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
    let (mut lumpiness, mut largest) = ([0; LANES], [0; LANES]);
    for (step, cost) in STEPS {
        let mut beyond = [0u16; LANES];
        for row in rows {
            beyond
                .iter_mut()
                .zip(row)
                .for_each(|(beyond, size)| *beyond += size.saturating_sub(step));
        }
        lumpiness
            .iter_mut()
            .zip(beyond)
            .for_each(|(sum, beyond)| *sum += cost * u32::from(beyond));
    }
    for row in rows {
        largest
            .iter_mut()
            .zip(row)
            .for_each(|(largest, &size)| *largest = size.max(*largest));
    }
    (lumpiness, largest)
}

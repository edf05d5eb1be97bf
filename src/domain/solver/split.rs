//! How guesses split a set of candidates, a whole vector of guesses at a time.
//!
//! A score is numbered `strikes * (digits + 1) + balls`. That is a sum over places of a weight that depends only on the
//! digit there, so scoring is a 16-byte table look-up per place, which one shuffle does for every lane.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16};

use super::pool::{Block, LANES, Pool};
use crate::domain::baseball::{Code, MAX_DIGITS};

/// The most scores that leave a game open: five digits have 19.
pub const MAX_PARTS: usize = 19;
const SCORE_NUMBERS: usize = 32;

/// For each place, what each digit there adds to the score against one code.
#[derive(Clone, Copy)]
struct Weights([[u8; 16]; MAX_DIGITS]);

impl Weights {
    #[inline]
    fn of(code: Code, digits: usize) -> Self {
        let mut balls = [0; 16];
        code.padded()[..digits]
            .iter()
            .for_each(|&digit| balls[usize::from(digit & 15)] = 1);
        let mut weights = [balls; MAX_DIGITS];
        for (row, digit) in weights.iter_mut().zip(code.padded()).take(digits) {
            row[usize::from(digit & 15)] = digits as u8 + 1;
        }
        Self(weights)
    }

    #[inline]
    fn score(&self, code: Code) -> usize {
        let number: u8 = self
            .0
            .iter()
            .zip(code.padded())
            .map(|(row, digit)| row[usize::from(digit & 15)])
            .sum();
        usize::from(number) % SCORE_NUMBERS
    }
}

/// The score numbers that leave the game open.
const fn open_scores(digits: usize) -> &'static [u8] {
    match digits {
        3 => &[0, 1, 2, 3, 4, 5, 6, 8],
        4 => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 15],
        _ => &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 13, 14, 15, 18, 19, 20, 24],
    }
}

/// The candidates that a guess leaves, grouped by score. The guess itself is in no part.
#[derive(Default)]
pub struct Parts {
    codes: Vec<Code>,
    /// Start and end in `codes`, largest part first.
    ranges: Vec<(u16, u16)>,
}

impl Parts {
    pub fn of(set: &[Code], guess: Code) -> Self {
        let mut parts = Self::default();
        parts.split(set, guess);
        parts
    }

    /// Reuses the buffers, since the search splits millions of times.
    pub fn split(&mut self, set: &[Code], guess: Code) {
        let digits = guess.digits().len();
        let weights = Weights::of(guess, digits);
        let mut next = [0u16; SCORE_NUMBERS];
        set.iter().for_each(|&code| next[weights.score(code)] += 1);
        self.ranges.clear();
        let mut end = 0;
        for &score in open_scores(digits) {
            let start = end;
            end += std::mem::replace(&mut next[usize::from(score)], start);
            if end > start {
                self.ranges.push((start, end));
            }
        }
        next[digits * (digits + 1)] = end;
        self.codes.resize(set.len(), guess);
        for &code in set {
            let slot = &mut next[weights.score(code)];
            self.codes[usize::from(*slot)] = code;
            *slot += 1;
        }
        self.ranges.sort_by_key(|&(start, end)| std::cmp::Reverse(end - start));
    }

    /// Largest first, each in the order of the set.
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &[Code]> + ExactSizeIterator {
        self.ranges
            .iter()
            .map(|&(start, end)| &self.codes[start.into()..end.into()])
    }
}

#[inline(always)]
fn look_up<S: Simd>(simd: S, table: [u8; 16], indices: S::u8s) -> S::u8s {
    S::u8s::block_splat(u8x16::load_array(simd, table)).swizzle_dyn_within_blocks(indices)
}

#[inline(always)]
fn scores<S: Simd, const DIGITS: usize>(simd: S, block: &Block, lane: usize, secret: &Weights) -> S::u8s {
    let mut sum = S::u8s::splat(simd, 0);
    for place in 0..DIGITS {
        let digits = S::u8s::from_slice(simd, &block.0[place][lane..lane + S::u8s::LEN]);
        sum += look_up(simd, secret.0[place], digits);
    }
    sum
}

/// One lane a guess: the size of the part for one score.
pub type PartSizes = [u16; LANES];

/// The size of every open part, for every guess of a pool.
pub struct Splits {
    sizes: Vec<PartSizes>,
    scores: usize,
}

impl Splits {
    pub fn of(level: Level, pool: &Pool, set: &[Code]) -> Self {
        let digits = pool.digits();
        let secrets: Vec<Weights> = set.iter().map(|&code| Weights::of(code, digits)).collect();
        let scores = open_scores(digits).len();
        let mut sizes = vec![[0; LANES]; pool.blocks().len() * scores];
        dispatch!(level, simd => match digits {
            3 => count_parts::<_, 3, 8>(simd, pool, &secrets, &mut sizes),
            4 => count_parts::<_, 4, 13>(simd, pool, &secrets, &mut sizes),
            _ => count_parts::<_, 5, MAX_PARTS>(simd, pool, &secrets, &mut sizes),
        });
        Self { sizes, scores }
    }

    /// For each block of the pool, a row a score.
    #[inline(always)]
    pub fn blocks(&self) -> impl Iterator<Item = &[PartSizes]> {
        self.sizes.chunks_exact(self.scores)
    }
}

#[inline(always)]
fn count_parts<S: Simd, const DIGITS: usize, const SCORES: usize>(
    simd: S,
    pool: &Pool,
    secrets: &[Weights],
    sizes: &mut [PartSizes],
) {
    let (zero, one) = (S::u8s::splat(simd, 0), S::u8s::splat(simd, 1));
    for (block, sizes) in pool.blocks().iter().zip(sizes.chunks_exact_mut(SCORES)) {
        for lane in (0..LANES).step_by(S::u8s::LEN) {
            // Byte counters fill twice the lanes, and are emptied before they can overflow.
            for batch in secrets.chunks(u8::MAX.into()) {
                let mut counts = [zero; SCORES];
                for secret in batch {
                    let scored = scores::<S, DIGITS>(simd, block, lane, secret);
                    for (count, &score) in counts.iter_mut().zip(open_scores(DIGITS)) {
                        *count = scored.simd_eq(S::u8s::splat(simd, score)).select(*count + one, *count);
                    }
                }
                for (row, count) in sizes.iter_mut().zip(counts) {
                    row[lane..]
                        .iter_mut()
                        .zip(count.as_slice())
                        .for_each(|(size, &more)| *size += u16::from(more));
                }
            }
        }
    }
}

/// Sets up to this size are bounded by `best_spread`.
pub const SPREAD_LIMIT: usize = 20;

/// The most that any guess achieves of: open parts, plus two if it may itself win. Stops once `enough` is reached.
///
/// This only marks which scores occur, so it is several times cheaper than counting them.
pub fn best_spread(level: Level, blocks: &[Block], set: &[Code], digits: usize, enough: u8) -> u8 {
    let mut secrets = [Weights([[0; 16]; MAX_DIGITS]); SPREAD_LIMIT];
    secrets
        .iter_mut()
        .zip(set)
        .for_each(|(weights, &code)| *weights = Weights::of(code, digits));
    let secrets = &secrets[..set.len()];
    dispatch!(level, simd => match digits {
        3 => mark_scores::<_, 3>(simd, blocks, secrets, enough),
        4 => mark_scores::<_, 4>(simd, blocks, secrets, enough),
        _ => mark_scores::<_, 5>(simd, blocks, secrets, enough),
    })
}

/// A bit for each of eight open scores from the `first`, indexed by score number less `offset`.
const fn score_bits(digits: usize, first: usize, offset: u8) -> [u8; 16] {
    let (scores, mut bits, mut bit) = (open_scores(digits), [0; 16], 0);
    while bit < 8 && first + bit < scores.len() {
        bits[(scores[first + bit] - offset) as usize] = 1 << bit;
        bit += 1;
    }
    bits
}

#[inline(always)]
fn mark_scores<S: Simd, const DIGITS: usize>(simd: S, blocks: &[Block], secrets: &[Weights], enough: u8) -> u8 {
    let splat = |byte: u8| S::u8s::splat(simd, byte);
    let mut best = 0;
    for block in blocks {
        for lane in (0..LANES).step_by(S::u8s::LEN) {
            let (mut seen, mut highest) = ([splat(0); 3], splat(0));
            for secret in secrets {
                let scored = scores::<S, DIGITS>(simd, block, lane, secret);
                highest = highest.max(scored);
                // Out-of-range numbers are clamped onto an entry that marks nothing.
                let low = if DIGITS == 3 { scored } else { scored.min(splat(15)) };
                seen[0] |= look_up(simd, const { score_bits(DIGITS, 0, 0) }, low);
                if DIGITS > 3 {
                    let middle = scored.saturating_sub(splat(6)).min(splat(15));
                    seen[1] |= look_up(simd, const { score_bits(DIGITS, 8, 6) }, middle);
                }
                if DIGITS > 4 {
                    seen[2] |= look_up(
                        simd,
                        const { score_bits(DIGITS, 16, 15) },
                        scored.saturating_sub(splat(15)),
                    );
                }
            }
            let may_win = highest
                .simd_eq(splat((DIGITS * (DIGITS + 1)) as u8))
                .select(splat(2), splat(0));
            let spread = seen[0].count_ones() + seen[1].count_ones() + seen[2].count_ones() + may_win;
            if spread.simd_gt(splat(best)).any_true() {
                best = spread.reduce_max();
                if best >= enough {
                    return best;
                }
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::baseball::{Rules, ZeroRule};

    #[test]
    fn vectors_agree_with_one_guess_at_a_time() {
        for (digits, level) in Rules::LENGTHS
            .into_iter()
            .flat_map(|n| [(n, Level::new()), (n, Level::baseline())])
        {
            let codes = Rules::new(digits, ZeroRule::Anywhere).unwrap().codes();
            let pool = Pool::new(codes[..100].to_vec());
            let splits = Splits::of(level, &pool, &codes);
            for (index, &guess) in pool.guesses().iter().enumerate() {
                let rows = splits.blocks().nth(index / LANES).unwrap();
                let mut sizes: Vec<usize> = rows.iter().map(|row| row[index % LANES].into()).collect();
                sizes.sort_by(|a, b| b.cmp(a));
                assert_eq!(
                    sizes,
                    Parts::of(&codes, guess).iter().map(<[Code]>::len).collect::<Vec<_>>()
                );

                for stride in [1, 7, 23] {
                    let set: Vec<Code> = codes.iter().copied().step_by(stride).take(SPREAD_LIMIT).collect();
                    let spread = Parts::of(&set, guess).iter().len() + 2 * usize::from(set.contains(&guess));
                    assert_eq!(
                        best_spread(level, &[Block::of(&[guess])], &set, digits, u8::MAX),
                        spread as u8
                    );
                }
            }
        }
    }
}

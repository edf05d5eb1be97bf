//! The guesses worth trying, laid out for vector code.

use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use crate::domain::baseball::{Code, MAX_DIGITS, Rules};

pub const LANES: usize = 64;

/// Up to `LANES` guesses: a row a place, a lane a guess. Spare lanes repeat the first guess.
#[repr(align(64))]
pub struct Block(pub [[u8; LANES]; MAX_DIGITS]);

impl Block {
    pub fn of(guesses: &[Code]) -> Self {
        let mut rows = guesses[0].padded().map(|digit| [digit; LANES]);
        for (lane, guess) in guesses.iter().enumerate() {
            rows.iter_mut()
                .zip(guess.padded())
                .for_each(|(row, digit)| row[lane] = digit);
        }
        Self(rows)
    }
}

pub struct Pool {
    guesses: Vec<Code>,
    blocks: Vec<Block>,
}

impl Pool {
    pub fn new(guesses: Vec<Code>) -> Self {
        Self {
            blocks: guesses.chunks(LANES).map(Block::of).collect(),
            guesses,
        }
    }

    pub fn guesses(&self) -> &[Code] {
        &self.guesses
    }

    pub fn blocks(&self) -> &[Block] {
        &self.blocks
    }

    pub fn digits(&self) -> usize {
        self.guesses[0].digits().len()
    }
}

/// Digits that no candidate holds all score alike, so guesses that differ only in those are one guess.
/// There is a pool for each set of such digits, made on first use.
pub struct Pools {
    legal: Vec<Code>,
    by_live_digits: Vec<OnceLock<Pool>>,
}

impl Pools {
    pub fn new(rules: Rules) -> Self {
        Self {
            legal: rules.codes(),
            by_live_digits: (0..1 << 10).map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn for_set(&self, set: &[Code]) -> &Pool {
        let live = set
            .iter()
            .flat_map(|code| code.padded())
            .fold(0, |live, digit| live | 1 << digit)
            & 0x3ff_usize;
        self.by_live_digits[live].get_or_init(|| {
            let pattern = |code: &Code| code.padded().map(|d| if live >> d & 1 == 1 { d } else { Code::BLANK });
            let mut seen = FxHashSet::with_capacity_and_hasher(self.legal.len(), Default::default());
            Pool::new(
                self.legal
                    .iter()
                    .copied()
                    .filter(|code| seen.insert(pattern(code)))
                    .collect(),
            )
        })
    }
}

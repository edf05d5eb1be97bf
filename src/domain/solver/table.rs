//! What is already known about sets of candidates, shared between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

use rustc_hash::FxHashMap;

use crate::domain::baseball::Code;

const SHARDS: usize = 256;
/// A shard stops growing at this size, which just fills its map's allocation. All shards then take about 900 MB.
const SHARD_CAPACITY: usize = 114_000;

/// A 128-bit hash of a set, whatever its order. Two sets sharing one is far less likely than a hardware fault.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint([u64; 2]);

impl Fingerprint {
    #[inline]
    pub fn of(set: impl IntoIterator<Item = Code>) -> Self {
        let (mut left, mut right) = (0u64, 0u64);
        for code in set {
            let mut bits = 1;
            for &digit in code.padded() {
                bits = bits << 8 | u64::from(digit);
            }
            let hash = scramble(bits);
            left = left.wrapping_add(hash);
            right = right.wrapping_add(scramble(hash));
        }
        Self([left, right])
    }

    /// Returns a second key, for the bounds that hold for every relabelling of the set. They are kept apart because a
    /// guess does not carry over to a relabelling.
    pub fn of_family(self) -> Self {
        Self(self.0.map(|half| !half))
    }
}

/// SplitMix64's finaliser.
#[inline]
pub fn scramble(bits: u64) -> u64 {
    let bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ bits >> 31
}

#[derive(Clone, Copy, Debug)]
pub struct Knowledge {
    /// No strategy totals less.
    pub bound: u32,
    /// Whether some strategy is known to total exactly `bound`.
    pub exact: bool,
    /// The first guess of that strategy, once a search has named one.
    pub guess: Option<Code>,
}

impl Knowledge {
    pub fn at_least(bound: u32) -> Self {
        Self {
            bound,
            exact: false,
            guess: None,
        }
    }

    pub fn exactly(bound: u32, guess: Option<Code>) -> Self {
        Self {
            bound,
            exact: true,
            guess,
        }
    }

    fn strength(self) -> (u32, bool, bool) {
        (self.bound, self.exact, self.guess.is_some())
    }
}

type Shard = FxHashMap<Fingerprint, Knowledge>;

pub struct KnowledgeTable(Vec<Mutex<Shard>>);

impl KnowledgeTable {
    pub fn new() -> Self {
        Self((0..SHARDS).map(|_| Mutex::default()).collect())
    }

    pub fn get(&self, key: Fingerprint) -> Option<Knowledge> {
        self.shard(key).get(&key).copied()
    }

    pub fn learn(&self, key: Fingerprint, knowledge: Knowledge) {
        let mut shard = self.shard(key);
        if shard.len() >= SHARD_CAPACITY {
            forget_the_cheapest(&mut shard);
        }
        let known = shard.entry(key).or_insert(knowledge);
        if knowledge.strength() > known.strength() {
            *known = knowledge;
        }
    }

    fn shard(&self, key: Fingerprint) -> MutexGuard<'_, Shard> {
        self.0[key.0[0] as usize % SHARDS]
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}

/// Keeps the quarter of the entries with the highest bounds. The rest are for small sets, which are quick to solve
/// again.
fn forget_the_cheapest(shard: &mut Shard) {
    let mut entries: Vec<(Fingerprint, Knowledge)> = shard.drain().collect();
    entries.select_nth_unstable_by_key(SHARD_CAPACITY / 4, |(_, known)| std::cmp::Reverse(known.bound));
    shard.extend(entries.into_iter().take(SHARD_CAPACITY / 4));
}

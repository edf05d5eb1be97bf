//! Sharing one position's guesses between threads, with a result that does not depend on their timing.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::bounds::Contender;
use super::control::Stopped;
use super::parts::Parts;
use super::table::Knowledge;
use crate::domain::baseball::Code;

/// The best contender so far. It is packed with the total above the rank, so that one atomic minimum keeps the lower
/// total and gives a tie to the earlier contender.
#[derive(Clone, Copy)]
struct Leader {
    total: u32,
    /// The contender's index plus one. Rank 0 stands for the cutoff itself, which wins every tie.
    rank: u32,
}

impl Leader {
    fn packed(self) -> u64 {
        u64::from(self.total) << 32 | u64::from(self.rank)
    }

    fn unpacked(bits: u64) -> Self {
        Self {
            total: (bits >> 32) as u32,
            rank: bits as u32,
        }
    }

    /// Returns the total that the contender of that rank must get below. One that comes before the leader wins a tie.
    fn cutoff_for(self, rank: u32) -> u32 {
        if rank < self.rank { self.total + 1 } else { self.total }
    }
}

/// Hands out the contenders in order to any number of threads, and keeps the best result.
pub struct Contest<'a> {
    contenders: &'a [Contender],
    at_least: u32,
    next: AtomicUsize,
    leader: AtomicU64,
}

impl<'a> Contest<'a> {
    pub fn new(contenders: &'a [Contender], at_least: u32, cutoff: u32) -> Self {
        Self {
            contenders,
            at_least,
            next: AtomicUsize::new(0),
            leader: AtomicU64::new(Leader { total: cutoff, rank: 0 }.packed()),
        }
    }

    /// Takes contenders until none is left that could win. `total` is given a buffer, a guess and the cutoff.
    pub fn run(&self, total: impl Fn(&mut Parts, Code, u32) -> Result<u32, Stopped>) -> Result<(), Stopped> {
        let mut parts = Parts::default();
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(contender) = self.contenders.get(index) else {
                return Ok(());
            };
            let rank = index as u32 + 1;
            let cutoff = Leader::unpacked(self.leader.load(Relaxed)).cutoff_for(rank);
            if self.at_least >= cutoff {
                return Ok(());
            }
            if contender.bound < cutoff {
                let total = total(&mut parts, contender.guess, cutoff)?;
                if total < cutoff {
                    self.leader.fetch_min(Leader { total, rank }.packed(), Relaxed);
                }
            }
        }
    }

    pub fn winner(&self) -> Option<Knowledge> {
        let leader = Leader::unpacked(self.leader.load(Relaxed));
        let contender = self.contenders.get((leader.rank as usize).checked_sub(1)?)?;
        Some(Knowledge::exactly(leader.total, Some(contender.guess)))
    }
}

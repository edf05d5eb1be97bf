//! Sharing one position's guesses between threads, with a result that does not depend on their timing.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

use super::bounds::Choice;
use super::search::Stopped;
use super::split::Parts;
use super::table::Knowledge;
use crate::domain::baseball::Code;

/// Choices handed out in order to any number of threads. A tie goes to the earlier choice, whichever finishes first.
pub struct Contest<'a> {
    choices: &'a [Choice],
    at_least: u32,
    next: AtomicUsize,
    /// The best total in the high half, and one more than its choice's index in the low half.
    best: AtomicU64,
}

impl<'a> Contest<'a> {
    pub fn new(choices: &'a [Choice], at_least: u32, cutoff: u32) -> Self {
        Self {
            choices,
            at_least,
            next: AtomicUsize::new(0),
            best: AtomicU64::new(u64::from(cutoff) << 32),
        }
    }

    pub fn run(
        &self,
        limit: usize,
        total: impl Fn(&mut Parts, Code, u32) -> Result<u32, Stopped>,
    ) -> Result<(), Stopped> {
        let mut parts = Parts::default();
        for _ in 0..limit {
            let index = self.next.fetch_add(1, Relaxed);
            let Some(choice) = self.choices.get(index) else { break };
            let (best, rank) = (self.best.load(Relaxed), index as u32 + 1);
            let cutoff = (best >> 32) as u32 + u32::from(rank < best as u32);
            if self.at_least >= cutoff {
                break;
            }
            if choice.bound < cutoff {
                let total = total(&mut parts, choice.guess, cutoff)?;
                if total < cutoff {
                    self.best.fetch_min(u64::from(total) << 32 | u64::from(rank), Relaxed);
                }
            }
        }
        Ok(())
    }

    pub fn winner(&self) -> Option<Knowledge> {
        let best = self.best.load(Relaxed);
        let choice = self.choices.get((best as u32 as usize).checked_sub(1)?)?;
        Some(Knowledge::exactly((best >> 32) as u32, Some(choice.guess)))
    }
}

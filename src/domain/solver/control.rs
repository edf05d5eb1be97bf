//! Stopping a search, and watching its progress.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use crate::domain::baseball::Code;

/// The search was stopped before it had a proof.
#[derive(Debug, Default)]
pub struct Stopped {
    /// The best of the guesses whose totals it had finished working out.
    pub leader: Option<Code>,
}

/// Lets the caller stop a search and watch it. The search reads no clock, so a time limit is the caller's job.
#[derive(Debug, Default)]
pub struct Control {
    stop: AtomicBool,
    positions: AtomicU64,
}

impl Control {
    pub fn stop(&self) {
        self.stop.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Relaxed)
    }

    pub(super) fn count_position(&self) {
        self.positions.fetch_add(1, Relaxed);
    }

    /// How many positions have been searched so far.
    pub fn positions(&self) -> u64 {
        self.positions.load(Relaxed)
    }
}

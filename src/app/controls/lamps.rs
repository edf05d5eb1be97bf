//! The lamps of the latest guess, which light one after another.

use std::time::Duration;

use crate::domain::baseball::Score;

const A_LAMP: Duration = Duration::from_millis(160);

#[derive(Default)]
pub struct Lamps {
    /// Until the last of them is lit.
    left: Duration,
}

impl Lamps {
    pub(in crate::app) fn start(&mut self, score: Score) {
        self.left = A_LAMP * u32::from(score.hits());
    }

    pub(in crate::app) fn pass(&mut self, time: Duration) {
        self.left = self.left.saturating_sub(time);
    }

    /// How many are still to light.
    pub fn dark(&self) -> usize {
        self.left.as_millis().div_ceil(A_LAMP.as_millis()) as usize
    }

    pub(in crate::app) fn wake_in(&self) -> Option<Duration> {
        let later = self.dark().checked_sub(1)?;
        Some(self.left - A_LAMP * later as u32)
    }
}

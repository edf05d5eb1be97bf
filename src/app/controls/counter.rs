//! The strikes and balls of the newest guess, which are counted up one after another.

use std::time::Duration;

use crate::domain::baseball::Score;

const A_COUNT: Duration = Duration::from_millis(160);

#[derive(Default)]
pub struct Counter {
    /// Until the last of them is counted.
    left: Duration,
}

impl Counter {
    pub fn start(&mut self, score: Score) {
        self.left = A_COUNT * u32::from(score.hits());
    }

    pub fn pass(&mut self, time: Duration) {
        self.left = self.left.saturating_sub(time);
    }

    pub fn uncounted(&self) -> usize {
        self.left.as_millis().div_ceil(A_COUNT.as_millis()) as usize
    }

    pub fn wake_in(&self) -> Option<Duration> {
        let later = self.uncounted().checked_sub(1)?;
        Some(self.left - A_COUNT * later as u32)
    }
}

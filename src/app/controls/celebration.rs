//! The short while in which confetti falls.

use std::time::Duration;

use crate::app::Activity;

const LENGTH: Duration = Duration::from_millis(2200);

pub struct Celebration {
    elapsed: Duration,
}

impl Celebration {
    pub const BEGUN: Self = Self {
        elapsed: Duration::ZERO,
    };
    pub const NONE: Self = Self { elapsed: LENGTH };

    /// From 0 to 1, while it lasts.
    pub fn progress(&self) -> Option<f64> {
        (self.elapsed < LENGTH).then(|| self.elapsed.div_duration_f64(LENGTH))
    }

    pub fn pass(&mut self, time: Duration) {
        self.elapsed = self.elapsed.saturating_add(time);
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.progress().and(Activity::NEXT_FRAME)
    }
}

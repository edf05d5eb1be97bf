//! Winners being told one by one.

use std::time::Duration;

const EACH: Duration = Duration::from_millis(1800);
/// Many winners are told faster, so that it takes no longer than this.
const ALL: Duration = Duration::from_secs(25);

pub struct Reveal {
    count: usize,
    /// How many have been told. It goes one past `count` when the last has had its moment too.
    told: usize,
    waited: Duration,
}

impl Reveal {
    pub const OVER: Self = Self {
        count: 0,
        told: 1,
        waited: Duration::ZERO,
    };

    /// A single winner needs no telling in turn.
    pub fn of(count: usize) -> Self {
        if count > 1 {
            Self { count, ..Self::OVER }
        } else {
            Self::OVER
        }
    }

    /// The index of the winner who is being told.
    pub fn current(&self) -> Option<usize> {
        (self.told <= self.count).then(|| self.told - 1)
    }

    fn pause(&self) -> Duration {
        EACH.min(ALL / self.count.max(1) as u32)
    }

    pub fn pass(&mut self, time: Duration) {
        self.waited = self.waited.saturating_add(time);
        while self.current().is_some() && self.waited >= self.pause() {
            self.waited -= self.pause();
            self.told += 1;
        }
    }

    pub fn go_on(&mut self) {
        self.pass(self.pause().saturating_sub(self.waited));
    }

    pub fn wake_in(&self) -> Option<Duration> {
        self.current().map(|_| self.pause().saturating_sub(self.waited))
    }
}

//! Tells an Enter that is still held down from one that is pressed anew.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};

/// Longer than a keyboard waits before it repeats a held key.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
/// Longer than the gap between repeats.
const REPEAT_GAP: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct HeldEnter {
    until: Duration,
}

impl HeldEnter {
    pub fn begin(&mut self, now: Duration) {
        self.until = now + REPEAT_DELAY;
    }

    pub fn swallows(&mut self, key: KeyEvent, now: Duration) -> bool {
        let is_repeat = key.code == KeyCode::Enter && now < self.until;
        self.until = if is_repeat {
            self.until.max(now + REPEAT_GAP)
        } else {
            Duration::ZERO
        };
        is_repeat
    }
}

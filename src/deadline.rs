//! The clock that the solver does not have.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use crate::domain::solver::Control;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(250);

/// Runs `work`, stopping its search at the limit and calling `on_tick` with the time so far a few times a second.
pub fn watch<T>(
    control: &Control,
    limit: Option<Duration>,
    mut on_tick: impl FnMut(Duration) + Send,
    work: impl FnOnce() -> T,
) -> T {
    let (started, limit) = (Instant::now(), limit.unwrap_or(Duration::MAX));
    thread::scope(|scope| {
        let (_working, finished) = mpsc::channel::<()>();
        scope.spawn(move || {
            while finished.recv_timeout(TICK.min(limit.saturating_sub(started.elapsed())))
                == Err(RecvTimeoutError::Timeout)
            {
                if started.elapsed() >= limit {
                    return control.stop();
                }
                on_tick(started.elapsed());
            }
        });
        work()
    })
}

/// Runs `work` within the default limit.
pub fn promptly<T>(control: &Control, work: impl FnOnce() -> T) -> T {
    watch(control, Some(DEFAULT_TIME_LIMIT), drop, work)
}

//! Runs the solver on threads and stops it at a time limit. This is outside `domain`, which may not start a thread or
//! read a clock.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use rayon::{ThreadPool, ThreadPoolBuilder};

use super::failure::RunFailure;
use crate::domain::solver::Control;

pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(2);
const TICK: Duration = Duration::from_millis(250);

/// Runs `work` on every core, stopping its search at the limit and calling `on_tick` with the time so far a few times a
/// second.
pub fn watch<T: Send>(
    control: &Control,
    limit: Option<Duration>,
    mut on_tick: impl FnMut(Duration),
    work: impl FnOnce() -> T + Send,
) -> Result<T, RunFailure> {
    let started = Instant::now();
    let limit = limit.unwrap_or(Duration::MAX);
    let (sender, result) = mpsc::channel();
    let outcome = thread_pool()?.in_place_scope(|scope| {
        scope.spawn(move |_| _ = sender.send(work()));
        while let Some(left) = limit.checked_sub(started.elapsed()) {
            match result.recv_timeout(TICK.min(left)) {
                Err(RecvTimeoutError::Timeout) => on_tick(started.elapsed()),
                finished => return finished,
            }
        }
        control.stop();
        result.recv().map_err(RecvTimeoutError::from)
    });
    outcome.map_err(|error| RunFailure::Unexpected(error.into()))
}

/// Runs `work` on every core, and stops its search at the default time limit.
pub fn promptly<T: Send>(control: &Control, work: impl FnOnce() -> T + Send) -> Result<T, RunFailure> {
    watch(control, Some(DEFAULT_TIME_LIMIT), drop, work)
}

/// Returns a pool with a thread for each core, or with a single thread if the system refuses that many.
fn thread_pool() -> Result<ThreadPool, RunFailure> {
    /// The threads of the failed attempt need a moment to end, and until then they count against the system's limit.
    const PAUSE: Duration = Duration::from_millis(20);
    let pool = ThreadPoolBuilder::new().build().or_else(|_| {
        thread::sleep(PAUSE);
        ThreadPoolBuilder::new().num_threads(1).build()
    });
    pool.map_err(RunFailure::no_thread)
}

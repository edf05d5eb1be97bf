//! What wakes the loop.

use crate::app::{SolverAnswer, SolverTask};
use crate::failure::RunFailure;
use crate::platform::Notice;

pub enum Message {
    Notice(Notice),
    /// The network has news, which the loop asks it for.
    Network,
    Answered(SolverTask, Result<SolverAnswer, RunFailure>),
}

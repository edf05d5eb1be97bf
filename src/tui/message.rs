//! What wakes the loop.

use crate::app::{SolverAnswer, SolverTask};
use crate::system::failure::RunFailure;
use crate::system::platform::Notice;

pub enum Message {
    Notice(Notice),
    /// The network has news, which the loop asks it for.
    Network,
    Answered(SolverTask, Result<SolverAnswer, RunFailure>),
}

//! What wakes the loop.

use crate::app::{SolverAnswer, SolverTask};
use crate::failure::RunFailure;
use crate::platform::Notice;

pub enum Message {
    Notice(Notice),
    Answered(SolverTask, Result<SolverAnswer, RunFailure>),
}

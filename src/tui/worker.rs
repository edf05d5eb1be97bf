//! The solver's thread. A new task cancels the old one.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread;

use super::message::Message;
use crate::app::SolverTask;
use crate::domain::solver::{Control, Search};
use crate::system::deadline;
use crate::system::failure::RunFailure;

pub struct Worker {
    answers: SyncSender<Vec<Message>>,
    current: Option<(SolverTask, Arc<Control>)>,
}

impl Worker {
    pub fn new(answers: SyncSender<Vec<Message>>) -> Self {
        Self { answers, current: None }
    }

    pub fn work_on(&mut self, task: Option<SolverTask>) -> Result<(), RunFailure> {
        if self.current.as_ref().map(|(current, _)| current) == task.as_ref() {
            return Ok(());
        }
        if let Some((_, control)) = self.current.take() {
            control.stop();
        }
        let Some(task) = task else { return Ok(()) };
        let control = Arc::new(Control::default());
        let answers = self.answers.clone();
        self.current = Some((task.clone(), Arc::clone(&control)));
        let work = move || {
            let answer = deadline::promptly(&control, || task.answer(&Search::new(task.rules, &control)));
            // Cancelling drops the worker's copy of `control`. An answer that was cut short by that is not sent.
            if Arc::strong_count(&control) > 1 {
                let _ = answers.send(vec![Message::Answered(task, answer)]);
            }
        };
        thread::Builder::new().spawn(work).map_err(RunFailure::no_thread)?;
        Ok(())
    }

    pub fn finished(&mut self, task: &SolverTask) {
        self.current.take_if(|(current, _)| current == task);
    }
}

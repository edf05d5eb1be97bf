//! The solver's thread. A new question cancels the old one.

use std::sync::Arc;
use std::sync::mpsc::SyncSender;
use std::thread;

use super::Message;
use crate::app::Question;
use crate::deadline;
use crate::domain::solver::{Control, Search};

pub struct Worker {
    answers: SyncSender<Message>,
    current: Option<(Question, Arc<Control>)>,
}

impl Worker {
    pub fn new(answers: SyncSender<Message>) -> Self {
        Self { answers, current: None }
    }

    pub fn work_on(&mut self, question: Option<Question>) {
        if self.current.as_ref().map(|(current, _)| current) == question.as_ref() {
            return;
        }
        if let Some((_, control)) = self.current.take() {
            control.stop();
        }
        let Some(question) = question else { return };
        let (control, answers) = (Arc::new(Control::default()), self.answers.clone());
        self.current = Some((question.clone(), Arc::clone(&control)));
        thread::spawn(move || {
            let answer = deadline::promptly(&control, || question.answer(&Search::new(question.rules, &control)));
            // The worker lets go of a cancelled job, whose hurried answer must not stand in for a later one.
            if Arc::strong_count(&control) > 1 {
                let _ = answers.send(Message::Answered(question, answer));
            }
        });
    }

    pub fn finished(&mut self, question: &Question) {
        self.current.take_if(|(current, _)| current == question);
    }
}

//! The one loop. It sleeps on a channel, and wakes on a timer only while something moves or a save is overdue.

mod launch;
mod loads;
mod terminal;
mod worker;

use std::io::{self, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

pub use launch::launch;
#[cfg(test)]
pub use loads::load;

use crate::app::{Answer, App, Effect, Event, Launch, Now, Question};
use crate::failure::{RunFailure, tell};
use crate::host;
use crate::platform::{self, HANG_UP, Notice};
use crate::store::Store;
use terminal::Terminal;
use worker::Worker;

const FRAME: Duration = Duration::from_millis(20);
const SAVE_RETRY: Duration = Duration::from_secs(3);
/// A shell sends no signal when it brings a running job to the foreground.
const FOREGROUND_CHECK: Duration = Duration::from_millis(100);
/// Beyond this many waiting messages the sender waits, so that a flood is neither dropped nor piled up in memory.
const BACKLOG: usize = 256;

enum Message {
    Notice(Notice),
    Answered(Question, Answer),
}

/// Why the loop ended: a signal, or else the player's wish.
type Ending = Option<u8>;

fn run(launch: Launch, store: &mut Store) -> Result<(), RunFailure> {
    let (sender, messages) = mpsc::sync_channel(BACKLOG);
    let worker = Worker::new(sender.clone());
    let terminal = Terminal::new().map_err(|error| RunFailure::Unexpected(error.into()))?;
    platform::listen(move |notice| _ = sender.send(Message::Notice(notice)))
        .map_err(|error| RunFailure::Unexpected(error.into()))?;

    let started = Instant::now();
    let (app, effects) = App::new(launch, now(started));
    let mut shell = Shell {
        app,
        store,
        terminal,
        worker,
        started,
        last_save: started,
        shared: Vec::new(),
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| shell.run(effects, &messages)));

    // Saving comes first, since the terminal may be gone.
    let Shell {
        app,
        store,
        terminal,
        shared,
        ..
    } = shell;
    store.close();
    drop(terminal);
    let Break(ending) = outcome.unwrap_or_else(|panic| panic::resume_unwind(panic));
    if let Some(fault) = store.fault().filter(|_| app.fault.is_none()) {
        tell(&app.context.lang.save_fault(fault));
    }
    let _ = shared.iter().try_for_each(|text| writeln!(io::stdout(), "{text}\n"));
    ending.map_or(Ok(()), |signal| Err(RunFailure::Signal(signal)))
}

fn now(started: Instant) -> Now {
    Now {
        elapsed: started.elapsed(),
        time: host::now(),
    }
}

struct Shell<'a> {
    app: App,
    store: &'a mut Store,
    terminal: Terminal,
    worker: Worker,
    started: Instant,
    last_save: Instant,
    /// The terminal never confirms a copy, so these are printed on exit.
    shared: Vec<String>,
}

impl Shell<'_> {
    fn run(
        &mut self,
        effects: Vec<Effect>,
        messages: &Receiver<Message>,
    ) -> ControlFlow<Ending, std::convert::Infallible> {
        self.perform(effects)?;
        loop {
            let frame_started = Instant::now();
            self.report_saving()?;
            if self.terminal.draw(&self.app).is_err() {
                return Break(Some(HANG_UP));
            }
            self.worker.work_on(self.app.question());
            // The disk is slower than the screen, so a change is shown first and saved straight after.
            if self.save() {
                continue;
            }
            let first = match self.timeout(frame_started) {
                Some(timeout) => messages.recv_timeout(timeout),
                None => messages.recv().map_err(RecvTimeoutError::from),
            };
            let Ok(first) = first else {
                self.update(Event::Tick)?;
                continue;
            };
            self.receive(first)?;
            let woke = Instant::now();
            while woke.elapsed() < FRAME
                && let Ok(message) = messages.try_recv()
            {
                self.save();
                self.receive(message)?;
            }
        }
    }

    fn timeout(&self, frame_started: Instant) -> Option<Duration> {
        if !self.terminal.is_active() {
            Some(FOREGROUND_CHECK)
        } else if self.app.is_moving() {
            Some(FRAME.saturating_sub(frame_started.elapsed()))
        } else {
            self.store.has_unsaved().then_some(SAVE_RETRY)
        }
    }

    /// Gives true if the screen should now say something else about saving.
    fn save(&mut self) -> bool {
        if self.store.has_unsaved() && (self.store.fault().is_none() || self.last_save.elapsed() >= SAVE_RETRY) {
            self.store.flush();
            self.last_save = Instant::now();
        }
        self.app.fault.as_ref() != self.store.fault()
    }

    fn report_saving(&mut self) -> ControlFlow<Ending> {
        if self.app.fault.as_ref() != self.store.fault() {
            self.update(Event::Fault(self.store.fault().cloned()))?;
        }
        Continue(())
    }

    fn receive(&mut self, message: Message) -> ControlFlow<Ending> {
        let event = match message {
            Message::Answered(question, answer) => {
                self.worker.finished(&question);
                Event::Answered(question, answer)
            }
            Message::Notice(Notice::Key(key)) => Event::Key(key),
            Message::Notice(Notice::Paste(text)) => Event::Paste(text),
            Message::Notice(Notice::PasteTooLong) => Event::PasteTooLong,
            Message::Notice(Notice::Terminate(signal)) => return Break(Some(signal)),
            Message::Notice(Notice::Resize) => {
                self.terminal.repaint();
                Event::Tick
            }
            Message::Notice(Notice::Continue) => {
                self.terminal.reclaim();
                Event::Tick
            }
            Message::Notice(Notice::Suspend) => {
                self.terminal.release();
                platform::stop_until_continued();
                Event::Tick
            }
        };
        self.update(event)
    }

    fn update(&mut self, event: Event) -> ControlFlow<Ending> {
        let effects = self.app.update(event, now(self.started));
        self.perform(effects)
    }

    fn perform(&mut self, effects: Vec<Effect>) -> ControlFlow<Ending> {
        for effect in effects {
            match effect {
                Effect::Save(change) => self.store.stage(change),
                Effect::Load(query) => {
                    let loaded = loads::load(query, self.store, host::now(), jiff::tz::TimeZone::system);
                    self.update(Event::Loaded(loaded))?;
                }
                Effect::Share(text) => {
                    self.terminal.copy(&text);
                    self.shared.retain(|earlier| *earlier != text);
                    self.shared.push(text);
                }
                Effect::Suspend if platform::has_job_control() => {
                    // The shell may take the terminal back as soon as a parent script stops.
                    self.terminal.step_aside();
                    platform::suspend_job();
                }
                Effect::Suspend => {}
                Effect::Quit => return Break(None),
            }
        }
        Continue(())
    }
}

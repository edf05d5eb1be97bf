//! The one thread that reads standard input, so that a dialogue can also wait for a signal or the network.

use std::io::{self, BufReader};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use super::console::{Line, Lines};
use crate::system::failure::RunFailure;
use crate::system::platform;
use crate::text::Lang;

enum Event {
    /// `None` is the end of input.
    Typed(Option<Line>),
    Wake,
}

pub struct Input {
    /// Asks the thread for one more line. Input is read no sooner than it is wanted.
    demands: Sender<()>,
    events: Receiver<Event>,
    sender: SyncSender<Event>,
    signal: Arc<OnceLock<u8>>,
    is_asking: bool,
    pub has_ended: bool,
}

impl Input {
    pub fn start(lang: Lang) -> Result<Self, RunFailure> {
        let (sender, events) = mpsc::sync_channel(1);
        let (demands, asked) = mpsc::channel();
        let input = Self {
            demands,
            events,
            sender: sender.clone(),
            signal: Arc::default(),
            is_asking: false,
            has_ended: false,
        };

        let (signal, wake) = (Arc::clone(&input.signal), input.waker());
        let catch = move |number| {
            signal.get_or_init(|| number);
            wake();
        };
        platform::on_termination(catch).map_err(RunFailure::no_thread)?;

        let read = move || {
            let mut stdin = BufReader::new(io::stdin());
            let mut lines = Lines::new(&mut stdin, lang);
            for () in asked {
                let line = lines.next();
                if line.is_none() {
                    platform::wait_for_late_interrupt();
                }
                let _ = sender.send(Event::Typed(line));
            }
        };
        thread::Builder::new().spawn(read).map_err(RunFailure::no_thread)?;
        Ok(input)
    }

    /// Returns a function that ends a `wait` from another thread.
    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let sender = self.sender.clone();
        // A channel that is full ends the wait as well.
        move || _ = sender.try_send(Event::Wake)
    }

    /// Fails once a signal has asked the program to end.
    pub fn check_signal(&self) -> Result<(), RunFailure> {
        self.signal
            .get()
            .map_or(Ok(()), |&number| Err(RunFailure::Signal(number)))
    }

    /// Has the next line read, for a `wait` to return.
    pub fn ask(&mut self) {
        if !self.is_asking && !self.has_ended {
            self.is_asking = self.demands.send(()).is_ok();
            self.has_ended = !self.is_asking;
        }
    }

    pub fn wait(&mut self, patience: Duration) -> Option<Line> {
        let Ok(Event::Typed(line)) = self.events.recv_timeout(patience) else {
            return None;
        };
        self.is_asking = false;
        self.has_ended = line.is_none();
        line
    }
}

/// A signal ends the lines, so that a game in progress is recorded as it is at the end of input.
impl Iterator for Input {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        while !self.has_ended && self.check_signal().is_ok() {
            self.ask();
            if let Some(line) = self.wait(Duration::MAX) {
                return Some(line);
            }
        }
        None
    }
}

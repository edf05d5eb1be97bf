//! The one loop. It sleeps on a channel, and wakes on a timer only when a screen asks for time or a save is overdue.

use crate::domain::live::Series;
use std::convert::Infallible;
use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::rc::Rc;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use jiff::tz::TimeZone;

use super::clipboard::{Clipboard, Clipping};
use super::inbox::Inbox;
use super::message::Message;
use super::terminal::Terminal;
use super::worker::Worker;
use crate::app::keys::ListMove;
use crate::app::{Copied, Effect, Event, Launch, Now, Picture, Remark};
use crate::domain::show::Subject;
use crate::screens::{App, Start};
use crate::system::environment;
use crate::system::failure::{RunFailure, tell};
use crate::system::network::Network;
use crate::system::platform::{self, HANG_UP, Notice};
use crate::ui::picture::{self, Film};

const FRAME: Duration = Duration::from_millis(28);
const SAVE_RETRY: Duration = Duration::from_secs(3);
/// A shell sends no signal when it brings a running job to the foreground.
const FOREGROUND_CHECK: Duration = Duration::from_millis(100);
/// Beyond this many waiting batches the sender waits, so that a flood is neither dropped nor piled up in memory.
const BACKLOG: usize = 16;

/// Why the loop ended.
enum Exit {
    Quit,
    Failed(RunFailure),
}

pub fn run(launch: Launch, start: Start) -> Result<(), RunFailure> {
    let (sender, messages) = mpsc::sync_channel(BACKLOG);
    let worker = Worker::new(sender.clone());
    let waker = sender.clone();
    // A channel that is full has woken the loop already.
    let network = Network::new(move || _ = waker.try_send(vec![Message::Network]));
    let terminal = Terminal::new().map_err(|error| RunFailure::Unexpected(error.into()))?;
    let forward = move |notices: Vec<Notice>| {
        if !notices.is_empty() {
            let _ = sender.send(notices.into_iter().map(Message::Notice).collect());
        }
    };
    platform::listen(environment::is_remote(), forward).map_err(RunFailure::no_thread)?;

    let started = Instant::now();
    let mut event_loop = EventLoop {
        app: start.app(launch, now(started)),
        inbox: Inbox::new(messages),
        terminal,
        worker,
        network,
        clipboard: Clipboard::default(),
        film: None,
        started,
        last_save: started,
        last_frame: started,
        needs_frame: true,
        printed_on_exit: Vec::new(),
    };
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| event_loop.run()));
    event_loop.close();
    match outcome {
        Ok(Err(Exit::Quit)) => Ok(()),
        Ok(Err(Exit::Failed(failure))) => Err(failure),
        Err(panic) => panic::resume_unwind(panic),
    }
}

fn now(started: Instant) -> Now {
    Now {
        elapsed: started.elapsed(),
        time: environment::now(),
    }
}

struct EventLoop {
    app: App,
    inbox: Inbox,
    terminal: Terminal,
    worker: Worker,
    network: Network,
    clipboard: Clipboard,
    /// The film that the app is waiting for, as far as it has been made.
    film: Option<Film>,
    started: Instant,
    last_save: Instant,
    last_frame: Instant,
    /// Whether the app has changed since the last frame.
    needs_frame: bool,
    /// Shared text and the places of backups, which must outlive the screen.
    printed_on_exit: Vec<String>,
}

impl EventLoop {
    fn run(&mut self) -> Result<Infallible, Exit> {
        loop {
            self.draw()?;
            self.worker.work_on(self.app.activity().solver).map_err(Exit::Failed)?;
            // The disk is slower than the screen, so a change is shown first and saved straight after.
            self.save();
            self.carry_out_orders();
            if let Some(news) = self.network.news() {
                self.update(Event::Live(news))?;
                // Keys get their turn between any two pieces of news.
                self.wait_for_messages(Some(Duration::ZERO))?;
            } else if !self.needs_frame {
                let until_filming = self.app.film_wanted().map(|_| Duration::ZERO);
                self.wait_for_messages(until_filming)?;
            }
            self.film_a_frame()?;
        }
    }

    fn close(mut self) {
        // Saving comes first, since the terminal may be gone.
        self.app.context.play_live(|series| series.tick(environment::now()));
        if let Some(record) = self.app.context.series().and_then(Series::record) {
            let lang = self.app.context.lang;
            self.print_on_exit(lang.how_to_resume(&lang.rival(&record.rival)));
        }
        self.app.context.leave_series();
        self.app.context.store.close();
        self.carry_out_orders();
        self.collect_receipts();
        self.terminal.release();
        let lost = self.app.context.store.take_unsaved();
        if let Some(fault) = self.app.context.store.fault().filter(|_| !lost.is_empty()) {
            tell(&self.app.context.lang.left_unsaved(&lost, fault));
        }
        for text in &self.printed_on_exit {
            let _ = writeln!(io::stdout(), "{text}\n");
        }
    }

    fn carry_out_orders(&mut self) {
        for order in self.app.context.orders.drain(..) {
            self.network.obey(order);
        }
    }

    /// Keys that come meanwhile are dropped, since the screen that they were meant for is going.
    fn collect_receipts(&mut self) {
        while let Some(patience) = self.terminal.link().owed_receipt_for() {
            match self.inbox.next(Some(patience), &self.app) {
                Some(Message::Notice(Notice::Receipt)) => self.terminal.link().take_receipt(),
                Some(Message::Notice(Notice::Terminate(_))) | None => break,
                Some(_) => {}
            }
        }
    }

    fn draw(&mut self) -> Result<(), Exit> {
        if self.needs_frame {
            self.needs_frame = false;
            self.last_frame = Instant::now();
            let drawn = self.terminal.draw(&mut self.app);
            drawn.map_err(|_| Exit::Failed(RunFailure::Signal(HANG_UP)))?;
        }
        Ok(())
    }

    /// Handles the next message, and those right behind it for up to a frame.
    fn wait_for_messages(&mut self, patience: Option<Duration>) -> Result<(), Exit> {
        let until_tick = self.until_tick();
        let until_retry = self.app.context.store.has_unsaved().then_some(SAVE_RETRY);
        let timeout = [until_tick, until_retry, patience].into_iter().flatten().min();
        let Some(first) = self.inbox.next(timeout, &self.app) else {
            // Waking only to retry a save must not redraw, because a redraw disturbs an input method.
            if timeout == until_tick {
                self.let_time_pass()?;
            }
            return Ok(());
        };
        self.receive(first)?;
        let woke = Instant::now();
        while woke.elapsed() < FRAME
            && let Some(message) = self.inbox.next(Some(Duration::ZERO), &self.app)
        {
            self.save();
            self.receive(message)?;
        }
        Ok(())
    }

    fn until_tick(&mut self) -> Option<Duration> {
        if !self.terminal.is_active() {
            return Some(FOREGROUND_CHECK);
        }
        let wanted = self.app.activity().wake_in?;
        let due_in = wanted.max(FRAME).saturating_sub(self.last_frame.elapsed());
        Some(due_in.max(self.terminal.link().congested_for().unwrap_or_default()))
    }

    /// A race waits while the program is in the background.
    fn let_time_pass(&mut self) -> Result<(), Exit> {
        self.update(if self.terminal.is_active() {
            Event::Tick
        } else {
            Event::Continued
        })
    }

    fn save(&mut self) {
        let store = &self.app.context.store;
        let is_due = store.fault().is_none() || self.last_save.elapsed() >= SAVE_RETRY;
        if store.has_unsaved() && is_due {
            self.needs_frame |= self.app.save();
            self.last_save = Instant::now();
        }
    }

    fn receive(&mut self, message: Message) -> Result<(), Exit> {
        let notice = match message {
            Message::Notice(notice) => notice,
            Message::Network => return Ok(()),
            Message::Answered(task, answer) => {
                self.worker.finished(&task);
                return self.update(Event::Answered(task, answer.map_err(Exit::Failed)?));
            }
        };
        let event = match notice {
            Notice::Receipt => {
                self.terminal.link().take_receipt();
                return Ok(());
            }
            Notice::Key(key) => Event::Key(key),
            Notice::Click(position) => {
                // Only a frame knows what is under the pointer.
                self.draw()?;
                Event::Click(position)
            }
            Notice::WheelUp => Event::Wheel(ListMove::Up),
            Notice::WheelDown => Event::Wheel(ListMove::Down),
            Notice::Paste(text) => Event::Paste(text),
            Notice::PasteTooLong => Event::Remark(Remark::InputTooLong),
            Notice::PasteStalled => Event::Remark(Remark::PasteStalled),
            Notice::Terminate(signal) => return Err(Exit::Failed(RunFailure::Signal(signal))),
            Notice::Resize => {
                self.terminal.repaint();
                Event::Tick
            }
            Notice::Continue => {
                self.terminal.reclaim();
                Event::Continued
            }
            Notice::Suspend => {
                self.terminal.release();
                platform::stop_until_continued();
                Event::Continued
            }
        };
        self.update(event)
    }

    fn update(&mut self, event: Event) -> Result<(), Exit> {
        self.needs_frame = true;
        let effects = self.app.update(event, now(self.started));
        if self.app.film_wanted().is_none() {
            self.film = None;
        }
        self.perform(effects)
    }

    fn perform(&mut self, effects: Vec<Effect>) -> Result<(), Exit> {
        for effect in effects {
            match effect {
                Effect::PrintOnExit(text) => self.print_on_exit(text),
                Effect::MakeCard(subject) => self.make_card(subject)?,
                Effect::Share(text) => self.share(text)?,
                Effect::Suspend if platform::has_job_control() => {
                    // The shell may take the terminal back as soon as a parent script stops.
                    self.collect_receipts();
                    self.terminal.step_aside();
                    platform::suspend_job();
                }
                Effect::Suspend => {}
                Effect::Quit => return Err(Exit::Quit),
            }
        }
        Ok(())
    }

    fn share(&mut self, text: String) -> Result<(), Exit> {
        // The text is shown first, since the clipboard can take a moment.
        self.draw()?;
        let copied = if self.clipboard.copy(Clipping::Text(text.clone())) {
            Copied::ToClipboard
        } else {
            self.terminal.copy(&text);
            Copied::ToTerminal
        };
        self.print_on_exit(text);
        self.update(Event::Copied(copied))
    }

    fn print_on_exit(&mut self, text: String) {
        self.printed_on_exit.retain(|earlier| *earlier != text);
        self.printed_on_exit.push(text);
    }

    fn make_card(&mut self, subject: Subject) -> Result<(), Exit> {
        let card = picture::card(&subject, self.app.context.lang, &TimeZone::system());
        let picture = Picture {
            subject,
            ending: "png",
            bytes: card.png(),
            is_on_clipboard: self.clipboard.copy(Clipping::Image(card)),
        };
        self.update(Event::Pictured(picture))
    }

    /// A frame takes a few milliseconds, so keys are answered between frames, and the film needs no thread.
    fn film_a_frame(&mut self) -> Result<(), Exit> {
        let Some(race) = self.app.film_wanted().cloned() else {
            return Ok(());
        };
        self.draw()?;
        let begin = || Film::new(Rc::clone(&race), self.app.context.lang, &TimeZone::system());
        let mut film = self.film.take().unwrap_or_else(begin);
        let before = film.percent_done();
        film.make_frame();
        if film.is_done() {
            return self.update(Event::Pictured(Picture {
                subject: Subject::Race(race),
                ending: "gif",
                bytes: film.finish(),
                is_on_clipboard: false,
            }));
        }
        let percent = self.film.insert(film).percent_done();
        if percent > before {
            self.update(Event::Filming(percent))
        } else {
            Ok(())
        }
    }
}

//! Systems without signals or job control, where crossterm reads the console.

use std::{io, thread};

use crossterm::event::{self, Event};

use super::{HANG_UP, Notice};
use crate::domain::typed::MAX_INPUT_BYTES;

pub fn listen(notify: impl Fn(Notice) + Clone + Send + 'static) -> io::Result<()> {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            match event {
                Event::Key(key) => notify(Notice::Key(key)),
                Event::Paste(text) if text.len() > MAX_INPUT_BYTES => notify(Notice::PasteTooLong),
                Event::Paste(text) => notify(Notice::Paste(text)),
                Event::Resize(..) => notify(Notice::Resize),
                _ => {}
            }
        }
        notify(Notice::Terminate(HANG_UP));
    });
    Ok(())
}

pub fn on_termination(_handle: impl Fn(u8) + Send + 'static) -> io::Result<()> {
    Ok(())
}

pub fn survive_file_size_limit() {}

pub fn is_foreground() -> bool {
    true
}

pub fn has_job_control() -> bool {
    false
}

pub fn suspend_job() {}

pub fn stop_until_continued() {}

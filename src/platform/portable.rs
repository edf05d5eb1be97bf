//! Systems without signals or job control, where crossterm reads the console.

use std::io::{self, Write};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, Event, KeyEventKind, MouseButton, MouseEventKind,
};
use crossterm::queue;

use super::{HANG_UP, MAX_PASTE_BYTES, Notice};

/// There is no such request here, because crossterm would not report the terminal's answer.
pub const RECEIPT_REQUEST: Option<&[u8]> = None;

pub fn listen(_is_remote: bool, notify: impl Fn(Vec<Notice>) + Clone + Send + 'static) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        while let Ok(notices) = read_burst() {
            notify(notices);
        }
        notify(vec![Notice::Terminate(HANG_UP)]);
    })?;
    Ok(())
}

/// Waits for an event, and takes those that came with it.
fn read_burst() -> io::Result<Vec<Notice>> {
    const LONGEST: usize = 4096;
    let mut notices = Vec::from_iter(notice_of(event::read()?));
    while notices.len() < LONGEST && event::poll(Duration::ZERO)? {
        notices.extend(notice_of(event::read()?));
    }
    Ok(notices)
}

fn notice_of(event: Event) -> Option<Notice> {
    match event {
        // A paste without markers is recognised as an unbroken run of keys, and releases would break the run up.
        Event::Key(key) if key.kind == KeyEventKind::Release => None,
        Event::Key(key) => Some(Notice::Key(key)),
        Event::Mouse(mouse) => match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => Some(Notice::Click((mouse.column, mouse.row).into())),
            MouseEventKind::ScrollUp => Some(Notice::WheelUp),
            MouseEventKind::ScrollDown => Some(Notice::WheelDown),
            _ => None,
        },
        Event::Paste(text) if text.len() > MAX_PASTE_BYTES => Some(Notice::PasteTooLong),
        Event::Paste(text) => Some(Notice::Paste(text)),
        Event::Resize(..) => Some(Notice::Resize),
        Event::FocusGained | Event::FocusLost => None,
    }
}

pub fn capture_mouse(terminal: &mut impl Write) -> io::Result<()> {
    queue!(terminal, EnableMouseCapture)
}

pub fn release_mouse(terminal: &mut impl Write) -> io::Result<()> {
    queue!(terminal, DisableMouseCapture)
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

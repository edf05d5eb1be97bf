//! The loop's messages, with a paste that has no brackets put together again.
//!
//! Windows consoles, and terminals that lack the mode, deliver a paste as keys. What gives it away is that several lines
//! arrive faster than anyone types.

use std::collections::VecDeque;
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::Message;
use crate::app::App;
use crate::app::controls::field::pasted_lines;
use crate::app::keys::typed_character;
use crate::domain::typed::{MAX_INPUT_BYTES, whole_number};
use crate::platform::Notice;

/// How long a key waits to see whether it is the first of a burst.
const FIRST_GAP: Duration = Duration::from_millis(5);
/// A burst of more than one line can pause this long between packets.
const LATER_GAP: Duration = Duration::from_millis(50);

pub struct Inbox {
    channel: Receiver<Message>,
    /// Read ahead, and found to be no paste.
    examined: VecDeque<Message>,
}

impl Inbox {
    pub fn new(channel: Receiver<Message>) -> Self {
        Self {
            channel,
            examined: VecDeque::new(),
        }
    }

    /// Waits for ever if there is no timeout.
    pub fn next(&mut self, timeout: Option<Duration>, app: &App) -> Option<Message> {
        if let Some(message) = self.examined.pop_front() {
            return Some(message);
        }
        let message = match timeout {
            Some(timeout) => self.channel.recv_timeout(timeout).ok()?,
            None => self.channel.recv().ok()?,
        };
        match message {
            Message::Notice(Notice::Key(key)) if may_start_paste(key, app) => self.gather(key),
            other => Some(other),
        }
    }

    fn gather(&mut self, first: KeyEvent) -> Option<Message> {
        let mut text = String::new();
        let mut keys = VecDeque::new();
        let mut others = Vec::new();
        let mut gap = FIRST_GAP;
        let mut next = Ok(Message::Notice(Notice::Key(first)));
        loop {
            match next {
                Ok(Message::Notice(Notice::Key(key))) if let Some(character) = text_of(key) => {
                    if character == '\n' && !text.is_empty() {
                        gap = LATER_GAP;
                    }
                    if text.len() <= MAX_INPUT_BYTES {
                        text.push(character);
                        keys.push_back(Message::Notice(Notice::Key(key)));
                    }
                }
                Ok(answer @ Message::Answered(..)) => others.push(answer),
                Ok(other) => {
                    others.push(other);
                    break;
                }
                Err(RecvTimeoutError::Timeout | RecvTimeoutError::Disconnected) => break,
            }
            next = self.channel.recv_timeout(gap);
        }
        if text.len() > MAX_INPUT_BYTES {
            self.examined.push_back(Message::Notice(Notice::PasteTooLong));
        } else if is_pasted(&text) {
            self.examined.push_back(Message::Notice(Notice::Paste(text)));
        } else {
            self.examined = keys;
        }
        self.examined.extend(others);
        self.examined.pop_front()
    }
}

fn text_of(key: KeyEvent) -> Option<char> {
    match key.code {
        KeyCode::Enter if !key.modifiers.contains(KeyModifiers::ALT) => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => typed_character(key),
    }
}

/// Where no list is expected, only a key that would do nothing is held back, so shortcuts typed ahead stay shortcuts.
fn may_start_paste(key: KeyEvent, app: &App) -> bool {
    let wants = app.wants();
    if wants.takes_lists {
        text_of(key).is_some()
    } else {
        !wants.is_typing && typed_character(key).is_some() && !app.is_shortcut(key)
    }
}

fn is_pasted(text: &str) -> bool {
    match pasted_lines(text)[..] {
        [] => false,
        // A row of a spreadsheet.
        [line] => line.split('\t').filter(|cell| !cell.is_empty()).count() > 2,
        // Names and then rounds, typed ahead over a slow link.
        [_, rounds] if whole_number(rounds).is_some() => false,
        _ => true,
    }
}

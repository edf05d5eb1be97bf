//! The loop's messages, with a paste that has no brackets put together again.
//!
//! Windows consoles, and terminals that lack the mode, deliver a paste as keys. What gives it away is that it arrives
//! faster than anyone types. Keys typed ahead over a slow link do too, so what the burst says must also fit.

use std::collections::VecDeque;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyModifiers};

use super::message::Message;
use crate::app::controls::field::pasted_lines;
use crate::app::keys::typed_character;
use crate::domain::typed::whole_number;
use crate::screens::App;
use crate::system::files::list_file;
use crate::system::platform::{MAX_PASTE_BYTES, Notice};

/// How long a key waits to see whether it is the first of a burst.
const FIRST_GAP: Duration = Duration::from_millis(5);
/// How long a burst may pause between packets, once it is known for a paste.
const PASTE_GAP: Duration = Duration::from_millis(300);
/// Fewer characters than this, such as `./`, can be keys that were typed quickly.
const SHORTEST_PATH: usize = 5;

/// What would show a burst to be a paste.
#[derive(Clone, Copy)]
enum Evidence {
    /// It starts with a key that does nothing, so it cannot be meant as keys.
    SeveralCharacters,
    SeveralEntries,
}

pub struct Inbox {
    channel: Receiver<Vec<Message>>,
    arrived: VecDeque<Message>,
    /// How many of those were found to be no paste.
    examined: usize,
}

impl Inbox {
    pub fn new(channel: Receiver<Vec<Message>>) -> Self {
        Self {
            channel,
            arrived: VecDeque::new(),
            examined: 0,
        }
    }

    /// Waits for ever if there is no timeout.
    pub fn next(&mut self, timeout: Option<Duration>, app: &App) -> Option<Message> {
        if self.arrived.is_empty() {
            self.arrived.extend(match timeout {
                Some(timeout) => self.channel.recv_timeout(timeout).ok()?,
                None => self.channel.recv().ok()?,
            });
        }
        if self.examined == 0
            && let Some(evidence) = self.suspicion(app)
            && let Some(paste) = self.gather(evidence)
        {
            return Some(Message::Notice(paste));
        }
        self.examined = self.examined.saturating_sub(1);
        self.arrived.pop_front()
    }

    /// A shortcut is never held back to see what follows it.
    fn suspicion(&self, app: &App) -> Option<Evidence> {
        let Message::Notice(Notice::Key(first)) = self.arrived.front()? else {
            return None;
        };
        let start: Vec<char> = self.arrived.iter().map_while(text_of).take(3).collect();
        let activity = app.activity();
        let is_stray = !activity.is_typing && typed_character(*first).is_some() && !app.is_shortcut(*first);
        if is_stray {
            return Some(Evidence::SeveralCharacters);
        }
        if activity.takes_lists && !start.is_empty() {
            return Some(Evidence::SeveralEntries);
        }
        if activity.is_typing || typed_character(*first).is_none() {
            return None;
        }
        let is_word = start.len() == 3 && start.iter().all(|character| character.is_alphabetic());
        let is_numbered = matches!(start[..], [_, '.' | ')', ..]);
        (is_word || is_numbered).then_some(Evidence::SeveralEntries)
    }

    /// Takes the run of text at the front if it is a paste, and otherwise leaves it to act as keys.
    fn gather(&mut self, evidence: Evidence) -> Option<Notice> {
        let mut text = String::new();
        let mut keys = 0;
        let mut is_paste = false;
        loop {
            for character in self.arrived.range(keys..).map_while(text_of) {
                keys += 1;
                if text.len() <= MAX_PASTE_BYTES {
                    text.push(character);
                }
            }
            is_paste = is_paste || text.len() > MAX_PASTE_BYTES || evidence.is_in(&text);
            if is_paste {
                self.arrived.drain(..keys);
                keys = 0;
            }
            let gap = if is_paste { PASTE_GAP } else { FIRST_GAP };
            if keys < self.arrived.len() {
                break;
            }
            let Ok(more) = self.channel.recv_timeout(gap) else {
                break;
            };
            self.arrived.extend(more);
        }
        self.examined = keys;
        if text.len() > MAX_PASTE_BYTES {
            Some(Notice::PasteTooLong)
        } else {
            is_paste.then_some(Notice::Paste(text))
        }
    }
}

impl Evidence {
    fn is_in(self, text: &str) -> bool {
        match (self, &pasted_lines(text)[..]) {
            (Self::SeveralCharacters, _) => text.chars().count() > 1,
            (Self::SeveralEntries, []) => false,
            // A file that was dropped on the window.
            (Self::SeveralEntries, [line]) if line.len() >= SHORTEST_PATH && list_file::is_a_path(line) => true,
            // A row of a spreadsheet.
            (Self::SeveralEntries, [line]) => line.split('\t').filter(|cell| !cell.is_empty()).count() > 2,
            // Names and then rounds, typed ahead.
            (Self::SeveralEntries, [_, rounds]) => whole_number(rounds).is_none(),
            (Self::SeveralEntries, _) => true,
        }
    }
}

fn text_of(message: &Message) -> Option<char> {
    let Message::Notice(Notice::Key(key)) = message else {
        return None;
    };
    match key.code {
        KeyCode::Enter if !key.modifiers.contains(KeyModifiers::ALT) => Some('\n'),
        KeyCode::Tab => Some('\t'),
        _ => typed_character(*key),
    }
}

//! Decodes a terminal's bytes into keys, clicks and pastes. Pasted text, or the bytes of one key, must never be taken
//! for other keys.
//!
//! A lone Esc is the same byte that starts a longer key, so only timing tells them apart. Time is an argument here: the
//! reader calls `feed` with the bytes of each read, and `time_out` if `deadline` passes before the next.

use std::mem::{replace, take};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyModifiers};

use super::paste::{self, Paste};
use super::sequences;
use crate::system::platform::Notice;

const ESCAPE: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const BELL: u8 = 0x07;
/// How long a sequence that has clearly begun may take.
const SEQUENCE_WAIT: Duration = Duration::from_millis(500);
/// How long a paste may stall before keys work again, in case its end marker was lost.
const PASTE_WAIT: Duration = Duration::from_secs(10);
const LONGEST_PARAMETERS: usize = 32;

enum State {
    Ground,
    /// An Esc timed out and was reported as a key. If it began a sequence after all, the rest must not be typed as
    /// text.
    AfterEscape,
    /// A CR was just read, so an LF now is part of the same Enter.
    AfterReturn,
    Escape,
    /// rxvt sends Alt with an arrow as Esc and then the arrow's sequence.
    SecondEscape,
    Character {
        bytes: Vec<u8>,
        modifiers: KeyModifiers,
    },
    Sequence {
        introducer: u8,
        parameters: Vec<u8>,
        role: Role,
    },
    LinuxFunctionKey,
    OldMouseReport {
        bytes_left: u8,
    },
    /// Inside the terminal's answer to some other program, which is skipped up to BEL or `ESC \`.
    Reply {
        is_after_escape: bool,
    },
    Paste(Paste),
    /// A sequence, reply or paste has timed out. Keys work again, but the old state is kept in case its rest arrives.
    Overdue(Box<State>),
}

impl State {
    /// Whether `bytes` look like the rest of this stalled state and not like typing, which comes one key at a time.
    fn is_resumed_by(&self, bytes: &[u8]) -> bool {
        let is_one_character = String::from_utf8_lossy(bytes).chars().count() == 1;
        let is_one_key = is_one_character || (bytes.first() == Some(&ESCAPE) && !bytes.starts_with(paste::END));
        match self {
            Self::Paste(_) => !is_one_key,
            Self::Reply { .. } => !is_one_key && bytes.iter().any(|byte| matches!(*byte, BELL | ESCAPE)),
            _ => bytes == b"~" || matches!(bytes, [b'0'..=b'?', .., b'@'..=b'~']),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Key,
    KeyWithAlt,
    /// The sequence's Esc has already been reported as a key, so the key that it spells is dropped.
    Remainder,
}

pub struct Decoder {
    state: State,
    /// How long the rest of a key may lag behind its first byte.
    escape_wait: Duration,
    deadline: Option<Duration>,
    notices: Vec<Notice>,
}

impl Decoder {
    pub fn new(escape_wait: Duration) -> Self {
        Self {
            state: State::Ground,
            escape_wait,
            deadline: None,
            notices: Vec::new(),
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    pub fn feed(&mut self, bytes: &[u8], now: Duration) -> Vec<Notice> {
        let was_in_reply = matches!(self.state, State::Reply { .. });
        self.join(bytes);
        for &byte in bytes {
            self.push(byte);
        }
        let patience = match &self.state {
            State::Ground | State::AfterEscape | State::AfterReturn | State::Overdue(_) => None,
            State::Escape
            | State::SecondEscape
            | State::Sequence {
                role: Role::Remainder, ..
            } => Some(self.escape_wait),
            // The deadline is not renewed, or else typing would keep a reply that never ends alive.
            State::Reply { .. } if was_in_reply => return take(&mut self.notices),
            // This may be Ctrl-C pressed to escape a stuck paste. If it is part of the text, more bytes follow at once.
            State::Paste(paste) if paste.last_byte() == Some(CTRL_C) => Some(self.escape_wait),
            State::Paste(_) => Some(PASTE_WAIT),
            State::Character { .. }
            | State::Sequence { .. }
            | State::LinuxFunctionKey
            | State::OldMouseReport { .. }
            | State::Reply { .. } => Some(SEQUENCE_WAIT),
        };
        self.deadline = patience.map(|patience| now + patience);
        take(&mut self.notices)
    }

    /// Stops waiting for more bytes, and returns what those so far amount to.
    pub fn time_out(&mut self) -> Vec<Notice> {
        self.deadline = None;
        match replace(&mut self.state, State::Ground) {
            State::Escape => {
                self.press(KeyCode::Esc);
                self.state = State::AfterEscape;
            }
            State::SecondEscape => {
                self.press(KeyCode::Esc);
                self.press(KeyCode::Esc);
                self.state = State::AfterEscape;
            }
            State::Paste(paste) if paste.last_byte() == Some(CTRL_C) => self.push(CTRL_C),
            paste @ State::Paste(_) => {
                self.notices.push(Notice::PasteStalled);
                self.state = State::Overdue(Box::new(paste));
            }
            State::Sequence {
                introducer,
                parameters,
                role: Role::Remainder,
            } if parameters.is_empty() => self.push(introducer),
            unfinished @ (State::Sequence { .. } | State::Reply { .. }) => {
                self.state = State::Overdue(Box::new(unfinished))
            }
            State::Ground
            | State::AfterEscape
            | State::AfterReturn
            | State::Character { .. }
            | State::LinuxFunctionKey
            | State::OldMouseReport { .. }
            | State::Overdue(_) => {}
        }
        take(&mut self.notices)
    }

    /// Decides whether bytes that came after a gap belong to what was before it.
    fn join(&mut self, bytes: &[u8]) {
        self.state = match (replace(&mut self.state, State::Ground), bytes) {
            // These bytes go on from an Esc: they start a sequence, or are one of the few keys that are used with Alt.
            (State::Escape, [b'[' | b'O' | b']' | b'P' | b'_' | b'b' | b'f' | b'd' | b'\t' | 0x7f, ..]) => {
                State::Escape
            }
            (State::Escape, _) => {
                self.press(KeyCode::Esc);
                State::Ground
            }
            (State::AfterEscape, [b'[', ..] | [b'O', _] | [b']', b'0'..=b'9', ..]) => State::AfterEscape,
            (State::Overdue(unfinished), _) if unfinished.is_resumed_by(bytes) => *unfinished,
            (State::AfterEscape | State::Overdue(_), _) => State::Ground,
            (other, _) => other,
        };
    }

    fn push(&mut self, byte: u8) {
        match (replace(&mut self.state, State::Ground), byte) {
            (State::Paste(mut paste), _) => {
                if !paste.push(byte, &mut self.notices) {
                    self.state = State::Paste(paste);
                }
            }

            (State::AfterReturn, b'\n') => {}
            (State::Ground | State::AfterReturn, ESCAPE) => self.state = State::Escape,
            (State::Ground | State::AfterReturn, _) => self.character(vec![byte], KeyModifiers::NONE),
            (State::Character { mut bytes, modifiers }, 0x80..=0xbf) => {
                bytes.push(byte);
                self.character(bytes, modifiers);
            }

            (State::Escape, ESCAPE) => self.state = State::SecondEscape,
            (State::Escape, b'[' | b'O') => self.begin_sequence(byte, Role::Key),
            (State::SecondEscape, b'[' | b'O') => self.begin_sequence(byte, Role::KeyWithAlt),
            (State::AfterEscape, b'[' | b'O') => self.begin_sequence(byte, Role::Remainder),
            (State::Escape | State::AfterEscape, b']' | b'P' | b'_' | b'^' | b'X') => {
                self.state = State::Reply { is_after_escape: false };
            }
            (State::Escape, _) => self.character(vec![byte], KeyModifiers::ALT),
            (State::SecondEscape, _) => {
                self.press(KeyCode::Esc);
                self.state = State::Escape;
                self.push(byte);
            }

            (State::Reply { is_after_escape: true }, b'\\') | (State::Reply { .. }, BELL) => {}
            (State::Reply { is_after_escape: true }, _) => {
                self.state = State::Escape;
                self.push(byte);
            }
            (State::Reply { .. }, ESCAPE) => self.state = State::Reply { is_after_escape: true },
            (State::Reply { .. }, b' '..) => self.state = State::Reply { is_after_escape: false },
            (State::OldMouseReport { bytes_left: 1 }, b' '.. | 0) => {}
            (State::OldMouseReport { bytes_left }, b' '.. | 0) => {
                self.state = State::OldMouseReport {
                    bytes_left: bytes_left - 1,
                };
            }
            (State::LinuxFunctionKey, b' '..=b'~') => self.notices.extend(sequences::linux_function_key(byte)),
            (
                State::Sequence {
                    introducer,
                    parameters,
                    role,
                },
                b' '..=b'~',
            ) => {
                self.sequence(introducer, parameters, role, byte);
            }

            // This byte cannot continue what came before it, so that is dropped and the byte is read afresh.
            (
                State::AfterEscape
                | State::Character { .. }
                | State::Reply { .. }
                | State::OldMouseReport { .. }
                | State::LinuxFunctionKey
                | State::Sequence { .. }
                | State::Overdue(_),
                _,
            ) => self.push(byte),
        }
    }

    fn press(&mut self, code: KeyCode) {
        self.notices.push(Notice::Key(code.into()));
    }

    fn character(&mut self, bytes: Vec<u8>, modifiers: KeyModifiers) {
        match str::from_utf8(&bytes) {
            Ok(text) => {
                let keys = text.chars().map(|character| sequences::typed_key(character, modifiers));
                self.notices.extend(keys.map(Notice::Key));
                if text == "\r" {
                    self.state = State::AfterReturn;
                }
            }
            Err(error) if error.error_len().is_none() => self.state = State::Character { bytes, modifiers },
            Err(_) => {}
        }
    }

    fn begin_sequence(&mut self, introducer: u8, role: Role) {
        self.state = State::Sequence {
            introducer,
            parameters: Vec::new(),
            role,
        };
    }

    fn sequence(&mut self, introducer: u8, mut parameters: Vec<u8>, role: Role, byte: u8) {
        // rxvt ends a shifted key with `$`. In other sequences `$` is never the last byte.
        let is_rxvt_key = byte == b'$' && !parameters.is_empty() && parameters.iter().all(u8::is_ascii_digit);
        if byte < b'@' && !is_rxvt_key {
            if parameters.len() < LONGEST_PARAMETERS {
                parameters.push(byte);
            }
            self.state = State::Sequence {
                introducer,
                parameters,
                role,
            };
            return;
        }
        let mut meaning = None;
        match (introducer, parameters.as_slice(), byte) {
            (b'[', b"200", b'~') => self.state = State::Paste(Paste::default()),
            (b'[', b"", b'[') => self.state = State::LinuxFunctionKey,
            (b'[', b"", b'M') => self.state = State::OldMouseReport { bytes_left: 3 },
            (b'[', _, _) => meaning = sequences::control_sequence(&parameters, byte),
            _ => meaning = sequences::single_shift(&parameters, byte),
        }
        match (role, meaning) {
            (Role::Key, meaning) => self.notices.extend(meaning),
            (Role::KeyWithAlt, Some(Notice::Key(mut key))) => {
                key.modifiers |= KeyModifiers::ALT;
                self.notices.push(Notice::Key(key));
            }
            (Role::KeyWithAlt, meaning) => {
                self.press(KeyCode::Esc);
                self.notices.extend(meaning);
            }
            (Role::Remainder, _) => {}
        }
    }
}

//! A terminal's bytes into crossterm key events and pastes, in bounded memory.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::domain::typed::MAX_INPUT_BYTES;
use crate::platform::Notice;

const ESCAPE: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 32;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Keys,
    Paste,
    /// A paste that was refused for its size, of which only enough is kept to see its end.
    Excess,
}

#[derive(Default)]
pub struct Decoder {
    mode: Mode,
    pending: Vec<u8>,
}

impl Decoder {
    /// Whether more is sure to come, so that it is worth a long wait.
    pub fn expects_more(&self) -> bool {
        self.mode != Mode::Keys || self.pending.len() > 2
    }

    pub fn is_midway(&self) -> bool {
        self.pending.first() == Some(&ESCAPE)
    }

    /// Settles for what has come, when nothing more does.
    pub fn give_up_waiting(&mut self) -> Option<Notice> {
        let pending = std::mem::take(&mut self.pending);
        match std::mem::take(&mut self.mode) {
            Mode::Keys => match pending[..] {
                [ESCAPE] => Some(Notice::Key(KeyCode::Esc.into())),
                [ESCAPE, key @ (b'[' | b'O')] => Some(Notice::Key(typed_key(key.into(), KeyModifiers::ALT))),
                _ => None,
            },
            Mode::Paste => Some(Notice::Paste(String::from_utf8_lossy(&pending).into_owned())),
            Mode::Excess => None,
        }
    }

    pub fn push(&mut self, byte: u8) -> Option<Notice> {
        self.pending.push(byte);
        if self.mode == Mode::Keys {
            return self.key().map(Notice::Key);
        }
        if self.pending.ends_with(PASTE_END) {
            self.pending.truncate(self.pending.len() - PASTE_END.len());
            return self.give_up_waiting();
        }
        if self.pending.len() < MAX_INPUT_BYTES + PASTE_END.len() {
            return None;
        }
        self.pending.drain(..MAX_INPUT_BYTES);
        (std::mem::replace(&mut self.mode, Mode::Excess) == Mode::Paste).then_some(Notice::PasteTooLong)
    }

    fn key(&mut self) -> Option<KeyEvent> {
        let key = match &self.pending[..] {
            [ESCAPE] | [ESCAPE, b'[' | b'O'] | [ESCAPE, b'[', b'['] => return None,
            [ESCAPE, ESCAPE] => {
                self.pending.pop();
                return Some(KeyCode::Esc.into());
            }
            PASTE_START => {
                self.mode = Mode::Paste;
                None
            }
            // A broken sequence must not swallow the key that follows it.
            [_, _, .., control @ ..=0x1f] => return self.restart_with(*control),
            [ESCAPE, b'[' | b'O', .., 0x20..=0x3f] if self.pending.len() < LONGEST_SEQUENCE => return None,
            [ESCAPE, b'[' | b'O', sequence @ ..] => named_key(sequence).map(KeyEvent::from),
            bytes => {
                let (text, alt) = bytes
                    .strip_prefix(&[ESCAPE])
                    .map_or((bytes, KeyModifiers::NONE), |rest| (rest, KeyModifiers::ALT));
                match (str::from_utf8(text), text) {
                    (Ok(text), _) => text.chars().next().map(|character| typed_key(character, alt)),
                    (Err(error), _) if error.error_len().is_none() => return None,
                    (Err(_), [_, .., last]) => return self.restart_with(*last),
                    (Err(_), _) => None,
                }
            }
        };
        self.pending.clear();
        key
    }

    fn restart_with(&mut self, byte: u8) -> Option<KeyEvent> {
        self.pending = vec![byte];
        self.key()
    }
}

fn typed_key(character: char, modifiers: KeyModifiers) -> KeyEvent {
    let code = match character {
        '\r' | '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        '\x7f' | '\x08' => KeyCode::Backspace,
        ..' ' => {
            return KeyEvent::new(
                KeyCode::Char(char::from(character as u8 | 0x60)),
                modifiers | KeyModifiers::CONTROL,
            );
        }
        _ => KeyCode::Char(character),
    };
    KeyEvent::new(code, modifiers)
}

/// The sequences of xterm, rxvt and the Linux console. Modifiers are dropped, since nothing is bound to them.
fn named_key(sequence: &[u8]) -> Option<KeyCode> {
    let number = || {
        str::from_utf8(sequence)
            .ok()?
            .split([';', '~'])
            .next()?
            .parse::<u8>()
            .ok()
    };
    Some(match *sequence {
        [b'[', key @ b'A'..=b'E'] => KeyCode::F(key - b'A' + 1),
        [.., b'A'] => KeyCode::Up,
        [.., b'B'] => KeyCode::Down,
        [.., b'C'] => KeyCode::Right,
        [.., b'D'] => KeyCode::Left,
        [.., b'H'] => KeyCode::Home,
        [.., b'F'] => KeyCode::End,
        [b'Z'] => KeyCode::BackTab,
        [key @ b'P'..=b'S'] => KeyCode::F(key - b'P' + 1),
        [.., b'~'] => match number()? {
            1 | 7 => KeyCode::Home,
            3 => KeyCode::Delete,
            4 | 8 => KeyCode::End,
            5 => KeyCode::PageUp,
            6 => KeyCode::PageDown,
            key @ 11..=15 => KeyCode::F(key - 10),
            _ => return None,
        },
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn decode(decoder: &mut Decoder, bytes: &[u8]) -> Vec<Notice> {
        bytes.iter().filter_map(|&byte| decoder.push(byte)).collect()
    }

    #[test]
    fn decodes_keys() {
        use KeyCode::*;
        let mut decoder = Decoder::default();
        let mut found = decode(
            &mut decoder,
            "1ㅂ\r\x1b[A\x1bOB\x1b[1;5C\x1bOP\x1b[[B\x1b[3~\x1b[0;0R\x1b\x1bq\x1b".as_bytes(),
        );
        found.extend(decoder.give_up_waiting());
        let mut keys =
            Vec::from([Char('1'), Char('ㅂ'), Enter, Up, Down, Right, F(1), F(2), Delete, Esc].map(KeyEvent::from));
        keys.extend([KeyEvent::new(Char('q'), KeyModifiers::ALT), Esc.into()]);
        assert_eq!(found, keys.into_iter().map(Notice::Key).collect::<Vec<_>>());
    }

    #[test]
    fn a_sequence_that_never_ends_swallows_no_later_key() {
        let mut decoder = Decoder::default();
        assert!(decode(&mut decoder, b"\x1bO").is_empty() && decoder.is_midway());
        assert_eq!(
            decoder.give_up_waiting(),
            Some(Notice::Key(KeyEvent::new(KeyCode::Char('O'), KeyModifiers::ALT)))
        );
        assert_eq!(decode(&mut decoder, b"1"), [Notice::Key(KeyCode::Char('1').into())]);
    }

    #[test]
    fn a_paste_is_whole_up_to_the_limit_and_refused_beyond() {
        let paste = |size| [PASTE_START, &vec![b'q'; size], PASTE_END, b"1"].concat();
        let (mut decoder, one) = (Decoder::default(), || Notice::Key(KeyCode::Char('1').into()));
        assert_eq!(
            decode(&mut decoder, &paste(MAX_INPUT_BYTES)),
            [Notice::Paste("q".repeat(MAX_INPUT_BYTES)), one()]
        );
        for size in [MAX_INPUT_BYTES + 1, 20 * MAX_INPUT_BYTES] {
            assert_eq!(decode(&mut decoder, &paste(size)), [Notice::PasteTooLong, one()]);
        }
        assert!(decoder.pending.capacity() <= 2 * MAX_INPUT_BYTES);
    }

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(2000))]

        #[test]
        fn ctrl_c_gets_through_any_noise(noise in proptest::collection::vec(proptest::sample::select(&b"\x1b[O;1~A\xe3\x85\xff"[..]), 0..9)) {
            let found = decode(&mut Decoder::default(), &[&noise[..], b"\x03"].concat());
            let Some(Notice::Key(key)) = found.last() else { panic!("{found:?}") };
            prop_assert!(key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL));
        }
    }
}

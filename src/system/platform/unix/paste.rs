//! Collects the text of a bracketed paste, in bounded memory.

use crate::system::platform::{MAX_PASTE_BYTES, Notice};

pub const END: &[u8] = b"\x1b[201~";

#[derive(Default)]
pub struct Paste {
    bytes: Vec<u8>,
    /// The paste was too long. From then on, bytes are kept only to find the end marker.
    is_refused: bool,
}

impl Paste {
    /// Takes the next byte, and returns whether it completed the end marker.
    pub fn push(&mut self, byte: u8, notices: &mut Vec<Notice>) -> bool {
        self.bytes.push(byte);
        if let Some(text) = self.bytes.strip_suffix(END) {
            if !self.is_refused {
                notices.push(Notice::Paste(String::from_utf8_lossy(text).into_owned()));
            }
            return true;
        }
        if self.bytes.len() >= MAX_PASTE_BYTES + END.len() {
            self.bytes.drain(..MAX_PASTE_BYTES);
            if !self.is_refused {
                notices.push(Notice::PasteTooLong);
            }
            self.is_refused = true;
        }
        false
    }

    pub fn last_byte(&self) -> Option<u8> {
        self.bytes.last().copied()
    }
}

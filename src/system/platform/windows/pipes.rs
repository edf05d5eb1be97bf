//! Text in pipes. cmd.exe and PowerShell write and read it in the console's code page, which is 949 in Korea.
//!
//! No other legacy code page can hold Hangul, so text stays UTF-8 under those, and so does everything in a file.

use std::env;
use std::io::{self, Write};
use std::os::windows::io::AsHandle;

use encoding_rs::{Decoder, EUC_KR, UTF_8};

use super::system;

const KOREAN_CODE_PAGE: u32 = 949;

/// Shells from Unix, such as Git Bash, use UTF-8 whatever the code page is. They set `TERM`, and the others do not.
fn shell_uses_949() -> bool {
    system::console_code_page() == KOREAN_CODE_PAGE && env::var_os("TERM").is_none()
}

/// A line that `type` took from a file can be UTF-8 under any code page.
pub fn decode_line(bytes: Vec<u8>) -> Option<String> {
    match String::from_utf8(bytes) {
        Ok(line) => Some(line),
        Err(error) if shell_uses_949() => EUC_KR
            .decode_without_bom_handling_and_without_replacement(error.as_bytes())
            .map(String::from),
        Err(_) => None,
    }
}

/// Wraps standard output or standard error, so that its reader gets text that it can read.
pub fn text_output(stream: impl Write + AsHandle + Send + 'static) -> Box<dyn Write + Send> {
    if system::is_pipe(stream.as_handle()) && shell_uses_949() {
        Box::new(Recoded::new(stream, in_949))
    } else {
        Box::new(stream)
    }
}

/// JSON in ASCII is right both for PowerShell and for a program that expects UTF-8.
pub fn json_output<'a>(out: impl Write + 'a) -> Box<dyn Write + 'a> {
    if shell_uses_949() {
        Box::new(Recoded::new(out, |_| None))
    } else {
        Box::new(out)
    }
}

fn in_949(character: char) -> Option<Vec<u8>> {
    let text = character.to_string();
    let (bytes, _, is_unmappable) = EUC_KR.encode(&text);
    (!is_unmappable).then(|| bytes.into_owned())
}

/// Takes UTF-8, and writes a character that `encode` has no bytes for as `\uXXXX`.
struct Recoded<W> {
    inner: W,
    decoder: Decoder,
    encode: fn(char) -> Option<Vec<u8>>,
}

impl<W> Recoded<W> {
    fn new(inner: W, encode: fn(char) -> Option<Vec<u8>>) -> Self {
        Self {
            inner,
            decoder: UTF_8.new_decoder_with_bom_removal(),
            encode,
        }
    }
}

impl<W: Write> Write for Recoded<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut text = String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len()).unwrap_or_default());
        let (_, taken, _) = self.decoder.decode_to_string(bytes, &mut text, false);
        let mut recoded = Vec::new();
        for character in text.chars() {
            if character.is_ascii() {
                recoded.push(character as u8);
            } else if let Some(bytes) = (self.encode)(character) {
                recoded.extend(bytes);
            } else {
                for unit in character.encode_utf16(&mut [0; 2]) {
                    write!(recoded, "\\u{unit:04x}")?;
                }
            }
        }
        self.inner.write_all(&recoded)?;
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_character_may_be_split_between_writes_and_none_is_lost() {
        let mut out = Recoded::new(Vec::new(), in_949);
        for byte in "\u{feff}똠방 a🐶".bytes() {
            out.write_all(&[byte]).unwrap();
        }
        assert_eq!(out.inner, b"\x8c\x63\xb9\xe6 a\\ud83d\\udc36");
    }
}

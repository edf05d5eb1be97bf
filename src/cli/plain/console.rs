//! Lines in and out.

use std::fmt::Display;
use std::io::{self, BufRead, Read, Write};

use crate::cli::session::Session;
use crate::domain::lists::ListError;
use crate::domain::typed::MAX_INPUT_BYTES;
use crate::system::{environment, platform};
use crate::text::Lang;

pub struct Console<'a> {
    pub session: &'a mut Session,
    pub lang: Lang,
    lines: &'a mut dyn Iterator<Item = Line>,
    pub out: &'a mut dyn Write,
}

impl<'a> Console<'a> {
    pub fn new(session: &'a mut Session, lines: &'a mut dyn Iterator<Item = Line>, out: &'a mut dyn Write) -> Self {
        Self {
            lang: session.lang,
            lines,
            session,
            out,
        }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.out, "{line}")
    }

    /// `None` at the end of input.
    pub fn read_line(&mut self) -> io::Result<Option<Line>> {
        self.out.flush()?;
        Ok(self.lines.next())
    }
}

/// A line, or the reason why it is refused whatever the question was.
pub type Line = Result<String, String>;

pub struct Lines<'a> {
    input: &'a mut dyn BufRead,
    lang: Lang,
    /// The rest of a refused line is skipped only after the refusal has been shown.
    mid_line: bool,
}

impl<'a> Lines<'a> {
    pub fn new(input: &'a mut dyn BufRead, lang: Lang) -> Self {
        Self {
            input,
            lang,
            mid_line: false,
        }
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    /// Input that cannot be read, as after a hang-up, has ended.
    fn next(&mut self) -> Option<Line> {
        if std::mem::take(&mut self.mid_line) && self.input.skip_until(b'\n').is_err() {
            return None;
        }
        let mut bytes = Vec::new();
        let with_line_end = MAX_INPUT_BYTES as u64 + 2;
        if Read::take(&mut *self.input, with_line_end)
            .read_until(b'\n', &mut bytes)
            .unwrap_or(0)
            == 0
        {
            return None;
        }
        let ended = bytes.pop_if(|last| *last == b'\n').is_some();
        bytes.pop_if(|last| *last == b'\r');
        if bytes.len() > MAX_INPUT_BYTES {
            self.mid_line = !ended;
            return Some(Err(self.lang.input_too_long()));
        }
        if environment::may_have_been_cut(bytes.len()) {
            return Some(Err(self.lang.list_error(&ListError::MayBeCut)));
        }
        let line = platform::decode_line(bytes).ok_or_else(|| self.lang.line_not_utf8().to_owned());
        Some(line.map(|line| line.trim_start_matches('\u{feff}').to_owned()))
    }
}

//! Everything that goes into the state machine or comes out of it.

use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::Timestamp;
use ratatui::layout::Position;

use super::keys::ListMove;
use super::solver_task::{SolverAnswer, SolverTask};
use crate::domain::live::News;
use crate::domain::show::Subject;
use crate::store::{Edited, Fault};
use crate::text::ListFile;

#[derive(Clone, Copy)]
pub struct Now {
    /// The time since the program started. Animations run on this, because it never jumps.
    pub elapsed: Duration,
    pub time: Timestamp,
}

pub enum Event {
    Key(KeyEvent),
    Click(Position),
    Wheel(ListMove),
    Paste(String),
    /// Something to say about input that could not be used.
    Remark(Remark),
    Tick,
    /// The program was stopped since the last event, so that time does not count.
    Continued,
    Answered(SolverTask, SolverAnswer),
    Copied(Copied),
    /// The film that `App::film_wanted` asks for is done to this percentage.
    Filming(usize),
    Pictured(Picture),
    Live(News),
}

/// A card or a film that has been made, and is still to be saved.
pub struct Picture {
    pub subject: Subject,
    pub ending: &'static str,
    pub bytes: Vec<u8>,
    pub is_on_clipboard: bool,
}

/// What only the loop can do.
#[derive(Debug, PartialEq)]
pub enum Effect {
    /// Answered by `Event::Copied`.
    Share(String),
    /// Answered by `Event::Pictured`.
    MakeCard(Subject),
    /// For text that is still needed once the screen has gone.
    PrintOnExit(String),
    Suspend,
    Quit,
}

/// Where shared text went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Copied {
    ToClipboard,
    /// Many terminals ignore the request, and none answers it.
    ToTerminal,
}

/// A message above the key bar, which lasts until the next key.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Remark {
    InputTooLong,
    PasteStalled,
    NotSaving,
    /// A sentence about something that went as it should.
    Told(String),
    Failed(String),
    Edited(Box<Edited>),
    NotEdited(Fault),
}

/// Text to pass on, and what the person who passes it on should know.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    pub text: String,
    pub note: Option<String>,
    /// Offered where the names make the text too long for a chat.
    pub with_file: Option<WithFile>,
}

/// A shorter text that leaves the names to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WithFile {
    pub text: String,
    pub list: ListFile,
}

impl Share {
    pub fn of(text: String) -> Self {
        Self {
            text,
            note: None,
            with_file: None,
        }
    }
}

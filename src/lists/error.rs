//! Why a list cannot be used as it stands: a doubt about an entry, a question about the whole list, or a refusal.

use crate::domain::racing::{NameFault, NamesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// A title, heading or total.
    NotAName,
    /// It breaks the numbering of the rows, as a teacher's row under a class does.
    Unnumbered,
    /// Its line is labelled so.
    Absent,
    NoName,
    /// A comma may have split the name.
    ExtraCells,
    Weight,
    Garbled,
    Fault(NameFault),
}

/// What the reader cannot settle about a whole list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    WhichSheet(Vec<String>),
    WhichSeparator { line: String },
    WhichColumn { first_row: Vec<String> },
    SeveralColumns,
    NamesAboveHeading { row: usize },
}

/// Rows count from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLarge,
    WorkbookTooLarge,
    InflatesTooFar,
    /// Damaged, locked with a password, or of another kind.
    NotXlsx,
    NoSheets,
    NoSuchSheet {
        asked: String,
        sheets: Vec<String>,
    },
    NoSuchColumn(String),
    Question(Question),
    /// In one line, `row` is the entry's place.
    Doubt {
        row: usize,
        is_one_line: bool,
        text: String,
        doubt: Doubt,
    },
    /// Positions are entries.
    Names(NamesError),
    /// Positions are rows.
    InRows(NamesError),
}

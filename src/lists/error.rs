//! Why a list cannot be used as it stands: a doubt about an entry, a question about the whole list, or a refusal.

use crate::domain::racing::{NameFault, NamesError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The entry looks like a title, a heading or a total.
    NotAName,
    /// It breaks the numbering of the rows, as a teacher's row under a class does.
    Unnumbered,
    /// Its line starts with a label such as `Absent:`.
    Absent,
    NoName,
    /// Its row has more cells than the heading, so a comma may have split the name.
    ExtraCells,
    /// It ends in a weight such as `*3`, which a draw here does not honour.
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

/// Why a list was refused. Rows count from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLarge,
    WorkbookTooLarge,
    InflatesTooFar,
    /// The workbook is damaged, is locked with a password, or is in another format.
    NotXlsx,
    NoSheets,
    NoSuchSheet {
        asked: String,
        sheets: Vec<String>,
    },
    NoSuchColumn(String),
    Question(Question),
    /// If the whole list is one line, `row` is the entry's position in that line.
    Doubt {
        row: usize,
        is_one_line: bool,
        text: String,
        doubt: Doubt,
    },
    /// The names are not valid. A position in the error counts entries.
    Names(NamesError),
    /// The names are not valid. A position in the error is a row's number.
    InRows(NamesError),
}

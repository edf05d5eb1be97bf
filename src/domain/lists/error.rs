//! Why a list cannot be used as it stands: a doubt about an entry, a question about the whole list, or a refusal.

use super::Doubt;
use super::filter::Value;
use crate::domain::racing::NamesError;

/// What the reader cannot settle about a whole list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    WhichSheet(Vec<String>),
    WhichSeparator {
        line: String,
    },
    WhichColumn {
        first_row: Vec<String>,
    },
    SeveralColumns,
    /// The column beside the names may hold their other halves. Columns count from 1.
    HalfNames {
        columns: [usize; 2],
    },
    /// Nothing in the table is text.
    NoColumnOfNames,
    /// A column may say who takes part. `refused` are the values that seem to mean "not coming", and `row` has one.
    WhichRows {
        heading: String,
        values: Vec<Value>,
        refused: Vec<Value>,
        row: usize,
        name: String,
    },
}

/// Why a list was refused. Rows count from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    Empty,
    /// It has zero bytes, as UTF-16 without a byte order mark does.
    NotText,
    TooLarge,
    WorkbookTooLarge,
    InflatesTooFar,
    /// An .xls is loaded with every empty cell between its filled ones.
    CellsFarApart,
    /// An .xlsb.
    BinaryWorkbook,
    /// Some other archive, such as a text document.
    NotAWorkbook,
    /// The archive that holds the workbook is broken.
    Damaged,
    Password,
    WebPage,
    /// The file may well be sound. This is what the workbook reader said of it.
    NotUnderstood(String),
    /// It was typed into a terminal, which cuts long lines without a word.
    MayBeCut,
    NoSheets,
    NoSuchSheet {
        asked: String,
        sheets: Vec<String>,
    },
    NoSuchColumn(String),
    /// An option other than the column of names asked for it.
    NoSuchHeading(String),
    NoSuchValue {
        heading: String,
        value: String,
        values: Vec<Value>,
    },
    NotToldApart {
        heading: String,
        name: String,
    },
    /// Nothing stands beneath that heading.
    EmptyColumn(String),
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

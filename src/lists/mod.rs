//! The one reader of name lists, whether pasted, piped or saved from a spreadsheet.
//!
//! It goes in stages: bytes to text (`decode`), text to a grid (`text`), the heading and columns (`columns`), marks off
//! (`marks`), and the entries (`entries`). It reads the common shapes, and turns the rest into a question or a doubt
//! for the person to settle.

mod columns;
mod decode;
mod entries;
mod grid;
mod headings;
mod marks;
mod reading;
#[cfg(test)]
mod tests;
mod text;
pub mod workbook;

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

pub use columns::Combine;
pub use entries::Doubt;
pub use grid::{Grid, Row};
pub use reading::{Reading, Wishes};
pub use text::Separator;

use crate::domain::racing::{DRAW_NAME_LENGTH, MAX_CARS, Name, NamesError};

pub const MAX_FILE_BYTES: usize = 1 << 20;
pub const MAX_WORKBOOK_BYTES: usize = 5 << 20;
pub const MAX_INFLATED_BYTES: usize = 50 << 20;

pub struct Sheet {
    pub name: String,
    pub grid: Rc<Grid>,
}

#[derive(Clone)]
pub enum Source {
    Text(Rc<str>),
    Workbook(Rc<[Sheet]>),
}

impl Source {
    pub fn text(text: &str) -> Self {
        Self::Text(text::tidy(text).into())
    }

    pub fn sheets(&self) -> &[Sheet] {
        match self {
            Self::Text(_) => &[],
            Self::Workbook(sheets) => sheets,
        }
    }

    pub fn bytes(bytes: &[u8]) -> Result<Self, ListError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ListError::TooLarge);
        }
        Ok(Self::text(&decode::decode(bytes)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Repeats {
    Merge,
    Number,
}

impl Repeats {
    pub const BY_KEYWORD: [(&str, Self); 2] = [("merge", Self::Merge), ("number", Self::Number)];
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

/// One line of names, each taken as it stands, so that a shared command replays.
pub fn literal(line: &str, repeats: Option<Repeats>) -> Result<Vec<Name>, ListError> {
    let tidied = text::tidy(line);
    let separator = match text::usual_separators(&tidied)[..] {
        [] => Separator::Comma,
        [separator] => separator,
        _ => {
            return Err(ListError::Question(Question::WhichSeparator {
                line: line.trim().to_owned(),
            }));
        }
    };
    let grid = text::split(&tidied, separator);
    names_of((1..).zip(grid.rows().flat_map(grid::Row::filled)), repeats).map_err(ListError::Names)
}

/// A name as it must stand in a line to stay whole.
pub fn quote(name: &str) -> String {
    if name.contains([',', ';', '"', '，', '、']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}

/// Entries come with their positions.
fn names_of<'a>(
    entries: impl Iterator<Item = (usize, &'a str)>,
    repeats: Option<Repeats>,
) -> Result<Vec<Name>, NamesError> {
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for (position, text) in entries {
        let is_new = seen.insert(Name::likeness(text));
        if is_new || repeats != Some(Repeats::Merge) {
            kept.push((position, text.to_owned()));
        }
        if kept.len() > MAX_CARS {
            break;
        }
    }
    if repeats == Some(Repeats::Number) {
        number_repeats(&mut kept, &seen);
    }
    Name::parse_all(kept.iter().map(|(at, text)| (*at, text.as_str())), DRAW_NAME_LENGTH)
}

/// A number that some entry has already is passed over.
fn number_repeats(entries: &mut [(usize, String)], taken: &HashSet<String>) {
    let mut counts: HashMap<String, usize> = HashMap::new();
    for (_, text) in entries {
        let count = counts.entry(Name::likeness(text)).or_default();
        *count += 1;
        if *count > 1 {
            while taken.contains(&Name::likeness(&format!("{text} ({count})"))) {
                *count += 1;
            }
            *text = format!("{text} ({count})");
        }
    }
}

//! The one reader of name lists, whether typed, pasted, piped or saved from a spreadsheet. It never guesses silently.

mod decode;
mod headings;
mod rows;
#[cfg(test)]
mod tests;

use super::name::{DRAW_NAME_LENGTH, Name, NamesError};
use crate::domain::typed;
use headings::is_number;
use rows::Row;

pub const MAX_FILE_BYTES: usize = 1024 * 1024;
/// More lines than this above a lone heading may well be people.
const MAX_TITLE_ROWS: usize = 4;

/// Rows count from 1, as an editor shows them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ListError {
    TooLarge,
    Spreadsheet,
    UnknownEncoding,
    MixedSeparators,
    NoNameColumn {
        first_row: Vec<String>,
    },
    NoSuchColumn {
        column: String,
    },
    SeveralNameColumns,
    /// A title, heading or total that would otherwise be drawn as a person.
    NotAName {
        row: usize,
        text: String,
    },
    NamesAboveHeading {
        row: usize,
    },
    MissingName {
        row: usize,
    },
    ExtraCells {
        row: usize,
    },
    /// Positions are entries.
    InLine(NamesError),
    /// Positions are rows.
    InRows(NamesError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NameList {
    pub names: Vec<Name>,
    /// The row that was taken as the heading; it and the rows above it hold no names.
    pub heading_row: Option<usize>,
}

pub fn read_bytes(bytes: &[u8], column: Option<&str>) -> Result<NameList, ListError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ListError::TooLarge);
    }
    read(&decode::decode(bytes)?, column)
}

/// `column` is a heading, or a number from 1.
pub fn read(text: &str, column: Option<&str>) -> Result<NameList, ListError> {
    let text = rows::tidy(text);
    let mut readings: Vec<Vec<Row>> = rows::separators(&text)
        .into_iter()
        .map(|by| rows::split(&text, by))
        .collect();
    // The real separator is the one that splits most rows; a stray one splits only a title or a cell.
    readings.sort_by_key(|rows| std::cmp::Reverse(rows.iter().filter(|row| row.cells.len() > 1).count()));
    let number = column.and_then(typed::whole_number);
    let is_wanted = |cell: &str| match column {
        Some(heading) => number.is_none() && headings::fold(cell) == headings::fold(heading),
        None => headings::is_name(cell),
    };
    for rows in &readings {
        let is_wanted_in = |row: &Row| row.cells.iter().any(|cell| is_wanted(cell));
        if let Some(at) = rows.iter().position(is_wanted_in) {
            let mut columns = (0..rows[at].cells.len()).filter(|&column| is_wanted(&rows[at].cells[column]));
            let (Some(column), None) = (columns.next(), columns.next()) else {
                return Err(ListError::SeveralNameColumns);
            };
            if rows[at..]
                .iter()
                .any(|row| row.cells != rows[at].cells && is_wanted_in(row))
            {
                return Err(ListError::SeveralNameColumns);
            }
            return read_column(rows, Some(at), column);
        }
    }
    let rows = &readings[0];
    match (column, number) {
        (None, _) => read_bare(rows, readings.len()),
        (_, Some(number)) if rows.iter().any(|row| (1..=row.cells.len()).contains(&number)) => {
            read_column(rows, heading_of(rows), number - 1)
        }
        (Some(column), _) => Err(ListError::NoSuchColumn {
            column: column.to_owned(),
        }),
    }
}

/// A name as it must stand in a list to stay whole.
pub fn quote(name: &str) -> String {
    if name.contains([',', ';', '"', '，', '、']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}

/// Finds the heading of a table whose column was chosen by number, if it has one.
fn heading_of(rows: &[Row]) -> Option<usize> {
    let first = rows.iter().position(|row| row.filled().count() > 1).unwrap_or(0);
    let heads_numbers = |(column, cell): (usize, &String)| {
        let mut below = rows[first + 1..].iter().map(|row| row.cell(column)).peekable();
        below.peek().is_some() && !cell.is_empty() && !is_number(cell) && below.all(is_number)
    };
    let row = &rows[first];
    // One everyday word, such as a role or the name Nick, does not make a heading.
    let is_labelled = 2 * row.filled().filter(|cell| headings::is_heading(cell)).count() > row.filled().count();
    let named = rows
        .iter()
        .rposition(|row| row.filled().any(headings::is_name))
        .and_then(|last| rows.iter().position(|row| row.cells == rows[last].cells));
    named.or_else(|| (is_labelled || row.cells.iter().enumerate().any(heads_numbers)).then_some(first))
}

fn read_column(rows: &[Row], heading: Option<usize>, column: usize) -> Result<NameList, ListError> {
    let body = &rows[heading.map_or(0, |at| at + 1)..];
    let heading = heading.map(|at| (at, &rows[at]));
    if let Some((at, heading)) = heading {
        if body.is_empty() {
            return Err(ListError::NotAName {
                row: heading.number,
                text: heading.cell(column).to_owned(),
            });
        }
        if heading.filled().count() == 1 && at > MAX_TITLE_ROWS {
            return Err(ListError::NamesAboveHeading { row: heading.number });
        }
    } else if let Some(title) = body.first().filter(|row| headings::is_title(row.cell(column))) {
        return Err(ListError::NotAName {
            row: title.number,
            text: title.cell(column).to_owned(),
        });
    }
    let width = heading.map_or(usize::MAX, |(_, heading)| heading.cells.len());
    let mut entries = Vec::new();
    // Printed and joined tables repeat their heading.
    for row in body
        .iter()
        .filter(|row| heading.is_none_or(|(_, heading)| heading.cells != row.cells))
    {
        let name = row.cell(column);
        let mut filled = row.filled();
        if filled.next().is_some_and(headings::is_total) && row.filled().count() > 1 && filled.all(headings::is_count) {
            continue;
        } else if row.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(ListError::ExtraCells { row: row.number });
        } else if !name.is_empty() {
            entries.push((row.number, name));
        } else if !row.filled().all(is_number) {
            return Err(ListError::MissingName { row: row.number });
        }
    }
    let names = checked(entries, ListError::InRows)?;
    Ok(NameList {
        names,
        heading_row: heading.map(|(_, heading)| heading.number),
    })
}

/// A list with no heading: one line, or one name a line.
fn read_bare(rows: &[Row], separators: usize) -> Result<NameList, ListError> {
    let names = match (rows, rows.iter().find(|row| row.filled().count() > 1)) {
        ([_], _) if separators > 1 => return Err(ListError::MixedSeparators),
        ([line], _) => checked((1..).zip(line.filled()).collect(), ListError::InLine)?,
        (_, Some(row)) => {
            return Err(ListError::NoNameColumn {
                first_row: row.filled().map(str::to_owned).collect(),
            });
        }
        ([first, rest @ ..], None) if first.filled().any(headings::is_title) || stands_apart(first, rest) => {
            return Err(ListError::NotAName {
                row: first.number,
                text: first.filled().collect(),
            });
        }
        (_, None) => {
            let entries = rows.iter().flat_map(|row| row.filled().map(|cell| (row.number, cell)));
            checked(entries.collect(), ListError::InRows)?
        }
    };
    Ok(NameList {
        names,
        heading_row: None,
    })
}

/// Whether a first line is unlike the names below it, as `3학년 2반` or a phrase above a gap is.
fn stands_apart(first: &Row, rest: &[Row]) -> bool {
    let words = |row: &Row| row.filled().flat_map(str::split_whitespace).count();
    let has_digit = |row: &Row| row.filled().any(|cell| cell.contains(char::is_numeric));
    let is_above_gap = rest.first().is_some_and(|next| next.number > first.number + 1);
    let is_dated = words(first) > 1 && has_digit(first) && !rest.iter().any(has_digit);
    let is_wordier = is_above_gap && words(first) > 1 && rest.iter().all(|row| words(row) < words(first));
    rest.len() > 1 && (is_dated || (is_wordier && rest.windows(2).all(|pair| pair[1].number == pair[0].number + 1)))
}

fn checked(entries: Vec<(usize, &str)>, locate: fn(NamesError) -> ListError) -> Result<Vec<Name>, ListError> {
    if let Some(&(row, text)) = entries.iter().find(|(_, text)| headings::is_never_a_person(text)) {
        return Err(ListError::NotAName {
            row,
            text: text.to_owned(),
        });
    }
    Name::parse_all(entries, DRAW_NAME_LENGTH).map_err(locate)
}

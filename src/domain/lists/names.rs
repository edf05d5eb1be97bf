//! Turns entries into checked names, and reads and writes the one-line form that commands use.

use std::collections::{HashMap, HashSet};

use super::{ListError, Question, Row, Separator, text};
use crate::domain::racing::{DRAW_NAME_LENGTH, MAX_CARS, Name, NamesError};
use crate::domain::typed::half_width;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Repeats {
    Merge,
    Number,
    /// Namesakes are told apart by that column.
    ByColumn(usize),
}

/// Reads one line of names, taking each exactly as it stands. Nothing is guessed or stripped, so that a shared command
/// replays with the same names.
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
    names_of((1..).zip(grid.rows().flat_map(Row::filled)), repeats).map_err(ListError::Names)
}

/// Quotes a name if it holds a comma, a semicolon or a quote, so that `literal` reads it back whole.
pub fn quote(name: &str) -> String {
    if name.contains([',', ';', '"', '，', '、']) {
        format!("\"{}\"", name.replace('"', "\"\""))
    } else {
        name.to_owned()
    }
}

/// Checks the entries as names, after merging or numbering any repeats. Each comes with the position that an error
/// about it should give.
pub fn names_of(
    entries: impl Iterator<Item = (usize, impl AsRef<str>)>,
    repeats: Option<Repeats>,
) -> Result<Vec<Name>, NamesError> {
    let mut seen = HashSet::new();
    let mut kept = Vec::new();
    for (position, text) in entries {
        let text = text.as_ref();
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

/// Renames the second `Kim` to `Kim (2)`, and so on, skipping any number that would give a name in `taken`.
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

/// Quotes all text, and not only text with a comma, because many spreadsheets split at semicolons too.
pub fn csv_writer() -> csv::Writer<Vec<u8>> {
    let mut builder = csv::WriterBuilder::new();
    builder.quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new())
}

/// Keeps a spreadsheet from running a cell as a formula.
pub fn defused(cell: String) -> String {
    let first = cell.chars().next().map(half_width);
    if matches!(first, Some('=' | '+' | '-' | '@' | '\t' | '\r')) {
        format!("'{cell}")
    } else {
        cell
    }
}

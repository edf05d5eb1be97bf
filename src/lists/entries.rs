//! The entries of the chosen columns, each ticked or not, and the doubts about them.

use std::collections::HashSet;

use super::columns::{self, Combine, Selection};
use super::grid::{Grid, Row};
use super::headings::{self, is_number};
use super::{Doubt, marks};
use crate::domain::racing::{DRAW_NAME_LENGTH, Name};
use crate::domain::typed;

/// Bounds the memory that entries take. No text file within the size limit has more, and a workbook with more has far
/// too many names anyway.
const MOST_ENTRIES: usize = 600_000;

#[derive(Clone, Debug)]
pub struct ListEntry {
    /// The index of the entry's row in the grid.
    pub row: usize,
    pub text: String,
    pub doubt: Option<Doubt>,
    pub is_ticked: bool,
}

/// What is known of the text that the grid was made from.
#[derive(Clone, Copy)]
pub struct TextTraits {
    pub is_split_at_commas: bool,
    /// Rows that held several entries were spread into one column. Such a row may have begun with a label like
    /// `Present:`.
    pub is_flattened: bool,
}

pub fn choose(grid: &Grid, selection: &Selection, traits: TextTraits) -> Vec<ListEntry> {
    let blocks: Vec<&[usize]> = match selection.combine {
        Combine::Joined => vec![&selection.columns],
        Combine::Apart => selection.columns.chunks(1).collect(),
    };
    let mut entries = Vec::new();
    for columns in blocks {
        if entries.len() < MOST_ENTRIES {
            entries.extend(block(grid, selection, columns, traits));
        }
    }
    entries
}

fn block(grid: &Grid, selection: &Selection, columns: &[usize], traits: TextTraits) -> Vec<ListEntry> {
    let is_apart = selection.combine == Combine::Apart && selection.columns.len() > 1;
    let joined = |row: Row| {
        let parts: Vec<&str> = columns
            .iter()
            .map(|&column| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect();
        ListEntry {
            row: row.index,
            text: parts.join(" "),
            doubt: None,
            is_ticked: false,
        }
    };
    let mut entries: Vec<ListEntry> = grid.rows().take(MOST_ENTRIES).map(joined).collect();
    let start = selection.heading.map_or(0, |index| index + 1).min(entries.len());
    let end = selection
        .heading
        .and_then(|heading| columns::end_of_table(grid, heading))
        .unwrap_or(usize::MAX)
        .min(entries.len());
    let body = &mut entries[start..end.max(start)];
    let is_absence = |entry: &&ListEntry| headings::is_absence_label(&entry.text);
    let absent_lines: HashSet<usize> = body
        .iter()
        .filter(is_absence)
        .map(|entry| grid.row(entry.row).number())
        .collect();
    let mut is_below_totals = false;
    let had_mark = take_marks_off(body, traits, !absent_lines.is_empty());
    let heading = selection.heading.map(|index| grid.row(index));
    let numbering = numbering(grid, start, columns).filter(|_| !is_apart);
    for entry in body.iter_mut() {
        let row = grid.row(entry.row);
        let holds_totals = is_totals(row);
        // Printed and joined tables repeat their heading.
        let is_furniture = heading.is_some_and(|heading| heading.is_like(row)) || holds_totals;
        let is_bare_mark = row.filled().len() == 1 && !row.cell(columns[0]).is_empty();
        let is_blank = entry.text.is_empty() && (is_apart || is_bare_mark || row.filled().all(is_number));
        let is_no_person = headings::is_never_a_person(&entry.text);
        is_below_totals |= holds_totals || is_no_person;
        if is_furniture || is_blank {
            continue;
        }
        let is_unnumbered = numbering.is_some_and(|column| match row.cell(column) {
            "" => is_below_totals,
            number => !number.contains(char::is_numeric),
        });
        let has_extra_cells = heading.is_some_and(|heading| row.cells().any(|(column, _)| column >= heading.width()));
        entry.doubt = match &entry.text {
            text if text.is_empty() => Some(Doubt::NoName),
            _ if has_extra_cells && traits.is_split_at_commas => Some(Doubt::ExtraCells),
            _ if absent_lines.contains(&row.number()) => Some(Doubt::Absent),
            _ if is_no_person => Some(Doubt::NotAName),
            _ if is_unnumbered => Some(Doubt::Unnumbered),
            text => doubt_about(text),
        };
        entry.is_ticked = matches!(
            entry.doubt,
            None | Some(Doubt::ExtraCells | Doubt::Weight | Doubt::Garbled)
        );
        if let Some(start) = marks::weight_in(&entry.text) {
            entry.text.truncate(start);
        }
    }
    if heading.is_none() {
        doubt_titles(grid, body, &had_mark);
    }
    if is_apart {
        entries.retain(|entry| !entry.text.is_empty());
    }
    entries
}

/// Strips labels, counts, bullets and numbers from the entries. Returns whether each had a bullet or a number.
fn take_marks_off(entries: &mut [ListEntry], traits: TextTraits, has_absentees: bool) -> Vec<bool> {
    let mut texts: Vec<&str> = entries.iter().map(|entry| entry.text.as_str()).collect();
    // If every entry has a colon, what stands before it is part of the name and not a label.
    if has_absentees || (traits.is_flattened && texts.iter().any(|text| marks::after_label(text).is_none())) {
        texts
            .iter_mut()
            .for_each(|text| *text = marks::after_label(text).unwrap_or(text));
    }
    if let Some(last) = texts.last_mut().filter(|_| traits.is_flattened) {
        *last = marks::before_count(last).unwrap_or(last);
    }
    let had_mark = marks::take_off(&mut texts);
    let bare: Vec<String> = texts.into_iter().map(str::to_owned).collect();
    for (entry, text) in entries.iter_mut().zip(bare) {
        entry.text = text;
    }
    had_mark
}

fn doubt_about(text: &str) -> Option<Doubt> {
    if let Err(fault) = Name::parse(text, DRAW_NAME_LENGTH) {
        Some(Doubt::Fault(fault))
    } else if text.contains(char::REPLACEMENT_CHARACTER) {
        Some(Doubt::Garbled)
    } else {
        marks::weight_in(text).map(|_| Doubt::Weight)
    }
}

fn is_totals(row: Row) -> bool {
    let mut cells = row.filled();
    cells.len() > 1 && cells.next().is_some_and(headings::is_total) && cells.all(headings::is_count)
}

/// Returns the column that numbers the rows, if the first two rows start with 1 and 2 in a column that is not chosen.
fn numbering(grid: &Grid, start: usize, chosen: &[usize]) -> Option<usize> {
    let mut rows = grid.rows().skip(start);
    let (first, second) = (rows.next()?, rows.next()?);
    let counts = |&(column, cell): &(usize, &str)| {
        typed::whole_number(cell) == Some(1) && typed::whole_number(second.cell(column)) == Some(2)
    };
    first
        .cells()
        .next()
        .filter(counts)
        .map(|(column, _)| column)
        .filter(|column| !chosen.contains(column))
}

/// With no heading to say where the names start, an entry that is unlike the rest may be a title.
fn doubt_titles(grid: &Grid, entries: &mut [ListEntry], had_mark: &[bool]) {
    let Some((first, rest)) = entries.split_first() else {
        return;
    };
    let words = |entry: &ListEntry| entry.text.split_whitespace().count();
    let number = |entry: &ListEntry| grid.row(entry.row).number();
    let is_above_gap =
        rest.len() > 1 && number(&rest[0]) > number(first) + 1 && number(&rest[1]) == number(&rest[0]) + 1;
    let is_first_apart = headings::is_title(&first.text)
        || (!had_mark[0] && had_mark.get(1) == Some(&true))
        || (is_above_gap && rest.iter().all(|entry| words(entry) < words(first)));
    let with_digits: HashSet<usize> = entries
        .iter()
        .filter(|entry| entry.text.contains(char::is_numeric))
        .map(|entry| entry.row)
        .collect();
    let are_digits_rare = 2 * with_digits.len() < entries.len();
    let is_first_numbered = are_digits_rare
        && headings::is_numbered_title(&first.text)
        && with_digits
            .iter()
            .all(|&row| headings::is_numbered_title(&entries[row].text));
    for (index, entry) in entries.iter_mut().enumerate() {
        let is_title = (index == 0 && is_first_apart) || (is_first_numbered && with_digits.contains(&entry.row));
        if is_title && !had_mark[index] && entry.is_ticked {
            entry.doubt = Some(Doubt::NotAName);
            entry.is_ticked = false;
        }
    }
}

//! Makes an entry of every row of the chosen columns, and judges it by its place in the table.

use std::collections::HashSet;

use super::account::{Doubt, ListEntry, Reason, Standing};
use super::columns::{self, Combine, Selection};
use super::grid::{CellKind, Grid, Row};
use super::headings::{self, is_number};
use super::{answers, halves, marks, strays};
use crate::domain::racing::{DRAW_NAME_LENGTH, MAX_CARS, Name};
use crate::domain::typed;

/// Bounds the memory that entries take. No text file within the size limit has more rows.
const MOST_ENTRIES: usize = 600_000;
/// A list is judged by this many rows first, in case they already hold far too many names.
pub const FIRST_LOOK: usize = 8192;

/// What is known of the text that the grid was made from.
#[derive(Clone, Copy, Default)]
pub struct TextTraits {
    pub is_split_at_commas: bool,
    /// Rows that held several entries were spread into one column. Such a row may have begun with a label like
    /// `Present:`.
    pub is_flattened: bool,
}

/// Returns `None`, without reading on, once there are far more names than a draw can have.
pub fn choose(grid: &Grid, selection: &Selection, traits: TextTraits) -> Option<Vec<ListEntry>> {
    let blocks: Vec<&[usize]> = match selection.combine {
        Combine::Joined => vec![&selection.columns],
        Combine::Apart => selection.columns.chunks(1).collect(),
    };
    let mut height = FIRST_LOOK.min(grid.height());
    while !grid.is_cut && height * blocks.len() <= MOST_ENTRIES {
        let entries_of = |&columns| {
            Block {
                grid,
                selection,
                columns,
                traits,
            }
            .entries(height)
        };
        let entries: Vec<ListEntry> = blocks.iter().flat_map(entries_of).collect();
        let names: HashSet<&str> = entries
            .iter()
            .filter(|entry| entry.is_ticked)
            .map(|entry| entry.text.as_str())
            .collect();
        if names.len() > 2 * MAX_CARS {
            break;
        } else if height == grid.height() {
            return Some(entries);
        }
        height = (height * 8).min(grid.height());
    }
    None
}

/// Takes every row for a name.
pub fn as_they_stand(grid: &Grid) -> Option<Vec<ListEntry>> {
    let entry = |row: Row| ListEntry::new(row.index, row.cell(0).to_owned(), Standing::Entrant);
    (grid.height() <= 2 * MAX_CARS).then(|| grid.rows().map(entry).collect())
}

/// The columns that make one list of names.
struct Block<'a> {
    grid: &'a Grid,
    selection: &'a Selection,
    columns: &'a [usize],
    traits: TextTraits,
}

impl Block<'_> {
    fn entries(&self, height: usize) -> Vec<ListEntry> {
        let grid = self.grid;
        let mut entries: Vec<ListEntry> = grid.rows().take(height).map(|row| self.entry(row)).collect();
        let heading = self.selection.heading;
        let (top, rest) = entries.split_at_mut(heading.map_or(0, |index| index + 1));
        let end = heading.and_then(|heading| columns::end_of_table(grid, heading, height));
        let (body, below) = rest.split_at_mut(end.unwrap_or(height) - top.len());
        self.judge_body(body);
        if let Some(first) = body.iter().find(|entry| entry.is_ticked) {
            self.judge_titles(top, first);
        }
        self.judge_other_tables(below, body);
        if self.is_one_of_several() {
            entries.retain(|entry| !entry.text.is_empty());
        }
        entries
    }

    fn is_one_of_several(&self) -> bool {
        self.columns.len() < self.selection.columns.len()
    }

    fn entry(&self, row: Row) -> ListEntry {
        let parts: Vec<&str> = self
            .columns
            .iter()
            .map(|&column| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect();
        let is_heading = self.selection.heading == Some(row.index);
        let first_heading = self.selection.heading_of(self.grid, self.columns[0]);
        ListEntry {
            row: row.index,
            shift: self.columns[0].saturating_sub(self.selection.columns[0]),
            text: halves::joined(&parts, first_heading),
            standing: Standing::LeftOut(if is_heading { Reason::Heading } else { Reason::Title }),
            is_ticked: false,
        }
    }

    /// A row above the heading is a title unless it is like the first entrant's. In a list of one column a title may
    /// well be, so there it takes two such rows to raise a doubt.
    fn judge_titles(&self, top: &mut [ListEntry], first: &ListEntry) {
        let Some((heading, above)) = top.split_last_mut() else {
            return;
        };
        let heading = self.grid.row(heading.row);
        let is_table = heading.filled().len() > 1;
        let is_like_first = |entry: &&mut ListEntry| {
            let (row, model) = (self.grid.row(entry.row), self.grid.row(first.row));
            let is_alike = |(column, cell)| {
                model.cell(column).is_empty() || headings::is_data(model.cell(column)) == headings::is_data(cell)
            };
            let is_title = entry.text.is_empty()
                || headings::is_title(&entry.text)
                || row.filled().any(|cell| cell.contains(':') && !headings::is_data(cell));
            (row.filled().len() > 1) == is_table
                && row.width() <= heading.width()
                && row.cells().all(is_alike)
                && !is_title
        };
        let alike: Vec<&mut ListEntry> = above.iter_mut().filter(is_like_first).collect();
        let is_as_wide = |entry: &&mut ListEntry| self.grid.row(entry.row).width() == heading.width();
        let may_be_entrants = if is_table {
            alike.iter().any(is_as_wide)
        } else {
            alike.len() > 1
        };
        if may_be_entrants {
            alike
                .into_iter()
                .for_each(|entry| entry.judge(Standing::Doubted(Doubt::AboveHeading)));
        }
    }

    /// A later table is passed over only if it adds nobody.
    fn judge_other_tables(&self, below: &mut [ListEntry], body: &[ListEntry]) {
        let known: HashSet<&str> = body.iter().map(|entry| entry.text.as_str()).collect();
        let first_row = below.first().map_or(0, |entry| entry.row);
        for entry in below {
            let row = self.grid.row(entry.row);
            let is_title = row.filled().len() == 1 && entry.row == first_row;
            let adds_nobody = is_title || row.filled().any(|cell| known.contains(cell) || headings::is_name(cell));
            entry.judge(if adds_nobody {
                Standing::LeftOut(Reason::OtherTable)
            } else {
                Standing::Doubted(Doubt::OtherTable)
            });
        }
    }

    fn judge_body(&self, body: &mut [ListEntry]) {
        let grid = self.grid;
        let is_absence = |entry: &&ListEntry| headings::is_absence_label(&entry.text);
        let absent_lines: HashSet<usize> = body
            .iter()
            .filter(is_absence)
            .map(|entry| grid.row(entry.row).number())
            .collect();
        let had_mark = self.take_marks_off(body, !absent_lines.is_empty());
        let heading = self.selection.heading.map(|index| grid.row(index));
        let numbering = self.numbering();
        let mut is_below_totals = false;
        for entry in body.iter_mut() {
            let (row, text) = (grid.row(entry.row), entry.text.as_str());
            let (holds_totals, is_no_person) = (is_totals(row), headings::is_never_a_person(text));
            is_below_totals |= holds_totals || is_no_person;
            let is_bare_mark = row.filled().len() == 1 && !row.cell(self.columns[0]).is_empty();
            let is_unnumbered = numbering.is_some_and(|column| match row.cell(column) {
                "" => is_below_totals || has_words_before(row, column),
                number => !number.contains(char::is_numeric),
            });
            let has_extra_cells =
                heading.is_some_and(|heading| row.cells().any(|(column, _)| column >= heading.width()));
            let is_marked_absent = answers::notes_an_absence(text);
            let is_continued = self
                .columns
                .iter()
                .all(|&column| row.kind(column) == CellKind::Continued);
            let standing = match text {
                // Printed and joined tables repeat their heading.
                _ if heading.is_some_and(|heading| heading.is_like(row)) => Standing::LeftOut(Reason::Heading),
                _ if holds_totals => Standing::LeftOut(Reason::Total),
                "" if is_bare_mark || row.filled().all(is_number) => Standing::LeftOut(Reason::Blank),
                "" => Standing::Doubted(Doubt::NoName),
                _ if is_continued => Standing::LeftOut(Reason::SameCell),
                _ if row.is_hidden() => Standing::Doubted(Doubt::Hidden),
                _ if self.columns.iter().any(|&column| row.kind(column) == CellKind::Error) => {
                    Standing::Doubted(Doubt::ErrorCell)
                }
                _ if has_extra_cells && self.traits.is_split_at_commas => Standing::Doubted(Doubt::ExtraCells),
                _ if is_marked_absent || absent_lines.contains(&row.number()) => Standing::Doubted(Doubt::Absent),
                _ if is_no_person => Standing::Doubted(Doubt::NotAName),
                _ if is_unnumbered => Standing::Doubted(Doubt::Unnumbered),
                text => doubt_about(text).map_or(Standing::Entrant, Standing::Doubted),
            };
            entry.judge(standing);
            if let Some(start) = marks::weight_in(&entry.text) {
                entry.text.truncate(start);
            }
        }
        if heading.is_none() {
            strays::doubt_titles(grid, body, &had_mark);
        }
        strays::doubt_remarks(grid, body, &had_mark);
        if !self.traits.is_flattened {
            strays::doubt_outsiders(grid, body, heading.is_none());
        }
        strays::doubt_additions(body);
    }

    /// Strips labels, counts, bullets and numbers from the entries. Returns whether each had a bullet or a number.
    fn take_marks_off(&self, entries: &mut [ListEntry], has_absentees: bool) -> Vec<bool> {
        let mut texts: Vec<&str> = entries.iter().map(|entry| entry.text.as_str()).collect();
        let is_flattened = self.traits.is_flattened;
        // If every entry has a colon, what stands before it is part of the name and not a label.
        if has_absentees || (is_flattened && texts.iter().any(|text| marks::after_label(text).is_none())) {
            texts
                .iter_mut()
                .for_each(|text| *text = marks::after_label(text).unwrap_or(text));
        }
        if let Some(last) = texts.last_mut().filter(|_| is_flattened) {
            *last = marks::before_count(last).unwrap_or(last);
        }
        let had_mark = marks::take_off(&mut texts);
        let bare: Vec<String> = texts.into_iter().map(str::to_owned).collect();
        for (entry, text) in entries.iter_mut().zip(bare) {
            entry.text = text;
        }
        had_mark
    }

    /// Returns the column that numbers the rows: one that is not chosen, and has 1 and 2 in the first two rows. Only
    /// numbers, such as a year and a class, may stand before it.
    fn numbering(&self) -> Option<usize> {
        let mut rows = self
            .grid
            .rows()
            .skip(self.selection.heading.map_or(0, |index| index + 1));
        let (first, second) = (rows.next()?, rows.next()?);
        let counts = |&(column, cell): &(usize, &str)| {
            typed::whole_number(cell) == Some(1) && typed::whole_number(second.cell(column)) == Some(2)
        };
        let (column, _) = first.cells().take_while(|(_, cell)| is_number(cell)).find(counts)?;
        (!self.columns.contains(&column) && !self.is_one_of_several()).then_some(column)
    }
}

fn doubt_about(text: &str) -> Option<Doubt> {
    // A program that saves in an encoding without Hangul writes a question mark for each syllable.
    let is_lost = text.len() > 1 && text.chars().all(|character| character == '?' || character == ' ');
    if let Err(fault) = Name::parse(text, DRAW_NAME_LENGTH) {
        Some(Doubt::Fault(fault))
    } else if is_lost || text.contains(char::REPLACEMENT_CHARACTER) {
        Some(Doubt::Garbled)
    } else {
        marks::weight_in(text).map(|_| Doubt::Weight)
    }
}

fn has_words_before(row: Row, end: usize) -> bool {
    let mut before = row.cells().take_while(|&(column, _)| column < end);
    before.any(|(_, cell)| cell.contains(char::is_alphabetic))
}

fn is_totals(row: Row) -> bool {
    let mut cells = row.filled();
    cells.len() > 1 && cells.next().is_some_and(headings::is_total) && cells.all(headings::is_count)
}

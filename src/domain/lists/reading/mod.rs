//! A list as it is being read: what the reader proposes, and whatever the person changes.

mod outcome;
mod proposal;
mod rows;

use std::collections::HashMap;
use std::rc::Rc;

use super::account::{Doubts, ListEntry};
use super::columns::{Combine, Selection};
use super::entries::TextTraits;
use super::filter::{Condition, Filter};
use super::grid::Grid;
use super::names::Repeats;
use super::source::Source;
use super::text::Separator;
use crate::domain::racing::Name;

/// The choices that were made before the list was read, as on a command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListOptions {
    /// The sheet's name, or its number counting from 1.
    pub sheet: Option<String>,
    pub column: Option<String>,
    /// A row must have one of the values that are given for each heading.
    pub only: Vec<Condition>,
    pub repeats: Option<Repeats>,
    /// The column that tells namesakes apart.
    pub namesakes: Option<String>,
    pub doubts: Option<Doubts>,
}

impl ListOptions {
    pub fn need_a_table(&self) -> bool {
        self.sheet.is_some() || self.column.is_some() || !self.only.is_empty() || self.namesakes.is_some()
    }
}

pub struct Reading {
    pub source: Source,
    pub sheet: usize,
    pub separator: Separator,
    /// Whether every cell of the text is an entry. Otherwise the text is a table, and only the chosen columns are read.
    pub is_list: bool,
    /// A chat has its senders in the first column, and nothing else about it can be chosen.
    pub is_chat: bool,
    pub grid: Rc<Grid>,
    pub selection: Selection,
    pub filter: Filter,
    /// The columns that could decide who takes part and that nobody has ruled on, the likeliest first.
    pub open_columns: Vec<usize>,
    /// What becomes of each row, after the filter and the person's own ticks.
    pub entries: Vec<ListEntry>,
    pub repeats: Option<Repeats>,
    /// So many that they were not all read, and there are no entries.
    pub has_far_too_many: bool,
    options: ListOptions,
    /// The entries as the reader judged them.
    judged: Vec<ListEntry>,
    /// By the index of the entry.
    own_ticks: HashMap<usize, bool>,
    /// Names that stay unticked, however the choices change afterwards.
    left_out: Vec<Name>,
    traits: TextTraits,
    is_one_line: bool,
}

impl Reading {
    pub fn set_sheet(&mut self, sheet: usize) {
        self.sheet = sheet;
        self.select(None);
    }

    pub fn set_separator(&mut self, separator: Separator) {
        self.separator = separator;
        self.select(None);
    }

    pub fn set_list(&mut self, is_list: bool) {
        self.is_list = is_list;
        self.select(None);
    }

    pub fn set_combine(&mut self, combine: Combine) {
        self.selection.combine = combine;
        self.choose_entries();
    }

    pub fn set_columns(&mut self, columns: Vec<usize>) {
        self.selection.columns = columns;
        self.selection.question = None;
        self.choose_entries();
    }

    pub fn toggle_value(&mut self, column: usize, value: &str) {
        self.filter.toggle(column, value);
        self.refresh();
    }

    pub fn toggle_entry(&mut self, index: usize) {
        if let Some(entry) = self.entries.get(index).filter(|entry| !entry.text.is_empty()) {
            self.own_ticks.insert(index, !entry.is_ticked);
            self.refresh();
        }
    }

    /// Unticks the entries with those names and clears their doubts. Gives the first name that is not in the list.
    pub fn leave_out<'a>(&mut self, names: &'a [Name]) -> Option<&'a Name> {
        if names.is_empty() {
            return None;
        }
        self.left_out = names.to_vec();
        self.filter_rows();
        names
            .iter()
            .find(|name| !self.entries.iter().any(|entry| name.is_written(&entry.text)))
    }

    pub fn may_miss_hidden_rows(&self) -> bool {
        self.source
            .sheets()
            .get(self.sheet)
            .is_some_and(|sheet| !sheet.tells_hidden_rows)
    }

    /// Whether some row was split into several entries, which means that the text could also be read as a table.
    pub fn has_shared_rows(&self) -> bool {
        self.traits.is_flattened
    }

    /// Returns the number of the heading's row, as an editor shows it.
    pub fn heading_row(&self) -> Option<usize> {
        self.selection.heading.map(|index| self.grid.row(index).number())
    }

    /// The column's heading, which is empty if it has none.
    pub fn heading_of(&self, column: usize) -> &str {
        self.selection.heading_of(&self.grid, column)
    }

    /// The entry's text, or else the first cell of its row.
    pub fn text_of<'a>(&'a self, entry: &'a ListEntry) -> &'a str {
        let first = self
            .grid
            .row(entry.row)
            .filled()
            .next()
            .filter(|_| entry.text.is_empty());
        first.unwrap_or(&entry.text)
    }
}

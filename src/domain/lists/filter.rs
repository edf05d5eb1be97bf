//! Only some rows: the columns that could decide who takes part, and which of their values do.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::str::FromStr;

use super::account::{ListEntry, Standing};
use super::columns::{Combine, Selection};
use super::grid::Grid;
use super::shape::Shape;
use super::{answers, headings};
use crate::domain::racing::Name;
use crate::domain::typed;

/// `HEADING=VALUE`, as a command gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Condition {
    pub heading: String,
    pub value: String,
}

impl Condition {
    pub const ANY_VALUE: &str = "*";
}

impl FromStr for Condition {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let (heading, value) = text
            .split_once('=')
            .filter(|(heading, _)| !heading.trim().is_empty())
            .ok_or(())?;
        Ok(Self {
            heading: heading.trim().to_owned(),
            value: value.trim().to_owned(),
        })
    }
}

/// What some rows have in a column. It is empty for those that have nothing there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Value {
    pub text: String,
    pub count: usize,
}

/// For some columns, the values whose rows are left out. Letter case makes no difference.
#[derive(Clone, Default)]
pub struct Filter(BTreeMap<usize, HashSet<String>>);

impl Filter {
    pub fn admits(&self, column: usize, value: &str) -> bool {
        self.0
            .get(&column)
            .is_none_or(|refused| !refused.contains(&Name::folded(value)))
    }

    pub fn toggle(&mut self, column: usize, value: &str) {
        let refused = self.0.entry(column).or_default();
        if !refused.remove(&Name::folded(value)) {
            refused.insert(Name::folded(value));
        }
    }

    pub fn refuse<'a>(&mut self, column: usize, values: impl Iterator<Item = &'a Value>) {
        self.0
            .entry(column)
            .or_default()
            .extend(values.map(|value| Name::folded(&value.text)));
    }

    /// The first column that leaves the entry out.
    pub fn objection(&self, grid: &Grid, entry: &ListEntry) -> Option<usize> {
        self.0
            .keys()
            .copied()
            .find(|&column| !self.admits(column, entry.cell(grid, column)))
    }
}

/// How much a column looks as if it decides who takes part.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suspicion {
    /// It sorts the rows into kinds, and nothing says what those mean.
    Unknown,
    YesOrNo,
    Attendance,
}

/// The rows of a list that have a name, with what stands beside it.
pub struct Table<'a> {
    grid: &'a Grid,
    selection: &'a Selection,
    rows: Vec<&'a ListEntry>,
}

impl<'a> Table<'a> {
    pub fn new(grid: &'a Grid, selection: &'a Selection, entries: impl Iterator<Item = &'a ListEntry>) -> Self {
        let has_a_name = |entry: &&ListEntry| !entry.text.is_empty() && !matches!(entry.standing, Standing::LeftOut(_));
        Self {
            grid,
            selection,
            rows: entries.filter(has_a_name).collect(),
        }
    }

    fn heading(&self, column: usize) -> &'a str {
        self.selection.heading_of(self.grid, column)
    }

    /// The filled cells of every column but the names'. Blocks that stand side by side count as one.
    fn cells_by_column(&self) -> BTreeMap<usize, Vec<&'a str>> {
        let left = self
            .selection
            .heading
            .and_then(|index| self.grid.row(index).cells().next())
            .map_or(0, |(column, _)| column);
        let right = match (self.selection.combine, &self.selection.columns[..]) {
            (Combine::Apart, [first, second, ..]) => left + second.abs_diff(*first),
            _ => usize::MAX,
        };
        let mut columns: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for entry in &self.rows {
            for (column, cell) in self.grid.row(entry.row).cells() {
                if let Some(column) = column
                    .checked_sub(entry.shift)
                    .filter(|column| (left..right).contains(column))
                {
                    columns.entry(column).or_default().push(cell);
                }
            }
        }
        columns.retain(|column, _| !self.selection.columns.contains(column));
        columns
    }

    pub fn other_columns(&self) -> Vec<usize> {
        self.cells_by_column().into_keys().collect()
    }

    /// Finds a column by its heading, or by its number from 1.
    pub fn column_called(&self, name: &str) -> Option<usize> {
        let headings = self.grid.rows().nth(self.selection.heading.unwrap_or(0))?;
        let by_heading = headings
            .cells()
            .find(|(_, cell)| headings::fold(cell) == headings::fold(name));
        let by_number = || {
            typed::whole_number(name)?
                .checked_sub(1)
                .filter(|column| self.grid.columns().contains(column))
        };
        by_heading.map(|(column, _)| column).or_else(by_number)
    }

    /// In the order in which they first occur.
    pub fn values(&self, column: usize) -> Vec<Value> {
        counted(self.rows.iter().map(|entry| entry.cell(self.grid, column)))
    }

    /// The columns that could decide who takes part, the likeliest first.
    pub fn suspects(&self) -> Vec<(usize, Suspicion)> {
        let suspect = |(column, cells): (usize, Vec<&str>)| Some((column, self.suspicion(column, &cells)?));
        let mut suspects: Vec<_> = self.cells_by_column().into_iter().filter_map(suspect).collect();
        suspects.sort_by_key(|&(_, suspicion)| std::cmp::Reverse(suspicion));
        suspects
    }

    /// A column is cleared by what it is known to be, and never by what it fails to say.
    fn suspicion(&self, column: usize, cells: &[&str]) -> Option<Suspicion> {
        /// With more rows than this, a column in which all differ is no set of answers.
        const FEW: usize = 6;
        let (heading, values) = (self.heading(column), counted(cells.iter().copied()));
        let has = |is_so: fn(&str) -> bool| values.iter().any(|value| is_so(&value.text));
        let is_full = cells.len() == self.rows.len();
        let is_flag = values.iter().all(|value| ["0", "1"].contains(&value.text.as_str()));
        let is_data = values
            .iter()
            .all(|value| headings::is_data(&value.text) && value.text != "0");

        if headings::describes(heading) {
            has(headings::is_absence).then_some(Suspicion::Attendance)
        } else if values.iter().all(|value| answers::is_an_office(&value.text)) {
            None
        } else if is_full && values.len() == 1 {
            has(answers::tells_of_absence).then_some(Suspicion::Attendance)
        } else if has(answers::tells_of_absence) || (answers::asks_about_coming(heading) && !(is_full && is_data)) {
            Some(Suspicion::Attendance)
        } else if is_flag || has(answers::is_a_no) || has(answers::is_a_yes) {
            Some(Suspicion::YesOrNo)
        } else {
            let is_free_text = values.len() == cells.len()
                && cells.len() > FEW
                && !cells.iter().all(|cell| Shape::of(cell).is_like_a_name());
            (!is_full || !(is_data || is_free_text)).then_some(Suspicion::Unknown)
        }
    }

    /// The values that most likely mean "not coming".
    pub fn likely_refused(&self, column: usize) -> Vec<Value> {
        let (heading, values) = (self.heading(column), self.values(column));
        let has_blanks = values.iter().any(|value| value.text.is_empty());
        let is_a_yes = |text: &str| answers::is_a_yes(text) || text == "1";
        // A lone mark beside some names is a tick, even if it is a cross.
        let is_ticks = has_blanks && values.len() == 2 && values.iter().all(|value| value.text.chars().count() <= 1);
        let has_yes = values.iter().any(|value| is_a_yes(&value.text));
        let is_refused = |text: &str| match text {
            _ if answers::tells_of_absence(heading) => !text.is_empty() && (is_ticks || !answers::is_a_no(text)),
            _ if is_ticks => text.is_empty(),
            _ if has_yes => !is_a_yes(text),
            _ => answers::is_a_no(text) || text == "0",
        };
        values.iter().filter(|value| is_refused(&value.text)).cloned().collect()
    }

    /// The first row that has one of those values, or else the first that differs from the top one.
    pub fn example(&self, column: usize, refused: &[Value]) -> Option<&'a ListEntry> {
        let value_of = |entry: &ListEntry| Name::folded(entry.cell(self.grid, column));
        let (top, wanted) = (
            self.rows.first()?,
            refused.first().map(|value| Name::folded(&value.text)),
        );
        let is_example = |entry: &&&ListEntry| {
            wanted
                .as_ref()
                .map_or_else(|| value_of(entry) != value_of(top), |wanted| value_of(entry) == *wanted)
        };
        Some(self.rows.iter().find(is_example).unwrap_or(top))
    }
}

fn counted<'a>(cells: impl Iterator<Item = &'a str>) -> Vec<Value> {
    let (mut values, mut places) = (Vec::new(), HashMap::new());
    for cell in cells {
        let place = *places.entry(Name::folded(cell)).or_insert(values.len());
        if place == values.len() {
            values.push(Value {
                text: cell.to_owned(),
                count: 0,
            });
        }
        values[place].count += 1;
    }
    values
}

//! A list as it is being read: what the reader proposes, and whatever the person changes.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::mem::take;
use std::rc::Rc;

use super::account::{Doubts, ListEntry, Reason, Standing};
use super::chat::{self, Chat};
use super::columns::{self, Combine, Selection};
use super::entries::{self, TextTraits};
use super::grid::{Grid, Row};
use super::names::names_of;
use super::text::{self, Separator};
use super::{Doubt, ListError, Question, Repeats, Source, headings, marks, namesakes};
use crate::domain::racing::{Name, NamesError};
use crate::domain::typed;

/// The choices that were made before the list was read, as on a command line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ListOptions {
    /// The sheet's name, or its number counting from 1.
    pub sheet: Option<String>,
    pub column: Option<String>,
    pub repeats: Option<Repeats>,
    pub doubts: Option<Doubts>,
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
    pub entries: Vec<ListEntry>,
    pub repeats: Option<Repeats>,
    /// Names that stay unticked, however the choices change afterwards.
    left_out: Vec<Name>,
    doubts: Option<Doubts>,
    /// So many that they were not all read, and there are no entries.
    pub has_far_too_many: bool,
    traits: TextTraits,
    is_one_line: bool,
}

impl Reading {
    pub fn propose(source: Source, list_options: &ListOptions) -> Result<Self, ListError> {
        let mut reading = Self {
            source: source.clone(),
            sheet: 0,
            separator: Separator::None,
            is_list: false,
            is_chat: false,
            grid: Rc::default(),
            selection: Selection::of(None, Vec::new()),
            entries: Vec::new(),
            repeats: list_options.repeats,
            left_out: Vec::new(),
            doubts: list_options.doubts,
            has_far_too_many: false,
            traits: TextTraits::default(),
            is_one_line: false,
        };
        let column = list_options.column.as_deref();
        match (&source, &list_options.sheet) {
            (Source::Saved(_), None) => reading.set_separator(Separator::Tab),
            (Source::Text(_) | Source::Saved(_), Some(_)) => return Err(ListError::NoSheets),
            (Source::Text(text), None) => match chat::read(text).filter(|_| column.is_none()) {
                Some(chat) => reading.take_chat(chat),
                None => reading.propose_for_text(&text::tidy(text), column),
            },
            (Source::Workbook(sheets), asked) => {
                let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
                let mut filled = (0..sheets.len()).filter(|&index| sheets[index].grid.height() > 0);
                let index = match asked {
                    Some(asked) => sheet_named(asked, &names).ok_or_else(|| ListError::NoSuchSheet {
                        asked: asked.clone(),
                        sheets: names.clone(),
                    })?,
                    None => filled.next().ok_or(ListError::Empty)?,
                };
                reading.sheet = index;
                reading.select(column);
                if asked.is_none() && filled.next().is_some() {
                    reading.selection.question = Some(Question::WhichSheet(names));
                }
            }
        }
        let is_asking_sheet = matches!(reading.selection.question, Some(Question::WhichSheet(_)));
        match column {
            Some(column) if !is_asking_sheet && columns::as_asked(&reading.grid, column).is_none() => {
                Err(ListError::NoSuchColumn(column.to_owned()))
            }
            Some(_) | None => Ok(reading),
        }
    }

    fn take_chat(&mut self, chat: Chat) {
        self.is_chat = true;
        self.grid = chat.grid.into();
        self.selection = Selection::of(None, vec![0]);
        self.take_entries(Some(chat.entries));
    }

    fn propose_for_text(&mut self, text: &str, column: Option<&str>) {
        let mut separators = text::usual_separators(text);
        if text::is_markdown(text) {
            separators.insert(0, Separator::Bar);
        }
        separators.push(Separator::Comma);
        let is_telling = |&separator: &Separator| {
            let grid = text::split(text, separator);
            let selection =
                column.map_or_else(|| columns::by_heading(&grid), |column| columns::as_asked(&grid, column));
            selection.is_some()
        };
        if let Some(separator) = separators.into_iter().find(is_telling) {
            self.separator = separator;
            return self.select(column);
        }
        let guess = text::guess_separator(text);
        self.separator = guess.separator;
        let grid = text::split(text, guess.separator);
        let is_all_names =
            grid.rows().all(|row| row.filled().len() == 1) || marks::are_all_marked(grid.rows().flat_map(Row::filled));
        self.is_list = column.is_none() && (guess.is_list || is_all_names);
        self.select(column);
        // A comma in a few lines makes no table, and choosing a column there would lose whoever follows the comma.
        let split_rows = grid.rows().filter(|row| row.filled().len() > 1).count();
        let is_ragged = column.is_none() && self.selection.question.is_some() && 3 * split_rows <= grid.height();
        if is_ragged {
            self.set_list(true);
        }
        if is_ragged || !guess.is_sure {
            let first = grid
                .rows()
                .find(|row| row.filled().len() > 1)
                .map_or(1, |row| row.number());
            let line = text.lines().nth(first - 1).unwrap_or_default().trim().to_owned();
            self.selection.question = Some(Question::WhichSeparator { line });
        }
    }

    /// Makes the grid, and proposes its columns anew.
    fn select(&mut self, column: Option<&str>) {
        self.grid = match &self.source {
            Source::Saved(grid) => {
                self.is_list = true;
                Rc::clone(grid)
            }
            Source::Workbook(sheets) => {
                let grid = &sheets[self.sheet].grid;
                self.is_list =
                    column.is_none() && !grid.is_cut && marks::are_all_marked(grid.rows().flat_map(Row::filled));
                if self.is_list {
                    Rc::new(grid.flattened())
                } else {
                    Rc::clone(grid)
                }
            }
            Source::Text(text) => {
                let grid = text::split(&text::tidy(text), self.separator);
                self.is_one_line = self.is_list && grid.height() == 1;
                self.traits = TextTraits {
                    is_split_at_commas: self.separator == Separator::Comma,
                    is_flattened: self.is_list && grid.rows().any(|row| row.filled().len() > 1),
                };
                Rc::new(if self.is_list { grid.flattened() } else { grid })
            }
        };
        self.selection = if self.is_list {
            Selection::of(None, vec![0])
        } else {
            columns::propose(&self.grid, column)
        };
        self.choose_entries();
    }

    fn choose_entries(&mut self) {
        let entries = if self.selection.columns.is_empty() {
            Some(Vec::new())
        } else if let Source::Saved(grid) = &self.source {
            entries::as_they_stand(grid)
        } else {
            entries::choose(&self.grid, &self.selection, self.traits)
        };
        self.take_entries(entries);
    }

    fn take_entries(&mut self, entries: Option<Vec<ListEntry>>) {
        self.has_far_too_many = entries.is_none();
        self.entries = entries.unwrap_or_default();
        if let Some(answer) = self.doubts {
            self.entries.iter_mut().for_each(|entry| entry.settle(answer));
        }
        if self
            .repeats
            .is_some_and(|repeats| !self.ways_with_repeats().contains(&repeats))
        {
            self.repeats = None;
        }
        for name in take(&mut self.left_out) {
            self.leave_out(&name);
        }
    }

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

    /// Joined columns keep the order in which they were ticked.
    pub fn toggle_column(&mut self, column: usize) {
        let columns = &mut self.selection.columns;
        match columns.iter().position(|&chosen| chosen == column) {
            Some(index) => _ = columns.remove(index),
            None => columns.push(column),
        }
        self.selection.question = None;
        self.choose_entries();
    }

    pub fn toggle_entry(&mut self, index: usize) {
        if let Some(entry) = self.entries.get_mut(index).filter(|entry| !entry.text.is_empty()) {
            entry.is_ticked = !entry.is_ticked;
        }
    }

    /// Unticks the entries with that name and clears their doubts. Returns whether there were any.
    pub fn leave_out(&mut self, name: &Name) -> bool {
        self.left_out.push(name.clone());
        let mut is_found = false;
        for entry in self.entries.iter_mut().filter(|entry| name.is_written(&entry.text)) {
            entry.judge(Standing::LeftOut(Reason::OnRequest));
            is_found = true;
        }
        is_found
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

    /// Whether each entry repeats an earlier one that is ticked.
    pub fn repeated(&self) -> Vec<bool> {
        namesakes::repeated(&self.entries)
    }

    /// What can be done about repeated names.
    pub fn ways_with_repeats(&self) -> Vec<Repeats> {
        let columns = namesakes::telling_columns(&self.entries, &self.grid).into_iter();
        let by_columns = columns
            .filter(|column| !self.selection.columns.contains(column))
            .map(Repeats::ByColumn);
        [Repeats::Merge, Repeats::Number]
            .into_iter()
            .chain(by_columns)
            .collect()
    }

    /// The column's heading, which is empty if it has none.
    pub fn heading_of(&self, column: usize) -> &str {
        self.selection
            .heading
            .map_or("", |index| self.grid.row(index).cell(column))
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

    /// Returns the ticked entries as names, ignoring any doubt or question.
    pub fn names(&self) -> Result<Vec<Name>, ListError> {
        if self.has_far_too_many {
            return Err(ListError::Names(NamesError::TooMany));
        }
        let namesakes = LazyCell::new(|| {
            namesakes::among(&self.entries)
                .map(|entry| entry.text.as_str())
                .collect::<HashSet<_>>()
        });
        let labelled = |entry: &ListEntry| {
            let (row, name) = (self.grid.row(entry.row), entry.text.as_str());
            let label = match self.repeats {
                Some(Repeats::ByColumn(column)) if namesakes.contains(name) && !row.cell(column).is_empty() => {
                    format!("{name}({})", row.cell(column))
                }
                _ => name.to_owned(),
            };
            (row.number(), label)
        };
        let names = names_of(
            self.entries.iter().filter(|entry| entry.is_ticked).map(labelled),
            self.repeats,
        );
        names.map_err(if self.is_one_line {
            ListError::Names
        } else {
            ListError::InRows
        })
    }

    /// Returns the names only if there is no question or doubt, for when nobody can be asked to settle one.
    pub fn sure_names(&self) -> Result<Vec<Name>, ListError> {
        if let Some(question) = &self.selection.question {
            return Err(ListError::Question(question.clone()));
        }
        let is_empty = |column: &&usize| {
            self.grid
                .rows()
                .filter(|row| !row.cell(**column).is_empty())
                .nth(1)
                .is_none()
        };
        if let Some(&column) = self
            .selection
            .columns
            .first()
            .filter(|column| self.selection.heading.is_some() && is_empty(column))
        {
            return Err(ListError::EmptyColumn(self.heading_of(column).to_owned()));
        }
        match self.entries.iter().find_map(|entry| self.doubt_about(entry)) {
            Some(doubt) => Err(doubt),
            None => self.names(),
        }
    }

    pub fn doubt_about(&self, entry: &ListEntry) -> Option<ListError> {
        let doubt = entry.doubt()?;
        let row = self.grid.row(entry.row);
        let text = if doubt == Doubt::Weight {
            row.cell(self.selection.columns[0])
        } else {
            self.text_of(entry)
        };
        Some(ListError::Doubt {
            row: row.number(),
            is_one_line: self.is_one_line,
            text: text.to_owned(),
            doubt,
        })
    }

    /// Whether it is so plainly a list of names that a preview would have nothing to show.
    pub fn is_plain(&self) -> bool {
        let is_usual = matches!(self.separator, Separator::Comma | Separator::Semicolon | Separator::Tab);
        let is_as_written = self
            .entries
            .iter()
            .all(|entry| self.grid.row(entry.row).filled().eq([entry.text.as_str()]));
        is_usual && is_as_written && self.selection.heading.unwrap_or(0) == 0 && self.sure_names().is_ok()
    }
}

fn sheet_named(asked: &str, names: &[String]) -> Option<usize> {
    let by_name = names
        .iter()
        .position(|name| headings::fold(name) == headings::fold(asked));
    by_name.or_else(|| {
        typed::whole_number(asked)?
            .checked_sub(1)
            .filter(|&index| index < names.len())
    })
}

//! The reader's first proposal: the sheet or the separator, and the columns.

use std::collections::HashMap;
use std::rc::Rc;

use super::{ListOptions, Reading};
use crate::domain::lists::chat::{self, Chat};
use crate::domain::lists::columns::{self, Selection};
use crate::domain::lists::entries::{self, TextTraits};
use crate::domain::lists::{
    Filter, ListEntry, ListError, Question, Row, Separator, Sheet, Source, headings, marks, text,
};
use crate::domain::typed;

impl Reading {
    pub fn propose(source: Source, options: &ListOptions) -> Result<Self, ListError> {
        let mut reading = Self {
            source: source.clone(),
            sheet: 0,
            separator: Separator::None,
            is_list: false,
            is_chat: false,
            grid: Rc::default(),
            selection: Selection::of(None, Vec::new()),
            filter: Filter::default(),
            open_columns: Vec::new(),
            entries: Vec::new(),
            repeats: options.repeats,
            has_far_too_many: false,
            options: options.clone(),
            judged: Vec::new(),
            own_ticks: HashMap::new(),
            left_out: Vec::new(),
            traits: TextTraits::default(),
            is_one_line: false,
        };
        let column = options.column.as_deref();
        match (&source, &options.sheet) {
            (Source::Saved(_), None) => reading.set_separator(Separator::Tab),
            (Source::Text(_) | Source::Saved(_), Some(_)) => return Err(ListError::NoSheets),
            (Source::Text(text), None) => match chat::read(text).filter(|_| column.is_none()) {
                Some(chat) => reading.take_chat(chat),
                None => reading.propose_for_text(&text::prepared(text), column),
            },
            (Source::Workbook(sheets), asked) => reading.propose_for_workbook(sheets, asked.as_deref(), column)?,
        }

        match (&reading.selection.question, column) {
            (Some(Question::WhichSheet(_)), _) => {}
            (_, Some(column)) if columns::as_asked(&reading.grid, column).is_none() => {
                return Err(ListError::NoSuchColumn(column.to_owned()));
            }
            (None, _) if !reading.has_far_too_many => reading.check_options()?,
            _ => {}
        }
        Ok(reading)
    }

    fn take_chat(&mut self, chat: Chat) {
        self.is_chat = true;
        self.grid = chat.grid.into();
        self.selection = Selection::of(None, vec![0]);
        self.take_entries(Some(chat.entries));
    }

    fn propose_for_workbook(
        &mut self,
        sheets: &[Sheet],
        asked: Option<&str>,
        column: Option<&str>,
    ) -> Result<(), ListError> {
        let names: Vec<String> = sheets.iter().map(|sheet| sheet.name.clone()).collect();
        let mut filled = (0..sheets.len()).filter(|&index| sheets[index].grid.height() > 0);
        self.sheet = match asked {
            Some(asked) => sheet_named(asked, &names).ok_or_else(|| ListError::NoSuchSheet {
                asked: asked.to_owned(),
                sheets: names.clone(),
            })?,
            None => filled.next().ok_or(ListError::Empty)?,
        };
        self.select(column);
        if asked.is_none() && filled.next().is_some() {
            self.selection.question = Some(Question::WhichSheet(names));
        }
        Ok(())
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
    pub(super) fn select(&mut self, column: Option<&str>) {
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
                let grid = text::split(&text::prepared(text), self.separator);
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

    pub(super) fn choose_entries(&mut self) {
        let entries = match &self.source {
            Source::Saved(grid) => entries::as_they_stand(grid),
            Source::Text(_) | Source::Workbook(_) => entries::choose(&self.grid, &self.selection, self.traits),
        };
        self.take_entries(entries);
    }

    fn take_entries(&mut self, entries: Option<Vec<ListEntry>>) {
        self.has_far_too_many = entries.is_none();
        self.judged = entries.unwrap_or_default();
        self.own_ticks.clear();
        if let Some(answer) = self.options.doubts {
            self.judged.iter_mut().for_each(|entry| entry.settle(answer));
        }
        self.filter_rows();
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

//! The sheets of an .ods file. It is read as a stream, so empty cells cost nothing, however many there are.

use std::collections::HashSet;
use std::mem::take;
use std::ops::RangeInclusive;

use calamine::Dimensions;
use quick_xml::escape::resolve_predefined_entity;
use quick_xml::events::{BytesStart, Event};

use super::archive::{Archive, attribute, number};
use super::cells::Budget;
use crate::domain::lists::grid::CellKind;
use crate::domain::lists::{Grid, ListError, Sheet};

pub fn read(mut archive: Archive) -> Result<Vec<Sheet>, ListError> {
    let mut has_password = false;
    archive.elements("manifest.xml", "encryption-data", |_| has_password = true)?;
    if has_password {
        return Err(ListError::Password);
    }
    let (mut document, mut budget) = (Document::default(), Budget::new());
    archive.events("content.xml", |event| document.take(event, &mut budget))?;
    if !document.is_a_spreadsheet {
        return Err(ListError::NotAWorkbook);
    }
    Ok(document.sheets)
}

#[derive(Default)]
struct Document {
    is_a_spreadsheet: bool,
    sheets: Vec<Sheet>,
    /// The name of the style that is being read.
    style: String,
    styles_that_hide: HashSet<String>,
    table: Table,
    row: Row,
    cell: Option<Cell>,
    is_in_paragraph: bool,
    is_in_comment: bool,
}

#[derive(Default)]
struct Table {
    name: String,
    is_hidden: bool,
    grid: Grid,
    next_row: u32,
    merged: Vec<Dimensions>,
    hidden_rows: Vec<RangeInclusive<usize>>,
}

#[derive(Default)]
struct Row {
    repeats: u32,
    is_hidden: bool,
    next_column: u32,
    filled: Vec<Cell>,
}

struct Cell {
    column: u32,
    repeats: u32,
    rows_spanned: u32,
    kind: CellKind,
    text: String,
}

impl Document {
    fn take(&mut self, event: Event, budget: &mut Budget) -> Result<(), ListError> {
        match event {
            Event::Start(element) => self.start(&element),
            Event::Text(text) => self.write(&text.xml10_content()),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(character)) => self.write(&character.to_string()),
                _ => self.write(resolve_predefined_entity(&entity.xml10_content()).unwrap_or_default()),
            },
            Event::End(element) => return self.end(element.local_name().as_ref(), budget),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self
            .cell
            .as_mut()
            .filter(|_| self.is_in_paragraph && !self.is_in_comment)
        {
            cell.text.push_str(text);
        }
    }

    fn start(&mut self, element: &BytesStart) {
        let text = |name| attribute(element, name).unwrap_or_default();
        let count = |name| number(element, name).unwrap_or(1).max(1);
        match element.local_name().as_ref() {
            "spreadsheet" => self.is_a_spreadsheet = true,
            "style" => self.style = text("name"),
            "table-properties" if text("display") == "false" => _ = self.styles_that_hide.insert(take(&mut self.style)),
            "table" => {
                self.table = Table {
                    name: text("name"),
                    is_hidden: self.styles_that_hide.contains(&text("style-name")),
                    ..Table::default()
                }
            }
            "table-row" => {
                self.row = Row {
                    repeats: count("number-rows-repeated"),
                    is_hidden: matches!(text("visibility").as_str(), "collapse" | "filter"),
                    ..Row::default()
                }
            }
            "table-cell" | "covered-table-cell" => {
                self.cell = Some(Cell {
                    column: self.row.next_column,
                    repeats: count("number-columns-repeated"),
                    rows_spanned: count("number-rows-spanned"),
                    kind: if text("value-type") == "error" {
                        CellKind::Error
                    } else {
                        CellKind::Text
                    },
                    text: String::new(),
                })
            }
            "annotation" => self.is_in_comment = true,
            "p" => {
                self.is_in_paragraph = true;
                self.write(" ");
            }
            "s" | "tab" | "line-break" => self.write(" "),
            _ => {}
        }
    }

    fn end(&mut self, name: &str, budget: &mut Budget) -> Result<(), ListError> {
        match name {
            "p" => self.is_in_paragraph = false,
            "annotation" => self.is_in_comment = false,
            "table-cell" | "covered-table-cell" if let Some(cell) = self.cell.take() => {
                self.row.next_column = cell.column.saturating_add(cell.repeats);
                self.row.filled.extend((!cell.text.trim().is_empty()).then_some(cell));
            }
            "table-row" if !self.table.is_hidden => self.table.add(take(&mut self.row), budget)?,
            "table" if !self.table.is_hidden => self.sheets.push(take(&mut self.table).into_sheet(budget)?),
            _ => {}
        }
        Ok(())
    }
}

impl Table {
    fn add(&mut self, row: Row, budget: &mut Budget) -> Result<(), ListError> {
        let rows = self.next_row..self.next_row.saturating_add(row.repeats);
        self.next_row = rows.end;
        if row.filled.is_empty() {
            return Ok(());
        }
        if row.is_hidden {
            self.hidden_rows.push(rows.start as usize + 1..=rows.end as usize);
        }
        for cell in row.filled.iter().filter(|cell| cell.rows_spanned > 1) {
            let bottom = rows.start.saturating_add(cell.rows_spanned - 1);
            self.merged
                .push(Dimensions::new((rows.start, cell.column), (bottom, cell.column)));
        }
        for index in rows {
            for cell in &row.filled {
                // A cell beyond the last column still costs something, so that its repeats come to an end.
                let first = cell.column.min(u32::MAX - 1);
                for column in first..first.saturating_add(cell.repeats) {
                    budget.add(&mut self.grid, (index, column), &cell.text, cell.kind)?;
                }
            }
        }
        Ok(())
    }

    fn into_sheet(self, budget: &mut Budget) -> Result<Sheet, ListError> {
        let mut grid = budget.spread(self.grid, &self.merged)?;
        self.hidden_rows.into_iter().for_each(|rows| grid.hide(rows));
        Ok(Sheet {
            name: self.name,
            grid: grid.into(),
            tells_hidden_rows: true,
        })
    }
}

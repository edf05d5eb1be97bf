//! A sparse table of text. Only filled cells take memory, so a stray cell far from the rest costs no more than any
//! other.

use std::ops::{Range, RangeInclusive};

use crate::domain::typed::is_padding;

#[derive(Clone, Copy)]
struct Cell {
    column: u32,
    /// Where the cell's text ends in `Grid::text`. It starts where the previous cell's ends.
    end: u32,
    kind: CellKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum CellKind {
    Text,
    /// A formula failed there.
    Error,
    /// The lower part of a merged cell, whose text it repeats.
    Continued,
}

#[derive(Clone, Copy)]
struct RowStart {
    number: u32,
    first_cell: u32,
    width: u32,
    is_hidden: bool,
}

/// Rows that hold nothing are left out.
#[derive(Clone, Default)]
pub struct Grid {
    text: String,
    cells: Vec<Cell>,
    rows: Vec<RowStart>,
    /// Its first rows held far too many names, so the rest was not read.
    pub(super) is_cut: bool,
}

impl Grid {
    /// Adds a cell, unless it is blank. Cells must be added in reading order. `number` is the row's number as an editor
    /// shows it, from 1.
    pub fn push(&mut self, number: usize, column: usize, text: &str) {
        self.push_kind(number, column, text, CellKind::Text);
    }

    pub(super) fn push_kind(&mut self, number: usize, column: usize, text: &str, kind: CellKind) {
        let text = text.trim_matches(is_padding);
        if text.is_empty() {
            return;
        }
        let (number, column) = (number as u32, column as u32);
        if self
            .rows
            .last()
            .is_none_or(|row| row.number != number || row.width > column)
        {
            self.rows.push(RowStart {
                number,
                first_cell: self.cells.len() as u32,
                width: 0,
                is_hidden: false,
            });
        }
        // A line break inside a cell is only there to wrap it.
        let lines = text.split(['\r', '\n']).map(str::trim).filter(|line| !line.is_empty());
        for (index, line) in lines.enumerate() {
            self.text.extend([if index > 0 { " " } else { "" }, line]);
        }
        self.cells.push(Cell {
            column,
            end: self.text.len() as u32,
            kind,
        });
        self.widen(number as usize, column as usize + 1);
    }

    /// The indices of the rows that have those numbers.
    pub(super) fn rows_numbered(&self, numbers: RangeInclusive<usize>) -> Range<usize> {
        let first = self
            .rows
            .partition_point(|row| (row.number as usize) < *numbers.start());
        first
            ..self
                .rows
                .partition_point(|row| row.number as usize <= *numbers.end())
                .max(first)
    }

    pub(super) fn hide(&mut self, numbers: RangeInclusive<usize>) {
        let rows = self.rows_numbered(numbers);
        self.rows[rows].iter_mut().for_each(|row| row.is_hidden = true);
    }

    /// Notes that the latest row goes on with empty cells.
    pub(super) fn widen(&mut self, number: usize, width: usize) {
        if let Some(row) = self.rows.last_mut().filter(|row| row.number as usize == number) {
            row.width = width as u32;
        }
    }

    pub fn height(&self) -> usize {
        self.rows.len()
    }

    pub fn row(&self, index: usize) -> Row<'_> {
        Row { grid: self, index }
    }

    pub fn rows(&self) -> impl DoubleEndedIterator<Item = Row<'_>> + ExactSizeIterator + Clone {
        (0..self.height()).map(|index| self.row(index))
    }

    /// Returns the indices of the columns that hold anything, in order.
    pub fn columns(&self) -> Vec<usize> {
        let mut columns: Vec<u32> = self.cells.iter().map(|cell| cell.column).collect();
        columns.sort_unstable();
        columns.dedup();
        columns.into_iter().map(|column| column as usize).collect()
    }

    /// Returns a grid with every cell on a row of its own. Each keeps its row's number, unless there was only one row:
    /// then the cells are numbered from 1.
    pub(super) fn flattened(&self) -> Self {
        let mut flat = Self::default();
        for row in self.rows() {
            for (cell, place) in row.filled().zip(1..) {
                flat.push(if self.height() == 1 { place } else { row.number() }, 0, cell);
            }
            if row.is_hidden() {
                flat.hide(row.number()..=row.number());
            }
        }
        flat
    }
}

#[derive(Clone, Copy)]
pub struct Row<'a> {
    grid: &'a Grid,
    pub index: usize,
}

impl<'a> Row<'a> {
    pub fn number(self) -> usize {
        self.grid.rows[self.index].number as usize
    }

    pub(super) fn width(self) -> usize {
        self.grid.rows[self.index].width as usize
    }

    fn span(self) -> Range<usize> {
        let next = self.grid.rows.get(self.index + 1);
        let end = next.map_or(self.grid.cells.len(), |next| next.first_cell as usize);
        self.grid.rows[self.index].first_cell as usize..end
    }

    fn text_of(self, cell: usize) -> &'a str {
        let start = cell.checked_sub(1).map_or(0, |before| self.grid.cells[before].end);
        &self.grid.text[start as usize..self.grid.cells[cell].end as usize]
    }

    pub fn cell(self, column: usize) -> &'a str {
        let span = self.span();
        let found = self.grid.cells[span.clone()].binary_search_by_key(&column, |cell| cell.column as usize);
        found.map_or("", |index| self.text_of(span.start + index))
    }

    pub(super) fn kind(self, column: usize) -> CellKind {
        let cells = &self.grid.cells[self.span()];
        let found = cells.binary_search_by_key(&column, |cell| cell.column as usize);
        found.map_or(CellKind::Text, |index| cells[index].kind)
    }

    pub(super) fn is_hidden(self) -> bool {
        self.grid.rows[self.index].is_hidden
    }

    /// Returns the filled cells, each with its column.
    pub fn cells(self) -> impl ExactSizeIterator<Item = (usize, &'a str)> + Clone {
        self.span()
            .map(move |cell| (self.grid.cells[cell].column as usize, self.text_of(cell)))
    }

    pub fn filled(self) -> impl ExactSizeIterator<Item = &'a str> + Clone {
        self.cells().map(|(_, text)| text)
    }

    pub(super) fn is_like(self, other: Row) -> bool {
        self.cells().eq(other.cells())
    }
}

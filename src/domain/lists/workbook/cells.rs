//! Puts a sheet's cells into a grid as a person sees them, within a limit on memory.

use std::collections::BTreeMap;

use calamine::{Data, DataRef, Dimensions, ExcelDateTime};

use crate::domain::lists::grid::{CellKind, Grid};
use crate::domain::lists::{ListError, MAX_INFLATED_BYTES};
use crate::domain::racing::DRAW_NAME_BYTES;
use crate::domain::typed::is_direction_mark;

/// What a cell takes in memory beside its text.
const CELL_BYTES: usize = 28;

/// The bytes that the cells of a workbook may still take.
pub struct Budget(usize);

impl Budget {
    pub fn new() -> Self {
        Self(MAX_INFLATED_BYTES)
    }

    fn spend(&mut self, text: &str) -> Result<(), ListError> {
        let cost = if text.is_empty() { 1 } else { text.len() + CELL_BYTES };
        self.0 = self.0.checked_sub(cost).ok_or(ListError::InflatesTooFar)?;
        Ok(())
    }

    /// The row and the column count from 0.
    pub fn add(
        &mut self,
        grid: &mut Grid,
        (row, column): (u32, u32),
        text: &str,
        kind: CellKind,
    ) -> Result<(), ListError> {
        // A long text is cut short to save memory, but is left long enough to be refused as a name.
        let start = &text[..text.ceil_char_boundary(2 * DRAW_NAME_BYTES)];
        let text = start
            .replace(['\u{a0}', '\u{2028}', '\u{2029}'], " ")
            .replace(is_direction_mark, "");
        self.spend(&text)?;
        grid.push_kind(
            row.saturating_add(1) as usize,
            column.min(u32::MAX - 1) as usize,
            &text,
            kind,
        );
        Ok(())
    }

    pub fn add_value(&mut self, grid: &mut Grid, place: (u32, u32), value: &DataRef) -> Result<(), ListError> {
        match value {
            DataRef::String(text) => self.add(grid, place, text, CellKind::Text),
            DataRef::SharedString(text) => self.add(grid, place, text, CellKind::Text),
            DataRef::DateTime(moment) if moment.is_datetime() => {
                self.add(grid, place, &written(moment), CellKind::Text)
            }
            DataRef::Error(error) => self.add(grid, place, &error.to_string(), CellKind::Error),
            other => self.add(grid, place, &Data::from(other.clone()).to_string(), CellKind::Text),
        }
    }

    /// Repeats the text of each merged cell in the other rows that it spans.
    pub fn spread(&mut self, grid: Grid, merged: &[Dimensions]) -> Result<Grid, ListError> {
        let mut continued = BTreeMap::new();
        for &Dimensions {
            start: (top, column),
            end: (bottom, _),
        } in merged
        {
            let mut rows = grid.rows_numbered(top as usize + 1..=bottom as usize + 1);
            let first = rows
                .next()
                .map(|index| grid.row(index))
                .filter(|row| row.number() == top as usize + 1);
            let Some(text) = first.map(|row| row.cell(column as usize)) else {
                continue;
            };
            for index in rows {
                self.spend(text)?;
                continued.insert((index, column as usize), text);
            }
        }
        if continued.is_empty() || grid.is_cut {
            return Ok(grid);
        }
        let mut whole = Grid::default();
        for row in grid.rows() {
            let own = row.cells().map(|(column, text)| (column, (text, row.kind(column))));
            let from_above = continued.range((row.index, 0)..(row.index + 1, 0));
            let from_above = from_above.map(|(&(_, column), &text)| (column, (text, CellKind::Continued)));
            for (column, (text, kind)) in own.chain(from_above).collect::<BTreeMap<_, _>>() {
                whole.push_kind(row.number(), column, text, kind);
            }
        }
        Ok(whole)
    }
}

/// A date, a time of day, or both.
fn written(moment: &ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
    let (date, time) = (format!("{year}-{month:02}-{day:02}"), format!("{hour:02}:{minute:02}"));
    match (moment.as_f64() < 1.0, (hour, minute)) {
        (true, _) => time,
        (false, (0, 0)) => date,
        (false, _) => format!("{date} {time}"),
    }
}

//! Reads the sheets of an .xlsx, .xls or .ods file into grids, within a limit on memory.

use std::fmt::Display;
use std::io::{Cursor, Read};
use std::rc::Rc;

use calamine::{
    Data, DataRef, Ods, OdsError, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError,
};
use zip::{ZipArchive, ZipWriter};

use super::entries::{self, FIRST_LOOK, TextTraits};
use super::{Grid, ListError, MAX_INFLATED_BYTES, MAX_WORKBOOK_BYTES, Sheet, Source, columns};
use crate::domain::racing::DRAW_NAME_BYTES;
use crate::domain::typed::is_direction_mark;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// The first bytes of an .xls file, and of an .xlsx file that has a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// What a cell and a shared string take in memory beside their text. Both count towards the inflated size.
const CELL_BYTES: usize = 20;
const SHARED_STRING_BYTES: usize = 24;

type Bytes = Cursor<Vec<u8>>;

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(COMPOUND_SIGNATURE)
}

/// `column` is the one that was asked for. A sheet is not read to its end once that holds far too many names.
pub fn read(bytes: Vec<u8>, column: Option<&str>) -> Result<Source, ListError> {
    if bytes.len() > MAX_WORKBOOK_BYTES {
        return Err(ListError::WorkbookTooLarge);
    }
    let mut budget = Budget(MAX_INFLATED_BYTES);
    if bytes.starts_with(COMPOUND_SIGNATURE) {
        return read_ranges(open_xls(bytes)?, &mut budget);
    }
    let parts = Cursor::new(measured_parts(&bytes)?);
    if ZipArchive::new(parts.clone()).is_ok_and(|archive| archive.index_for_name("content.xml").is_some()) {
        let workbook = Ods::new(parts).map_err(|error| match error {
            OdsError::Password => ListError::Password,
            OdsError::CellLimitExceeded { .. } => ListError::InflatesTooFar,
            other => not_understood(other),
        });
        return read_ranges(workbook?, &mut budget);
    }
    sheets_of(Xlsx::new(parts).map_err(not_understood)?, |workbook, name| {
        // Cells are read one by one, because calamine's whole range takes memory for every cell up to the farthest.
        let mut cells = workbook.worksheet_cells_reader(name).map_err(not_understood)?;
        let mut grid = Grid::default();
        let mut next_look = FIRST_LOOK;
        while let Some(cell) = cells.next_cell().map_err(not_understood)? {
            budget.add(&mut grid, cell.get_position(), cell.get_value())?;
            if grid.height() == next_look {
                next_look *= 8;
                let selection = columns::propose(&grid, column);
                if selection.question.is_none() && entries::choose(&grid, &selection, TextTraits::default()).is_none() {
                    grid.is_cut = true;
                    break;
                }
            }
        }
        Ok(grid)
    })
}

fn not_understood(error: impl Display) -> ListError {
    ListError::NotUnderstood(error.to_string())
}

fn open_xls(bytes: Vec<u8>) -> Result<Xls<Bytes>, ListError> {
    if matches!(Xlsx::new(Cursor::new(&bytes)), Err(XlsxError::Password)) {
        return Err(ListError::Password);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_INFLATED_BYTES / size_of::<Data>();
    Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => ListError::Password,
        XlsError::CellLimitExceeded { .. } => ListError::InflatesTooFar,
        other => not_understood(other),
    })
}

fn sheets_of<Workbook: Reader<Bytes>>(
    mut workbook: Workbook,
    mut grid_of: impl FnMut(&mut Workbook, &str) -> Result<Grid, ListError>,
) -> Result<Source, ListError> {
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet {
            let grid = Rc::new(grid_of(&mut workbook, &sheet.name)?);
            sheets.push(Sheet { name: sheet.name, grid });
        }
    }
    Ok(Source::Workbook(sheets.into()))
}

fn read_ranges(workbook: impl Reader<Bytes, Error: Display>, budget: &mut Budget) -> Result<Source, ListError> {
    sheets_of(workbook, |workbook, name| {
        let range = workbook.worksheet_range(name).map_err(not_understood)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            let value = match value {
                Data::Error(error) => DataRef::Error(error.clone()),
                other => DataRef::String(other.to_string()),
            };
            budget.add(&mut grid, (top + row as u32, left + column as u32), &value)?;
        }
        Ok(grid)
    })
}

/// The bytes that cells may still take.
struct Budget(usize);

impl Budget {
    /// A long text is cut short to save memory, but is left long enough to be refused as a name.
    fn add(&mut self, grid: &mut Grid, (row, column): (u32, u32), value: &DataRef) -> Result<(), ListError> {
        let start_of = |text: &str| {
            let start = &text[..text.ceil_char_boundary(2 * DRAW_NAME_BYTES)];
            start
                .replace(['\r', '\n', '\u{a0}', '\u{2028}', '\u{2029}'], " ")
                .replace(is_direction_mark, "")
        };
        let text = match value {
            DataRef::String(text) => start_of(text),
            DataRef::SharedString(text) => start_of(text),
            other => Data::from(other.clone()).to_string(),
        };
        let cost = if text.is_empty() { 1 } else { text.len() + CELL_BYTES };
        self.0 = self.0.checked_sub(cost).ok_or(ListError::InflatesTooFar)?;
        let (number, column) = (row.saturating_add(1) as usize, column.min(u32::MAX - 1) as usize);
        match value {
            DataRef::Error(_) => grid.push_error(number, column, &text),
            _ => grid.push(number, column, &text),
        }
        Ok(())
    }
}

/// Inflates every part to check the total against the limit, because the sizes that an archive claims can be false.
/// Returns a copy of the archive without its styles, which say nothing about names and take many times their size in
/// memory.
fn measured_parts(bytes: &[u8]) -> Result<Vec<u8>, ListError> {
    let damaged = |_| ListError::Damaged;
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut kept = ZipWriter::new(Cursor::new(Vec::new()));
    let mut budget = MAX_INFLATED_BYTES;
    for index in 0..archive.len() {
        let name = archive
            .name_for_index(index)
            .and_then(Result::ok)
            .unwrap_or_default()
            .to_lowercase();
        let mut inflated = Vec::new();
        let part = archive.by_index(index).map_err(damaged)?;
        part.take(budget as u64 + 1)
            .read_to_end(&mut inflated)
            .map_err(|_| ListError::Damaged)?;
        let mut cost = inflated.len();
        if name.ends_with("sharedstrings.xml") {
            let string_tags = inflated.windows(3).filter(|tag| matches!(*tag, b"si>" | b"si/"));
            cost = cost.max(string_tags.count() * SHARED_STRING_BYTES);
        }
        budget = budget.checked_sub(cost).ok_or(ListError::InflatesTooFar)?;
        if !name.ends_with("styles.xml") {
            kept.raw_copy_file(archive.by_index_raw(index).map_err(damaged)?)
                .map_err(damaged)?;
        }
    }
    Ok(kept.finish().map_err(damaged)?.into_inner())
}

//! Reads the sheets of an .xlsx file into grids, within a limit on memory.

use std::io::{Cursor, Read};
use std::rc::Rc;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use zip::{ZipArchive, ZipWriter};

use super::{Grid, ListError, MAX_INFLATED_BYTES, MAX_WORKBOOK_BYTES, Sheet, Source};
use crate::domain::racing::DRAW_NAME_BYTES;

/// What a cell and a shared string take in memory beside their text. Both count towards the inflated size.
const CELL_BYTES: usize = 20;
const SHARED_STRING_BYTES: usize = 24;

pub fn read(bytes: &[u8]) -> Result<Source, ListError> {
    if bytes.len() > MAX_WORKBOOK_BYTES {
        return Err(ListError::WorkbookTooLarge);
    }
    let mut workbook = Xlsx::new(Cursor::new(measured_parts(bytes)?)).map_err(|_| ListError::NotXlsx)?;
    let mut budget = MAX_INFLATED_BYTES;
    let mut sheets = Vec::new();
    for sheet in workbook.sheets_metadata().to_vec() {
        if sheet.visible != SheetVisible::Visible || sheet.typ != SheetType::WorkSheet {
            continue;
        }
        // Cells are read one by one, because calamine's whole range takes memory for every cell up to the farthest.
        let mut cells = workbook
            .worksheet_cells_reader(&sheet.name)
            .map_err(|_| ListError::NotXlsx)?;
        let mut grid = Grid::default();
        while let Some(cell) = cells.next_cell().map_err(|_| ListError::NotXlsx)? {
            let text = text_of(cell.get_value());
            let cost = if text.is_empty() { 1 } else { text.len() + CELL_BYTES };
            budget = budget.checked_sub(cost).ok_or(ListError::InflatesTooFar)?;
            let (row, column) = cell.get_position();
            grid.push(row.saturating_add(1) as usize, column.min(u32::MAX - 1) as usize, &text);
        }
        sheets.push(Sheet {
            name: sheet.name,
            grid: Rc::new(grid),
        });
    }
    Ok(Source::Workbook(sheets.into()))
}

/// Returns a cell's text. A long one is cut short to save memory, but is left long enough to be refused as a name.
fn text_of(value: &DataRef) -> String {
    let start_of =
        |text: &str| text[..text.ceil_char_boundary(2 * DRAW_NAME_BYTES)].replace(['\r', '\n', '\u{a0}'], " ");
    match value {
        DataRef::String(text) => start_of(text),
        DataRef::SharedString(text) => start_of(text),
        other => Data::from(other.clone()).to_string(),
    }
}

/// Inflates every part to check the total against the limit, because the sizes that an archive claims can be false.
/// Returns a copy of the archive without its styles, which say nothing about names and take many times their size in
/// memory.
fn measured_parts(bytes: &[u8]) -> Result<Vec<u8>, ListError> {
    let damaged = |_| ListError::NotXlsx;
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
            .map_err(|_| ListError::NotXlsx)?;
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

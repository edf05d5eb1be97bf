//! The sheets of an .xls file.

use std::io::Cursor;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx, XlsxError};

use super::cells::Budget;
use super::not_understood;
use crate::domain::lists::{Grid, ListError, MAX_INFLATED_BYTES, Sheet};

pub fn read(bytes: &[u8]) -> Result<Vec<Sheet>, ListError> {
    if matches!(Xlsx::new(Cursor::new(bytes)), Err(XlsxError::Password)) {
        return Err(ListError::Password);
    }
    let mut options = XlsOptions::default();
    options.max_cells = MAX_INFLATED_BYTES / size_of::<Data>();
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|error| match error {
        XlsError::Password => ListError::Password,
        XlsError::CellLimitExceeded { .. } => ListError::CellsFarApart,
        other => not_understood(other),
    })?;

    let (mut budget, mut sheets) = (Budget::new(), Vec::new());
    for name in visible_sheets(workbook.sheets_metadata()) {
        let range = workbook.worksheet_range(&name).map_err(not_understood)?;
        let (top, left) = range.start().unwrap_or_default();
        let mut grid = Grid::default();
        for (row, column, value) in range.used_cells() {
            let value = match value {
                Data::Error(error) => DataRef::Error(error.clone()),
                Data::DateTime(moment) => DataRef::DateTime(*moment),
                other => DataRef::String(other.to_string()),
            };
            budget.add_value(&mut grid, (top + row as u32, left + column as u32), &value)?;
        }
        let merged = workbook.merge_cells_by_sheet_name(&name).map_err(not_understood)?;
        sheets.push(Sheet {
            name,
            grid: budget.spread(grid, &merged)?.into(),
            tells_hidden_rows: false,
        });
    }
    Ok(sheets)
}

pub fn visible_sheets(sheets: &[calamine::Sheet]) -> Vec<String> {
    let visible = sheets
        .iter()
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet);
    visible.map(|sheet| sheet.name.clone()).collect()
}

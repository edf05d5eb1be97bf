//! The sheets of an .xlsx file.

use std::collections::HashMap;
use std::io::Cursor;

use calamine::{Reader, Xlsx};
use quick_xml::escape::escape;
use quick_xml::events::Event;

use super::archive::{Archive, attribute, number};
use super::cells::Budget;
use super::not_understood;
use super::xls::visible_sheets;
use crate::domain::lists::entries::{self, FIRST_LOOK, TextTraits};
use crate::domain::lists::{Grid, ListError, Sheet, columns};

type Workbook = Xlsx<Cursor<Vec<u8>>>;

pub fn read(mut archive: Archive, column: Option<&str>) -> Result<Vec<Sheet>, ListError> {
    let styles = number_formats(&mut archive)?;
    let mut workbook = Xlsx::new(Cursor::new(archive.replacing("styles.xml", &styles)?)).map_err(not_understood)?;
    let parts = parts_by_sheet(&mut archive)?;

    let (mut budget, mut sheets) = (Budget::new(), Vec::new());
    for name in visible_sheets(workbook.sheets_metadata()) {
        let mut grid = cells(&mut workbook, &name, column, &mut budget)?;
        let part = parts.get(&name).filter(|part| archive.has(part));
        if !grid.is_cut {
            let merged = workbook.merge_cells_by_sheet_name(&name).map_err(not_understood)?;
            grid = budget.spread(grid, &merged)?;
            part.map_or(Ok(()), |part| hide_rows(&mut archive, part, &mut grid))?;
        }
        sheets.push(Sheet {
            name,
            grid: grid.into(),
            tells_hidden_rows: part.is_some(),
        });
    }
    Ok(sheets)
}

/// Cells are read one by one, because calamine's whole range takes memory for every cell up to the farthest.
fn cells(workbook: &mut Workbook, sheet: &str, column: Option<&str>, budget: &mut Budget) -> Result<Grid, ListError> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(not_understood)?;
    let mut grid = Grid::default();
    let mut next_look = FIRST_LOOK;
    while let Some(cell) = cells.next_cell().map_err(not_understood)? {
        budget.add_value(&mut grid, cell.get_position(), cell.get_value())?;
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
}

/// The styles, cut down to what tells a date from a number. Whole, they take many times their size in memory.
fn number_formats(archive: &mut Archive) -> Result<String, ListError> {
    /// Excel allows no more.
    const MOST_STYLES: usize = 65_536;
    let (mut formats, mut styles) = (Vec::new(), Vec::new());
    let mut is_among_cell_styles = false;
    archive.events("styles.xml", |event| {
        match event {
            Event::Start(element) if formats.len().max(styles.len()) < MOST_STYLES => {
                let id = || number(&element, "numFmtId").unwrap_or(0);
                match element.local_name().as_ref() {
                    "cellXfs" => is_among_cell_styles = true,
                    "xf" if is_among_cell_styles => styles.push(format!(r#"<xf numFmtId="{}"/>"#, id())),
                    // Conditional formats follow the cells' styles, and reuse their numbers.
                    "numFmt" if styles.is_empty() => {
                        let code = attribute(&element, "formatCode").unwrap_or_default();
                        formats.push(format!(
                            r#"<numFmt numFmtId="{}" formatCode="{}"/>"#,
                            id(),
                            escape(code)
                        ));
                    }
                    _ => {}
                }
            }
            Event::End(element) if element.local_name().as_ref() == "cellXfs" => is_among_cell_styles = false,
            _ => {}
        }
        Ok(())
    })?;
    let (formats, styles) = (formats.concat(), styles.concat());
    Ok(format!(
        "<styleSheet><numFmts>{formats}</numFmts><cellXfs>{styles}</cellXfs></styleSheet>"
    ))
}

fn parts_by_sheet(archive: &mut Archive) -> Result<HashMap<String, String>, ListError> {
    let (mut targets, mut parts) = (HashMap::new(), HashMap::new());
    archive.elements("workbook.xml.rels", "Relationship", |relation| {
        targets.extend(attribute(relation, "Id").zip(attribute(relation, "Target")));
    })?;
    archive.elements("workbook.xml", "sheet", |sheet| {
        let target = attribute(sheet, "id").and_then(|id| targets.remove(&id));
        parts.extend(attribute(sheet, "name").zip(target));
    })?;
    Ok(parts)
}

/// A filter hides rows in the same way as a person does.
fn hide_rows(archive: &mut Archive, part: &str, grid: &mut Grid) -> Result<(), ListError> {
    let mut row_number = 0;
    archive.elements(part, "row", |row| {
        row_number = number(row, "r").map_or(row_number + 1, |number| number as usize);
        if matches!(attribute(row, "hidden").as_deref(), Some("1" | "true")) {
            grid.hide(row_number..=row_number);
        }
    })
}

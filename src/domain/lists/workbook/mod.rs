//! Reads the sheets of an .xlsx, .xls or .ods file into grids, within a limit on memory.

mod archive;
mod cells;
mod ods;
mod xls;
mod xlsx;

use std::fmt::Display;

use super::error::ListError;
use super::source::{MAX_WORKBOOK_BYTES, Source};
use archive::Archive;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// The first bytes of an .xls file, and of an .xlsx file that has a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";

pub fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(COMPOUND_SIGNATURE)
}

/// `column` is the one that was asked for. A sheet is not read to its end once that holds far too many names.
pub fn read(bytes: &[u8], column: Option<&str>) -> Result<Source, ListError> {
    if bytes.len() > MAX_WORKBOOK_BYTES {
        return Err(ListError::WorkbookTooLarge);
    }
    let sheets = if bytes.starts_with(COMPOUND_SIGNATURE) {
        xls::read(bytes)?
    } else {
        match Archive::open(bytes)? {
            archive if archive.has("content.xml") => ods::read(archive)?,
            archive if archive.has("workbook.bin") => return Err(ListError::BinaryWorkbook),
            archive if archive.has("workbook.xml") => xlsx::read(archive, column)?,
            _ => return Err(ListError::NotAWorkbook),
        }
    };
    Ok(Source::Workbook(sheets.into()))
}

fn not_understood(error: impl Display) -> ListError {
    ListError::NotUnderstood(error.to_string())
}

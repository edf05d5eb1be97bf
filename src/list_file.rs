//! Opens a list of names: a text file, or a workbook read within a budget.

use std::fs::File;
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use calamine::{Data, DataRef, Reader, SheetType, SheetVisible, Xlsx};
use percent_encoding::percent_decode_str;
use zip::{ZipArchive, ZipWriter};

use crate::domain::racing::DRAW_NAME_BYTES;
use crate::domain::racing::name_list::{
    Grid, ListError, MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_WORKBOOK_BYTES, Sheet, Source,
};

use crate::text::Lang;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
/// An .xls, or an .xlsx with a password.
const COMPOUND_SIGNATURE: &[u8] = b"\xd0\xcf\x11\xe0";
/// What a cell and a shared string take in memory beside their text. Both count towards the inflated size.
const CELL_BYTES: usize = 20;
const SHARED_STRING_BYTES: usize = 24;

pub enum OpenError {
    Unreadable(io::Error),
    List(ListError),
}

impl OpenError {
    pub fn message(&self, path: &Path, lang: Lang) -> String {
        match self {
            Self::Unreadable(error) => lang.unreadable_file(path, error),
            Self::List(error) => lang.list_error(error),
        }
    }
}

/// Opens a path as it was typed, or as a terminal spells a file that is dropped on it. Gives the file's name too.
pub fn open_written(written: &str, lang: Lang) -> Result<(String, Source), String> {
    let spellings = spellings_of(written.trim());
    let path = spellings.iter().find(|path| path.exists()).unwrap_or(&spellings[0]);
    // Reading a pipe or a device could hang the screen.
    if path.exists() && !path.is_file() {
        return Err(lang.not_a_file(path));
    }
    let source = open(path).map_err(|error| error.message(path, lang))?;
    Ok((
        path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        source,
    ))
}

fn spellings_of(written: &str) -> Vec<PathBuf> {
    let mut texts = vec![written.trim_matches(['"', '\'']).to_owned()];
    texts.extend(
        shlex::split(written)
            .filter(|words| words.len() == 1)
            .into_iter()
            .flatten(),
    );
    texts.extend(
        written
            .strip_prefix("file://")
            .map(|url| percent_decode_str(url).decode_utf8_lossy().into_owned()),
    );
    let at_home = |text: String| match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    };
    texts.into_iter().map(at_home).collect()
}

pub fn open(path: &Path) -> Result<Source, OpenError> {
    read(File::open(path).map_err(OpenError::Unreadable)?)
}

pub fn read(mut file: impl Read) -> Result<Source, OpenError> {
    let mut bytes = Vec::new();
    // One byte beyond a limit is enough to refuse the rest unread.
    let mut read_beyond = |limit: usize, bytes: &mut Vec<u8>| {
        let read = file.by_ref().take((limit + 1 - bytes.len()) as u64).read_to_end(bytes);
        read.map_err(OpenError::Unreadable)
    };
    read_beyond(MAX_FILE_BYTES, &mut bytes)?;
    let source = if bytes.starts_with(ZIP_SIGNATURE) {
        read_beyond(MAX_WORKBOOK_BYTES, &mut bytes)?;
        workbook(&bytes)
    } else if bytes.starts_with(COMPOUND_SIGNATURE) {
        Err(ListError::NotXlsx)
    } else {
        Source::bytes(&bytes)
    };
    source.map_err(OpenError::List)
}

fn workbook(bytes: &[u8]) -> Result<Source, ListError> {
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
        // Streamed, since a whole range would be as large as its farthest cell.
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

/// Cut just beyond the longest name, so that it is still refused as too long.
fn text_of(value: &DataRef) -> String {
    let start_of =
        |text: &str| text[..text.ceil_char_boundary(2 * DRAW_NAME_BYTES)].replace(['\r', '\n', '\u{a0}'], " ");
    match value {
        DataRef::String(text) => start_of(text),
        DataRef::SharedString(text) => start_of(text),
        other => Data::from(other.clone()).to_string(),
    }
}

/// The archive again, once every part has been inflated within the limit, whatever size it claims. The styles are left
/// out: they say nothing about names, and take many times their size in memory.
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
            cost = cost.max(
                inflated
                    .windows(3)
                    .filter(|tag| matches!(*tag, b"si>" | b"si/"))
                    .count()
                    * SHARED_STRING_BYTES,
            );
        }
        budget = budget.checked_sub(cost).ok_or(ListError::InflatesTooFar)?;
        if !name.ends_with("styles.xml") {
            kept.raw_copy_file(archive.by_index_raw(index).map_err(damaged)?)
                .map_err(damaged)?;
        }
    }
    Ok(kept.finish().map_err(damaged)?.into_inner())
}

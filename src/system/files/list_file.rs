//! Opens a list of names: a text file or a workbook.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use percent_encoding::percent_decode_str;

use crate::domain::lists::{ListError, MAX_FILE_BYTES, MAX_WORKBOOK_BYTES, Source, workbook};
use crate::domain::racing::{DRAW_NAME_BYTES, DRAW_NAME_LENGTH, MAX_CARS};
use crate::system::failure;
use crate::text::Lang;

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

/// Whether a line reads as the path of a file rather than as names.
pub fn is_a_path(line: &str) -> bool {
    const STARTS: [&str; 9] = ["/", "~/", "./", "../", "\\\\", "~\\", ".\\", "..\\", "file://"];
    const ENDINGS: [&str; 9] = [".xlsx", ".xlsm", ".xlsb", ".xls", ".ods", ".csv", ".tsv", ".txt", ".md"];
    let path = line.trim().trim_matches(['"', '\'']).to_lowercase();
    let has_a_drive = path.get(1..3) == Some(":\\");
    has_a_drive
        || STARTS.iter().any(|start| path.starts_with(start))
        || ENDINGS.iter().any(|ending| path.ends_with(ending))
}

/// Opens a path as it was typed, or as a terminal spells a file that is dropped on it. Returns the file's name and its
/// contents.
pub fn open_written(written: &str, lang: Lang) -> Result<(String, Source), String> {
    let spellings = spellings_of(written.trim());
    let path = spellings.iter().find(|path| path.exists()).unwrap_or(&spellings[0]);
    // Reading a pipe or a device could hang the screen.
    if path.exists() && !path.is_file() {
        return Err(lang.not_a_file(path));
    }
    let source = open(path, None, lang).map_err(|error| error.message(path, lang))?;
    Ok((name_of(path), source))
}

/// Returns the file's name without its folder or extension.
pub fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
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
    let at_home = |text: String| match (Path::new(&text).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(text),
    };
    texts.into_iter().map(at_home).collect()
}

pub fn open(path: &Path, column: Option<&str>, lang: Lang) -> Result<Source, OpenError> {
    read(File::open(path).map_err(OpenError::Unreadable)?, column, lang)
}

/// Reads the list that goes with a shared command.
pub fn read_shared(path: &Path) -> Result<String, OpenError> {
    /// An escaped character takes six bytes.
    const LARGEST: usize = MAX_CARS * (DRAW_NAME_BYTES + 6 * DRAW_NAME_LENGTH);
    let file = File::open(path).map_err(OpenError::Unreadable)?;
    let text = io::read_to_string(file.take(LARGEST as u64 + 1)).map_err(OpenError::Unreadable)?;
    if text.len() > LARGEST {
        return Err(OpenError::List(ListError::TooLarge));
    }
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

pub fn read(mut file: impl Read, column: Option<&str>, lang: Lang) -> Result<Source, OpenError> {
    let mut bytes = Vec::new();
    // Reading one byte more than a limit shows that the file is too large, without reading the rest.
    let mut read_beyond = |limit: usize, bytes: &mut Vec<u8>| {
        let read = file.by_ref().take((limit + 1 - bytes.len()) as u64).read_to_end(bytes);
        read.map_err(OpenError::Unreadable)
    };
    read_beyond(MAX_FILE_BYTES, &mut bytes)?;
    let source = if workbook::is_workbook(&bytes) {
        read_beyond(MAX_WORKBOOK_BYTES, &mut bytes)?;
        // calamine panics on some damaged files.
        failure::contain_panic(|| workbook::read(&bytes, column)).unwrap_or(Err(ListError::Damaged))
    } else {
        Source::bytes(&bytes, lang.country())
    };
    source.map_err(OpenError::List)
}

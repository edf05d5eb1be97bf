//! What a list is read from, and how large it may be.

use std::rc::Rc;

use super::{Grid, ListError, decode, saved};
use crate::domain::typed::is_padding;

pub const MAX_FILE_BYTES: usize = 1 << 20;
pub const MAX_WORKBOOK_BYTES: usize = 5 << 20;
pub const MAX_INFLATED_BYTES: usize = 50 << 20;

pub struct Sheet {
    pub name: String,
    pub grid: Rc<Grid>,
    /// Nothing that reads an .xls says which of its rows are hidden.
    pub tells_hidden_rows: bool,
}

#[derive(Clone)]
pub enum Source {
    Text(Rc<str>),
    /// The lines of a list that Homestretch saved.
    Saved(Rc<Grid>),
    Workbook(Rc<[Sheet]>),
}

impl Source {
    pub fn text(text: &str) -> Self {
        let Some(body) = saved::body(text) else {
            return Self::Text(text.into());
        };
        let mut grid = Grid::default();
        for (line, number) in body.replace("\r\n", "\n").split(['\r', '\n']).zip(1..) {
            grid.push(number, 0, line);
        }
        Self::Saved(grid.into())
    }

    pub fn sheets(&self) -> &[Sheet] {
        match self {
            Self::Text(_) | Self::Saved(_) => &[],
            Self::Workbook(sheets) => sheets,
        }
    }

    /// `country` is where the person's files are likely to be from, as a top-level domain.
    pub fn bytes(bytes: &[u8], country: Option<&str>) -> Result<Self, ListError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ListError::TooLarge);
        }
        let text = decode::decode(bytes, country);
        if text.trim_end_matches('\0').contains('\0') {
            return Err(ListError::NotText);
        }
        if text.trim_matches(is_padding).is_empty() {
            return Err(ListError::Empty);
        }
        // Many sites send a web page under the name of a workbook.
        let start: String = text.trim_start().chars().take(16).collect();
        let marks = [
            "<html",
            "<!doctype",
            "<table",
            "<meta",
            "<head",
            "<style",
            "<?xml",
            "mime-version:",
        ];
        if marks.iter().any(|mark| start.to_lowercase().starts_with(mark)) {
            return Err(ListError::WebPage);
        }
        Ok(Self::text(&text))
    }
}

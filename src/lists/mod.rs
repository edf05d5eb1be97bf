//! The one reader of name lists, whether pasted, piped or saved from a spreadsheet.
//!
//! It goes in stages: bytes to text (`decode`), text to a grid (`text`), the heading and columns (`columns`), marks off
//! (`marks`), and the entries (`entries`). It reads the common shapes, and turns the rest into a question or a doubt
//! for the person to settle.

mod columns;
mod decode;
mod entries;
mod error;
mod grid;
mod headings;
mod marks;
mod names;
mod reading;
mod source;
#[cfg(test)]
mod tests;
mod text;
pub mod workbook;

pub use columns::Combine;
pub use error::{Doubt, ListError, Question};
pub use grid::{Grid, Row};
pub use names::{Repeats, defused, literal, quote};
pub use reading::{Reading, Wishes};
pub use source::{MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_WORKBOOK_BYTES, Sheet, Source};
pub use text::Separator;

//! The one reader of name lists, whether pasted, piped or saved from a spreadsheet.
//!
//! It goes in stages: bytes to text (`decode`), text to a grid (`text`, `chat`), the heading and columns (`columns`),
//! marks off (`marks`), the entries (`entries`, `strays`), and the rows that take part (`filter`). Every row ends up in
//! the `account` as an entrant, as left out for a reason, or as a doubt for the person to settle.

mod account;
mod answers;
mod chat;
mod columns;
mod decode;
mod entries;
mod error;
mod filter;
mod grid;
mod halves;
mod headings;
mod korean;
mod marks;
mod names;
mod namesakes;
mod reading;
pub mod saved;
mod shape;
mod source;
mod strays;
#[cfg(test)]
mod tests;
mod text;
pub mod workbook;

pub use account::{Doubt, Doubts, ListEntry, Reason, Standing};
pub use columns::Combine;
pub use error::{ListError, Question};
pub use filter::{Condition, Filter, Value};
pub use grid::{Grid, Row};
pub use names::{Repeats, csv_writer, defused, literal, quote};
pub use reading::{ListOptions, Reading};
pub use source::{MAX_FILE_BYTES, MAX_INFLATED_BYTES, MAX_WORKBOOK_BYTES, Sheet, Source};
pub use text::Separator;

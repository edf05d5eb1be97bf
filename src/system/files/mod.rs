//! The files that a person names: a list to read, or something to write.

pub mod list_file;
pub mod whole_file;

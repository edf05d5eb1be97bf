//! The list that Homestretch saves beside a shared command. People read it to find themselves, and its first line tells
//! the reader to take every other line as a name, exactly as it stands.

use crate::domain::racing::Name;
use crate::domain::typed::is_padding;

const HEADING: &str = "# Homestretch: one name a line";

pub fn written(names: &[Name]) -> String {
    let lines = [HEADING].into_iter().chain(names.iter().map(Name::as_str));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// The text beneath the heading, if it is such a list.
pub fn body(text: &str) -> Option<&str> {
    text.trim_start_matches(is_padding).strip_prefix(HEADING)
}

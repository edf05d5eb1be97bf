//! Entries that share a name, and the columns that could tell them apart.

use std::collections::HashSet;

use super::account::ListEntry;
use super::grid::Grid;
use super::headings;
use crate::domain::racing::{MAX_CARS, Name};

const MOST_COLUMNS_TRIED: usize = 20;

/// Whether each entry repeats an earlier one that is ticked.
pub fn repeated(entries: &[ListEntry]) -> Vec<bool> {
    let mut seen = HashSet::new();
    entries
        .iter()
        .map(|entry| entry.is_ticked && !seen.insert(Name::likeness(&entry.text)))
        .collect()
}

/// The ticked entries that share their name with another.
pub fn among(entries: &[ListEntry]) -> impl Iterator<Item = &ListEntry> {
    let repeats = entries
        .iter()
        .zip(repeated(entries))
        .filter(|&(_, is_repeat)| is_repeat);
    let shared: HashSet<String> = repeats.map(|(entry, _)| Name::likeness(&entry.text)).collect();
    entries
        .iter()
        .filter(move |entry| entry.is_ticked && shared.contains(&Name::likeness(&entry.text)))
}

/// The columns that differ between namesakes. Those of text come before those of numbers.
pub fn telling_columns(entries: &[ListEntry], grid: &Grid) -> Vec<usize> {
    let namesakes: Vec<&ListEntry> = among(entries).take(MAX_CARS).collect();
    let Some(first) = namesakes.first() else {
        return Vec::new();
    };
    let distinct = |column: Option<usize>| {
        let tag = |entry: &ListEntry| column.map(|column| grid.row(entry.row).cell(column));
        namesakes
            .iter()
            .map(|entry| (&entry.text, tag(entry)))
            .collect::<HashSet<_>>()
            .len()
    };
    let mut cells: Vec<(usize, &str)> = grid.row(first.row).cells().take(MOST_COLUMNS_TRIED).collect();
    cells.retain(|&(column, _)| distinct(Some(column)) > distinct(None));
    cells.sort_by_key(|(_, cell)| headings::is_number(cell));
    cells.into_iter().map(|(column, _)| column).collect()
}

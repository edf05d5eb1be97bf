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

/// The first namesake whom that column does not tell from the others.
pub fn first_not_told_apart<'a>(entries: &'a [ListEntry], grid: &Grid, column: usize) -> Option<&'a ListEntry> {
    first_alike(among(entries), grid, column)
}

fn first_alike<'a>(
    mut namesakes: impl Iterator<Item = &'a ListEntry>,
    grid: &Grid,
    column: usize,
) -> Option<&'a ListEntry> {
    let mut labels = HashSet::new();
    namesakes.find(|entry| {
        let tag = entry.cell(grid, column);
        tag.is_empty() || !labels.insert((Name::likeness(&entry.text), Name::folded(tag)))
    })
}

/// The columns that tell all the namesakes apart. Words come first, then numbers, and last what is private.
pub fn telling_columns(entries: &[ListEntry], grid: &Grid) -> Vec<usize> {
    let namesakes: Vec<&ListEntry> = among(entries).take(MAX_CARS).collect();
    let Some(first) = namesakes.first() else {
        return Vec::new();
    };
    let cells = grid
        .row(first.row)
        .cells()
        .filter_map(|(column, cell)| Some((column.checked_sub(first.shift)?, cell)));
    let mut cells: Vec<(usize, &str)> = cells.take(MOST_COLUMNS_TRIED).collect();
    cells.retain(|&(column, _)| first_alike(namesakes.iter().copied(), grid, column).is_none());
    let is_private = |cell: &str| cell.contains('@') || cell.chars().filter(char::is_ascii_digit).count() > 8;
    cells.sort_by_key(|(_, cell)| (is_private(cell), headings::is_number(cell)));
    cells.into_iter().map(|(column, _)| column).collect()
}

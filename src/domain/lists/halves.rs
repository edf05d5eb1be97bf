//! Names that are split over two columns.

use std::collections::HashSet;

use super::columns::Selection;
use super::error::Question;
use super::grid::Grid;
use super::headings;
use super::korean::is_hangul;

/// So many rows show what a column holds.
const SAMPLE: usize = 50;

/// Adds the column that holds the other half of each name. Where no heading says that it does, that is a question.
pub fn complete(grid: &Grid, selection: Selection) -> Selection {
    let (Some(heading), &[chosen], None) = (selection.heading, &selection.columns[..], &selection.question) else {
        return selection;
    };
    let rows = grid.rows().skip(heading + 1).take(SAMPLE);
    let cells_of = |column| -> Vec<&str> {
        rows.clone()
            .map(|row| row.cell(column))
            .filter(|cell| !cell.is_empty())
            .collect()
    };
    let names = cells_of(chosen);
    let is_half = |name: &&&str| !(name.contains(' ') || name.starts_with(is_hangul) && name.chars().count() > 2);
    if 2 * names.iter().filter(is_half).count() <= names.len() {
        return selection;
    }

    for (column, title) in grid
        .row(heading)
        .cells()
        .filter(|&(column, _)| column != chosen)
        .take(SAMPLE)
    {
        let cells = cells_of(column);
        // 성 can also be short for 성별, the gender.
        let holds_genders = cells.iter().all(|cell| ["남", "여", "M", "F"].contains(cell));
        let in_order = [chosen.min(column), chosen.max(column)];
        let (columns, question) = match title {
            _ if holds_genders => continue,
            _ if headings::is_last_name(title) && is_surname_first(cells[0]) => ([column, chosen], None),
            _ if headings::is_last_name(title) => ([chosen, column], None),
            _ if headings::is_first_name(title) => ([column, chosen], None),
            _ if column.abs_diff(chosen) == 1
                && !headings::describes(title)
                && [&names, &cells].into_iter().all(|cells| are_halves(cells)) =>
            {
                let columns = in_order.map(|column| column + 1);
                (in_order, Some(Question::HalfNames { columns }))
            }
            _ => continue,
        };
        return Selection {
            columns: columns.into(),
            question,
            ..selection
        };
    }
    selection
}

/// Whether they are capitalised words, most of which differ.
fn are_halves(cells: &[&str]) -> bool {
    let is_word = |cell: &&str| {
        cell.starts_with(char::is_uppercase)
            && cell.contains(char::is_lowercase)
            && !cell.contains(' ')
            && !headings::is_data(cell)
    };
    cells.len() > 2 && cells.iter().all(is_word) && 4 * cells.iter().collect::<HashSet<_>>().len() > 3 * cells.len()
}

fn is_surname_first(surname: &str) -> bool {
    surname.starts_with(|first| is_hangul(first) || ('\u{4e00}'..='\u{9fff}').contains(&first))
}

/// A Korean surname and a given name are written as one word.
pub fn joined(parts: &[&str], first_heading: &str) -> String {
    let is_one_word = headings::is_last_name(first_heading) && parts.iter().all(|part| is_surname_first(part));
    parts.join(if is_one_word { "" } else { " " })
}

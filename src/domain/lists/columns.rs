//! Which row of a grid is its heading, and which columns hold the names.

use super::grid::{Grid, Row};
use super::headings::{self, is_number};
use super::{Question, halves, marks};
use crate::domain::typed;

/// A heading that is not an exact word for "name" is looked for only in this many rows from the top.
const FIRST_ROWS: usize = 20;
/// No heading is looked for below this many rows, so that a huge file is not searched cell by cell.
const HEADING_ROWS: usize = 200;
/// Each chosen column costs a pass over the rows, so their number is limited to keep reading linear.
const MOST_COLUMNS: usize = 12;

/// What to make of several columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Combine {
    /// They are the parts of one name.
    Joined,
    /// Each is a list of its own.
    Apart,
}

pub struct Selection {
    /// The index of the heading's row.
    pub heading: Option<usize>,
    pub columns: Vec<usize>,
    pub combine: Combine,
    pub question: Option<Question>,
    /// The person named the columns.
    pub is_asked: bool,
}

impl Selection {
    /// The column's heading, which is empty if it has none.
    pub(super) fn heading_of<'a>(&self, grid: &'a Grid, column: usize) -> &'a str {
        self.heading.map_or("", |index| grid.row(index).cell(column))
    }

    pub(super) fn of(heading: Option<usize>, columns: Vec<usize>) -> Self {
        Self {
            heading,

            columns,
            combine: Combine::Joined,
            question: None,
            is_asked: false,
        }
    }

    fn asking(self, question: Question) -> Self {
        Self {
            question: Some(question),
            ..self
        }
    }
}

fn columns_where(row: Row, is_wanted: impl Fn(&str) -> bool) -> Vec<usize> {
    let wanted = row.cells().filter(|(_, cell)| is_wanted(cell));
    wanted.map(|(column, _)| column).collect()
}

/// The columns whose heading says that they hold the names.
pub fn by_heading(grid: &Grid) -> Option<Selection> {
    headed(grid).map(|selection| halves::complete(grid, selection))
}

fn headed(grid: &Grid) -> Option<Selection> {
    if let Some(selection) = under_heading(grid, headings::is_name, stands_out) {
        return Some(selection);
    }
    // In a table, a row with one cell is a title and not a heading. The last row cannot be a heading either.
    let is_table = grid.rows().any(|row| row.filled().len() > 1);
    let near_top = grid.rows().take(if is_table { FIRST_ROWS } else { 1 });
    let could_head = near_top.filter(|row| row.index + 1 < grid.height() && (row.filled().len() > 1) == is_table);
    for row in could_head.clone() {
        if let ([first], [last]) = (
            &columns_where(row, headings::is_first_name)[..],
            &columns_where(row, headings::is_last_name)[..],
        ) {
            return Some(Selection::of(Some(row.index), vec![*first, *last]));
        }
    }
    let loosely = could_head.clone().find_map(|row| {
        let columns = longer_headings(grid, row);
        let is_apart = !continues_a_table(grid, row) || row.filled().any(headings::is_other_heading);
        (!columns.is_empty() && is_apart).then(|| select_among(grid, row, columns))
    });
    // Without a row of other headings beside it, a word such as Member could as well be someone's role.
    loosely.or_else(|| {
        let row = could_head.clone().next().filter(|&row| is_labelled(row))?;
        let columns = columns_where(row, headings::is_people);
        (!columns.is_empty()).then(|| select_among(grid, row, columns))
    })
}

/// The columns that a cell such as `Student name` heads. A remark can read like one too, so the cell must come first or
/// be capitalised, or else the rest of its row must be a heading.
fn longer_headings(grid: &Grid, row: Row) -> Vec<usize> {
    let is_capitalised = |cell: &str| cell.split(' ').all(|word| !word.starts_with(char::is_lowercase));
    let labels =
        |cell: &str| headings::asks_for_name(cell) && (row.filled().next() == Some(cell) || is_capitalised(cell));
    let mentions = columns_where(row, headings::mentions_name);
    let mut columns = if mentions.is_empty() || is_among_headings(grid, row) {
        mentions
    } else {
        columns_where(row, labels)
    };
    // Beside `Employee`, `Manager name` is not the only column that could be meant.
    if columns.iter().any(|&column| headings::names_a_role(row.cell(column))) {
        columns.splice(..0, columns_where(row, headings::is_people));
    }
    columns
}

/// Whether the row has text over a column that goes on with nothing but data.
fn heads_data(grid: &Grid, row: Row, is_data: fn(&str) -> bool) -> bool {
    let below = grid.rows().skip(row.index + 1).take(FIRST_ROWS);
    let heads = |(column, cell)| {
        !is_data(cell) && !headings::mentions_name(cell) && below.clone().all(|row| is_data(row.cell(column)))
    };
    below.len() > 1 && row.cells().any(heads)
}

fn is_among_headings(grid: &Grid, row: Row) -> bool {
    row.filled().any(headings::is_other_heading) || heads_data(grid, row, headings::is_data)
}

/// Whether the row could be a heading, and is not just one more row of a table in which someone wrote `name`.
fn stands_out(grid: &Grid, row: Row) -> bool {
    !continues_a_table(grid, row) || is_among_headings(grid, row)
}

fn continues_a_table(grid: &Grid, row: Row) -> bool {
    let Some(above) = row.index.checked_sub(1).map(|index| grid.row(index)) else {
        return false;
    };
    let is_alike = |(column, cell)| {
        !above.cell(column).is_empty() && headings::is_data(above.cell(column)) == headings::is_data(cell)
    };
    row.filled().len() > 1 && above.number() + 1 == row.number() && row.cells().all(is_alike)
}

fn under_heading(
    grid: &Grid,
    is_wanted: impl Fn(&str) -> bool + Copy,
    may_head: fn(&Grid, Row) -> bool,
) -> Option<Selection> {
    let mut rows = grid
        .rows()
        .take(HEADING_ROWS)
        .filter(|&row| row.filled().any(is_wanted) && may_head(grid, row));
    let first = rows.next()?;
    // A row with only `Name:` and a value is a field of a form, not the heading of a table.
    let is_wider_than_a_field = first.filled().len() > 2;
    let rows_beneath = end_of_table(grid, first.index, HEADING_ROWS).map_or(0, |end| end - first.index - 1);
    let heads_a_table = is_wider_than_a_field && rows_beneath > 1;
    Some(match rows.rfind(|row| !row.is_like(first) && !heads_a_table) {
        Some(later) => select_among(grid, later, columns_where(later, is_wanted)).asking(Question::SeveralColumns),
        None => select_among(grid, first, columns_where(first, is_wanted)),
    })
}

/// Finds where the table under `heading` ends, if another table of names follows it after an empty row. Returns the
/// index of that table's first row, which may be a title.
pub fn end_of_table(grid: &Grid, heading: usize, height: usize) -> Option<usize> {
    let is_other_heading =
        |row: &Row| row.filled().len() > 1 && row.filled().any(headings::is_name) && !row.is_like(grid.row(heading));
    let next = grid.rows().take(height).skip(heading + 1).find(is_other_heading)?.index;
    (next - 1..=next).find(|&index| index > heading && grid.row(index).number() > grid.row(index - 1).number() + 1)
}

/// Chooses among the columns whose headings matched. If the whole heading repeats, they are blocks printed side by side
/// and all are read. Otherwise the first is taken, with a question if there were several.
fn select_among(grid: &Grid, heading: Row, mut columns: Vec<usize>) -> Selection {
    let cells: Vec<&str> = heading.filled().collect();
    let block = cells.len() / columns.len();
    // Under `Pupil` and `Guardian`, equal blocks hold different people.
    let is_under_roles = heading.index > 0 && grid.row(heading.index - 1).filled().skip(1).any(headings::names_a_role);
    if !is_under_roles
        && (2..=MOST_COLUMNS).contains(&columns.len())
        && block > 1
        && cells.chunks(block).all(|chunk| chunk == &cells[..block])
    {
        return Selection {
            combine: Combine::Apart,
            ..Selection::of(Some(heading.index), columns)
        };
    }
    let is_sure = columns.len() == 1;
    columns.truncate(1);
    let selection = Selection::of(Some(heading.index), columns);
    if is_sure {
        selection
    } else {
        selection.asking(Question::SeveralColumns)
    }
}

/// Whether most of the row's cells are heading words. One is not enough, since it could be a role or the name Nick.
fn is_labelled(row: Row) -> bool {
    2 * row.filled().filter(|cell| headings::is_heading(cell)).count() > row.filled().len()
}

/// Selects the columns that the person asked for, as headings or numbers from 1 with commas between them. The whole
/// text is first tried as one heading, since a heading may hold a comma.
pub fn as_asked(grid: &Grid, asked: &str) -> Option<Selection> {
    let one = |asked: &str| match typed::whole_number(asked) {
        Some(number) => {
            let exists = grid.rows().any(|row| (1..=row.width()).contains(&number));
            exists.then(|| under_any_heading(grid, number - 1))
        }
        None => {
            let folded = headings::fold(asked);
            let is_wanted = |cell: &str| headings::fold(cell) == folded;
            under_heading(grid, is_wanted, stands_out).or_else(|| under_heading(grid, is_wanted, |_, _| true))
        }
    };
    let mut parts = asked.splitn(MOST_COLUMNS, ',');
    let selection = one(asked).or_else(|| {
        let mut whole = one(parts.next()?)?;
        for part in parts {
            let more = one(part)?;
            whole.heading = whole.heading.or(more.heading);
            whole.question = whole.question.or(more.question);
            whole.columns.extend(more.columns);
        }
        Some(whole)
    })?;
    Some(Selection {
        is_asked: true,
        ..selection
    })
}

/// Selects a column that no heading points to, under the table's heading if it has one.
fn under_any_heading(grid: &Grid, column: usize) -> Selection {
    if let Some(named) = by_heading(grid) {
        return Selection::of(named.heading, vec![column]);
    }
    let first = grid
        .rows()
        .take(HEADING_ROWS)
        .find(|row| row.filled().len() > 1)
        .or(grid.rows().next());
    let is_heading =
        |&row: &Row| is_labelled(row) || (heads_data(grid, row, is_number) && row.filled().any(headings::is_heading));
    Selection::of(first.filter(is_heading).map(|row| row.index), vec![column])
}

pub fn may_be_a_heading(grid: &Grid, row: Row) -> bool {
    heads_data(grid, row, headings::is_data)
}

/// The columns that were asked for, or else those that the table points to.
pub fn propose(grid: &Grid, asked: Option<&str>) -> Selection {
    let asked = asked.and_then(|column| as_asked(grid, column));
    asked.or_else(|| by_heading(grid)).unwrap_or_else(|| by_content(grid))
}

/// Selects the first column that holds text, for a table whose headings do not tell. If another column holds text too,
/// or none does, the selection carries a question.
pub fn by_content(grid: &Grid) -> Selection {
    let first_full = grid.rows().find(|row| row.filled().len() > 1);
    let last_full = grid.rows().rfind(|row| row.filled().len() > 1);
    let titles = first_full.and_then(|row| row.index.checked_sub(1));
    let mut selection = under_any_heading(grid, 0);
    let body = grid
        .rows()
        .skip(selection.heading.or(titles).map_or(0, |index| index + 1));
    let is_text = |cell: &str| !is_number(cell) && !marks::is_bare_mark(cell);
    let mut columns = body
        .flat_map(|row| row.cells().filter(|(_, cell)| is_text(cell)))
        .map(|(column, _)| column);
    let first = columns.next();
    let without_digits =
        last_full.and_then(|row| row.cells().find(|(_, cell)| is_text(cell) && !headings::is_data(cell)));
    let is_mixed = first.is_some_and(|first| {
        last_full.is_some_and(|row| is_text(row.cell(first)) && headings::is_data(row.cell(first)))
    });
    selection.columns = vec![
        without_digits
            .filter(|_| is_mixed)
            .map(|(column, _)| column)
            .or(first)
            .unwrap_or(0),
    ];
    match first_full {
        Some(_) if first.is_none() => selection.asking(Question::NoColumnOfNames),
        Some(row) if columns.any(|column| Some(column) != first) => selection.asking(Question::WhichColumn {
            first_row: row.filled().take(4).map(str::to_owned).collect(),
        }),
        Some(_) | None => selection,
    }
}

//! Entries that are unlike the rest of their list, and so may be titles or remarks.

use std::collections::HashMap;

use super::account::{Doubt, ListEntry, Standing};
use super::grid::{Grid, Row};
use super::shape::{Shape, Shapes};
use super::{answers, columns, headings, marks};
use crate::domain::racing::Name;

const MOST_TITLES: usize = 4;

fn words(entry: &ListEntry) -> usize {
    entry.text.split_whitespace().count()
}

fn reads_as_a_note(entry: &ListEntry) -> bool {
    headings::is_sentence(&entry.text) || headings::is_tally(&entry.text) || marks::time_in(&entry.text).is_some()
}

/// With no heading to say where the names start, the first entry may be a title, and so may all down to one that reads
/// like a heading.
pub fn doubt_titles(grid: &Grid, entries: &mut [ListEntry], had_mark: &[bool]) {
    let Some((first, rest)) = entries.split_first() else {
        return;
    };
    let number = |entry: &ListEntry| grid.row(entry.row).number();
    let is_above_gap =
        rest.len() > 1 && number(&rest[0]) > number(first) + 1 && number(&rest[1]) == number(&rest[0]) + 1;
    let is_first_apart = headings::is_title(&first.text)
        || (!had_mark[0] && had_mark.get(1) == Some(&true))
        || (is_above_gap && rest.iter().all(|entry| words(entry) < words(first)));
    let with_digits = rest
        .iter()
        .filter(|entry| entry.text.contains(char::is_numeric))
        .count();
    // Where most names come with a department in brackets, a number in those says nothing.
    let tagged = rest
        .iter()
        .filter(|entry| Name::person_and_tag(&entry.text).1.is_some());
    let are_tags_usual = 2 * tagged.count() > rest.len();
    let is_numbered_title = |text: &str| {
        headings::is_numbered_title(if are_tags_usual {
            Name::person_and_tag(text).0
        } else {
            text
        })
    };
    let has_numbered_titles = 2 * with_digits < rest.len() && is_numbered_title(&first.text);
    let heading = entries
        .iter()
        .take(MOST_TITLES + 1)
        .position(|entry| headings::asks_for_name(&entry.text));
    let last_title = heading.or(is_first_apart.then_some(0));
    for (index, entry) in entries.iter_mut().enumerate() {
        let is_title =
            last_title.is_some_and(|last| index <= last) || (has_numbered_titles && is_numbered_title(&entry.text));
        if is_title && !had_mark[index] && entry.is_ticked {
            entry.judge(Standing::Doubted(Doubt::NotAName));
        }
    }
}

/// Doubts a sentence among names, a line without the mark that the others have, and what stands apart at the end.
pub fn doubt_remarks(grid: &Grid, entries: &mut [ListEntry], had_mark: &[bool]) {
    let sentences = entries.iter().filter(|entry| reads_as_a_note(entry)).count();
    let are_sentences_rare = 2 * sentences <= entries.len();
    let is_marked = had_mark.contains(&true);
    let footnotes = start_of_footnotes(grid, entries).unwrap_or(entries.len());
    for (index, entry) in entries.iter_mut().enumerate() {
        let is_remark =
            index >= footnotes || (is_marked && !had_mark[index]) || (are_sentences_rare && reads_as_a_note(entry));
        if is_remark && entry.standing == Standing::Entrant {
            entry.judge(Standing::Doubted(Doubt::Remark));
        }
    }
}

/// Footnotes follow the first empty row, and all have fewer cells or far more words than any row above it.
fn start_of_footnotes(grid: &Grid, entries: &[ListEntry]) -> Option<usize> {
    let row = |entry: &ListEntry| grid.row(entry.row);
    let gap = entries
        .windows(2)
        .position(|pair| row(&pair[1]).number() > row(&pair[0]).number() + 1)?;
    let (above, below) = entries.split_at(gap + 1);
    let fewest_cells = above.iter().map(|entry| row(entry).filled().len()).min()?;
    let most_words = above.iter().map(words).max()?;
    let is_unlike = |entry: &ListEntry| row(entry).filled().len() < fewest_cells || words(entry) > most_words + 1;
    (above.len() > 1 && below.iter().all(is_unlike)).then_some(above.len())
}

/// Doubts a line that heads others and is unlike them, and a row of a table that has only its name.
pub fn doubt_outsiders(grid: &Grid, entries: &mut [ListEntry], may_start_with_a_title: bool) {
    let shapes = Shapes::of(
        entries
            .iter()
            .filter(|entry| entry.is_ticked)
            .map(|entry| entry.text.as_str()),
    );
    let rows: Vec<Row> = entries.iter().map(|entry| grid.row(entry.row)).collect();
    let is_bare = |row: &Row| row.filled().len() == 1;
    let is_table = 2 * rows.iter().filter(|row| is_bare(row)).count() < rows.len();
    let first_full = rows.iter().position(|row| !is_bare(row));
    let last_full = rows.iter().rposition(|row| !is_bare(row)).unwrap_or(0);
    let follows_a_gap = |index: usize| {
        rows.get(index)
            .is_none_or(|row| row.number() > rows[index - 1].number() + 1)
    };

    let mut is_among_absentees = false;
    for (index, entry) in entries.iter_mut().enumerate() {
        let shape = Shape::of(&entry.text);
        let is_a_top = match index {
            0 => may_start_with_a_title,
            _ => follows_a_gap(index) && !follows_a_gap(index + 1),
        };
        let is_alone = is_table && is_bare(&rows[index]) && (index > last_full || !shapes.is_shared(shape));
        let label = entry.text.strip_suffix(':');
        let heads_absentees = headings::heads_absentees(&entry.text) || label.is_some_and(answers::is_a_no);
        is_among_absentees &= label.is_none();
        let doubt = match entry.standing {
            Standing::Entrant if heads_absentees || label.is_some() => Some(Doubt::NotAName),
            Standing::Entrant if is_among_absentees => Some(Doubt::Absent),
            Standing::Entrant
                if Some(index) == first_full
                    && may_start_with_a_title
                    && columns::may_be_a_heading(grid, rows[index]) =>
            {
                Some(Doubt::NotAName)
            }
            Standing::Entrant if is_alone || (is_a_top && shapes.stands_out(shape)) => {
                Some(if shape.is_like_a_name() {
                    Doubt::Unlike
                } else if is_alone {
                    Doubt::Remark
                } else {
                    Doubt::NotAName
                })
            }
            _ => None,
        };
        doubt.inspect(|&doubt| entry.judge(Standing::Doubted(doubt)));
        is_among_absentees |= heads_absentees;
    }
}

/// Doubts an entry that holds more than one name, or more than a name.
pub fn doubt_additions(entries: &mut [ListEntry]) {
    let mut namesakes: HashMap<String, usize> = HashMap::new();
    for entry in entries.iter() {
        *namesakes
            .entry(Name::person_and_tag(&entry.text).0.to_owned())
            .or_default() += 1;
    }
    let tagged = entries
        .iter()
        .filter(|entry| Name::person_and_tag(&entry.text).1.is_some());
    let are_tags_usual = 2 * tagged.count() > entries.len();
    let are_two_words_usual = 3 * entries.iter().filter(|entry| words(entry) == 2).count() >= 2 * entries.len();

    for entry in entries.iter_mut().filter(|entry| entry.standing == Standing::Entrant) {
        let (person, tag) = Name::person_and_tag(&entry.text);
        let is_twice_as_long = are_two_words_usual
            && person.split(' ').count() == 4
            && person.split(' ').all(|word| word.starts_with(char::is_uppercase));
        let has_odd_tag = tag.is_some() && !are_tags_usual && namesakes[person] == 1;
        if marks::joins_two(&entry.text) || is_twice_as_long {
            entry.judge(Standing::Doubted(Doubt::MayBeTwo));
        } else if has_odd_tag || [": ", " - ", " – "].iter().any(|dash| person.contains(dash)) {
            entry.judge(Standing::Doubted(Doubt::HasNote));
        }
    }
}

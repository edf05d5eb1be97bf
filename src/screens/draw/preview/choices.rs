//! What the person can choose about the whole list.

use super::{Focus, ListPreview};
use crate::domain::lists::{Combine, Separator};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Sheet,
    Separator,
    Shape,
    Combine,
    /// The column by which rows are chosen. The first answer is none.
    OnlyWhere,
    Values,
    Repeats,
    OldList,
}

pub const COMBINES: [Combine; 2] = [Combine::Joined, Combine::Apart];

impl ListPreview {
    pub(super) fn choices(&self) -> Vec<Choice> {
        let reading = &self.reading;
        let offered = [
            (Choice::Sheet, reading.source.sheets().len() > 1),
            (Choice::Separator, self.offers_separators),
            (
                Choice::Shape,
                self.offers_separators && (self.has_columns() || reading.has_shared_rows()),
            ),
            (Choice::Combine, reading.selection.columns.len() > 1),
            (Choice::OnlyWhere, !self.shown.other_columns.is_empty()),
            (Choice::Values, !self.shown.values.is_empty()),
            (Choice::Repeats, self.shown.is_repeat.contains(&true)),
            (Choice::OldList, self.listed > 0),
        ];
        offered
            .into_iter()
            .filter_map(|(choice, is_offered)| is_offered.then_some(choice))
            .collect()
    }

    /// The place of the current answer, and the number of answers.
    pub(super) fn answer_to(&self, choice: Choice) -> (usize, usize) {
        fn among<T: PartialEq>(answers: &[T], current: T) -> (usize, usize) {
            (
                answers.iter().position(|answer| *answer == current).unwrap_or(0),
                answers.len(),
            )
        }
        let reading = &self.reading;
        match choice {
            Choice::Sheet => (reading.sheet, reading.source.sheets().len()),
            Choice::Separator => among(&Separator::ALL, reading.separator),
            Choice::Shape => among(&[false, true], reading.is_list),
            Choice::Combine => among(&COMBINES, reading.selection.combine),
            Choice::OnlyWhere => among(&self.only_columns(), self.only_column),
            Choice::Values => (self.value, self.shown.values.len()),
            Choice::Repeats => among(
                &self.shown.ways_with_repeats,
                reading.repeats.unwrap_or(self.shown.ways_with_repeats[0]),
            ),
            Choice::OldList => among(&[false, true], self.is_added),
        }
    }

    pub(super) fn only_columns(&self) -> Vec<Option<usize>> {
        [None]
            .into_iter()
            .chain(self.shown.other_columns.iter().copied().map(Some))
            .collect()
    }

    pub(super) fn answer(&mut self, choice: Choice, index: usize) {
        // A click can be meant for the list before this one.
        if !self.choices().contains(&choice) || index >= self.answer_to(choice).1 {
            return;
        }
        self.focus = Focus::Choice(choice);
        match choice {
            Choice::Sheet => self.reading.set_sheet(index),
            Choice::Separator => self.reading.set_separator(Separator::ALL[index]),
            Choice::Shape => self.reading.set_list(index == 1),
            Choice::Combine => self.reading.set_combine(COMBINES[index]),
            Choice::OnlyWhere => (self.only_column, self.value) = (self.only_columns()[index], 0),
            Choice::Values => self.value = index,
            Choice::Repeats => self.reading.repeats = Some(self.shown.ways_with_repeats[index]),
            Choice::OldList => self.is_added = index == 1,
        }
        match choice {
            Choice::Sheet | Choice::Separator | Choice::Shape | Choice::Combine => self.take_new_entries(),
            Choice::OnlyWhere | Choice::Values | Choice::Repeats | Choice::OldList => self.take_changes(),
        }
    }
}

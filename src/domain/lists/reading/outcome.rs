//! The names that a reading gives, or why it gives none.

use std::collections::HashSet;

use super::Reading;
use crate::domain::lists::names::names_of;
use crate::domain::lists::{Doubt, ListEntry, ListError, Repeats, Separator, headings, namesakes};
use crate::domain::racing::{Name, NamesError};

impl Reading {
    /// Whether each entry repeats an earlier one that is ticked.
    pub fn repeated(&self) -> Vec<bool> {
        namesakes::repeated(&self.entries)
    }

    /// The columns that tell all the namesakes apart.
    pub fn telling_columns(&self) -> Vec<usize> {
        namesakes::telling_columns(&self.entries, &self.grid)
    }

    /// Rows that differ in a team or a number are likely two people, and other rows one person who signed up twice.
    pub fn likely_repeats(&self) -> Repeats {
        let tells_people_apart = |&column: &usize| {
            headings::describes(self.heading_of(column)) && !headings::fold(self.heading_of(column)).ends_with("action")
        };
        self.telling_columns()
            .into_iter()
            .find(tells_people_apart)
            .map_or(Repeats::Merge, Repeats::ByColumn)
    }

    /// Returns the ticked entries as names, ignoring any doubt or question.
    pub fn names(&self) -> Result<Vec<Name>, ListError> {
        if self.has_far_too_many {
            return Err(ListError::Names(NamesError::TooMany));
        }
        let mut shared = HashSet::new();
        if let Some(Repeats::ByColumn(column)) = self.repeats {
            if let Some(entry) = namesakes::first_not_told_apart(&self.entries, &self.grid, column) {
                let (heading, name) = (self.name_of_column(column), entry.text.clone());
                return Err(ListError::NotToldApart { heading, name });
            }
            shared.extend(namesakes::among(&self.entries).map(|entry| entry.text.as_str()));
        }
        let labelled = |entry: &ListEntry| {
            let name = entry.text.as_str();
            let label = match self.repeats {
                Some(Repeats::ByColumn(column)) if shared.contains(name) => {
                    format!("{name}({})", entry.cell(&self.grid, column))
                }
                _ => name.to_owned(),
            };
            (self.grid.row(entry.row).number(), label)
        };
        let names = names_of(
            self.entries.iter().filter(|entry| entry.is_ticked).map(labelled),
            self.repeats,
        );
        names.map_err(if self.is_one_line {
            ListError::Names
        } else {
            ListError::InRows
        })
    }

    /// Returns the names only if there is no question or doubt, for when nobody can be asked to settle one.
    pub fn sure_names(&self) -> Result<Vec<Name>, ListError> {
        if let Some(question) = self.question() {
            return Err(ListError::Question(question));
        }
        if let (Some(heading), Some(&column)) = (self.selection.heading, self.selection.columns.first())
            && self
                .grid
                .rows()
                .skip(heading + 1)
                .all(|row| row.cell(column).is_empty())
        {
            return Err(ListError::EmptyColumn(self.name_of_column(column)));
        }
        match self.entries.iter().find_map(|entry| self.doubt_about(entry)) {
            Some(doubt) => Err(doubt),
            None => self.names(),
        }
    }

    pub fn doubt_about(&self, entry: &ListEntry) -> Option<ListError> {
        let doubt = entry.doubt()?;
        let text = match doubt {
            Doubt::Weight => entry.cell(&self.grid, self.selection.columns[0]),
            _ => self.text_of(entry),
        };
        Some(ListError::Doubt {
            row: self.grid.row(entry.row).number(),
            is_one_line: self.is_one_line,
            text: text.to_owned(),
            doubt,
        })
    }

    /// Whether it is so plainly a list of names that a preview would have nothing to show.
    pub fn is_plain(&self) -> bool {
        let is_usual = matches!(self.separator, Separator::Comma | Separator::Semicolon | Separator::Tab);
        let is_as_written = self
            .entries
            .iter()
            .all(|entry| self.grid.row(entry.row).filled().eq([entry.text.as_str()]));
        is_usual && is_as_written && self.selection.heading.unwrap_or(0) == 0 && self.sure_names().is_ok()
    }
}

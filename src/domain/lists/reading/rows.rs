//! Which of the judged rows take part: the filter that was asked for or guessed, and the person's own ticks.

use std::collections::{BTreeMap, HashSet};

use super::Reading;
use crate::domain::lists::filter::{Condition, Filter, Suspicion, Table, Value};
use crate::domain::lists::{Doubt, Doubts, ListEntry, ListError, Question, Reason, Repeats, Standing, headings};
use crate::domain::racing::Name;

impl Reading {
    fn table(&self) -> Table<'_> {
        Table::new(&self.grid, &self.selection, self.judged.iter())
    }

    /// The columns by which rows can be chosen.
    pub fn other_columns(&self) -> Vec<usize> {
        if self.is_chat {
            Vec::new()
        } else {
            self.table().other_columns()
        }
    }

    pub fn values(&self, column: usize) -> Vec<Value> {
        self.table().values(column)
    }

    /// Refuses options that name what the list does not have, since a slip there would change who races.
    pub(super) fn check_options(&mut self) -> Result<(), ListError> {
        let table = self.table();
        let column_called = |name: &String| {
            table
                .column_called(name)
                .ok_or_else(|| ListError::NoSuchHeading(name.clone()))
        };
        for Condition { heading, value } in &self.options.only {
            let values = table.values(column_called(heading)?);
            if !values.iter().any(|known| is_meant(known, value)) {
                let (heading, value) = (heading.clone(), value.clone());
                return Err(ListError::NoSuchValue { heading, value, values });
            }
        }
        if let Some(heading) = &self.options.namesakes {
            self.repeats = Some(Repeats::ByColumn(column_called(heading)?));
        }
        Ok(())
    }

    /// Takes the conditions that were given, and guesses at a column that may decide besides.
    pub(super) fn filter_rows(&mut self) {
        let table = self.table();
        let mut wanted: BTreeMap<usize, Vec<&str>> = BTreeMap::new();
        for Condition { heading, value } in &self.options.only {
            if let Some(column) = table.column_called(heading) {
                wanted.entry(column).or_default().push(value);
            }
        }
        let mut filter = Filter::default();
        for (&column, wanted) in &wanted {
            let is_unwanted = |known: &&Value| !wanted.iter().any(|value| is_meant(known, value));
            filter.refuse(column, table.values(column).iter().filter(is_unwanted));
        }

        let mut open = self.suspects(&filter, &wanted.into_keys().collect());
        if self.options.doubts == Some(Doubts::Drop) {
            // Only plain words of absence are dropped unseen.
            open.retain(|&(column, _)| {
                let refused = table.likely_refused(column);
                let is_plain = !refused.is_empty() && refused.iter().all(|value| headings::is_absence(&value.text));
                filter.refuse(column, refused.iter().filter(|_| is_plain));
                !is_plain
            });
        }
        if let Some(&(column, Suspicion::YesOrNo | Suspicion::Attendance)) = open.first() {
            filter.refuse(column, table.likely_refused(column).iter());
        }
        self.filter = filter;
        self.open_columns = open.into_iter().map(|(column, _)| column).collect();
        self.refresh();
    }

    /// The more that the person has said about the table, the more suspect a column must be to be asked about.
    fn suspects(&self, filter: &Filter, ruled_on: &HashSet<usize>) -> Vec<(usize, Suspicion)> {
        if self.is_chat || self.options.doubts == Some(Doubts::Keep) {
            return Vec::new();
        }
        let is_answered = !ruled_on.is_empty()
            && self
                .table()
                .suspects()
                .iter()
                .any(|(column, suspicion)| ruled_on.contains(column) && *suspicion > Suspicion::Unknown);
        let least = match is_answered {
            true => Suspicion::Attendance,
            false if self.selection.is_asked || !ruled_on.is_empty() => Suspicion::YesOrNo,
            false => Suspicion::Unknown,
        };
        let is_left_out = self.left_out_test();
        let racing = self.judged.iter().filter(|entry| {
            entry.is_ticked
                && entry.doubt() != Some(Doubt::ExtraCells)
                && !is_left_out(entry)
                && filter.objection(&self.grid, entry).is_none()
        });
        let mut suspects = Table::new(&self.grid, &self.selection, racing).suspects();
        suspects.retain(|(column, suspicion)| *suspicion >= least && !ruled_on.contains(column));
        suspects
    }

    fn left_out_test(&self) -> impl Fn(&ListEntry) -> bool + use<> {
        let names: HashSet<String> = self.left_out.iter().map(|name| Name::folded(name.as_str())).collect();
        move |entry| !names.is_empty() && names.contains(&Name::folded(&entry.text))
    }

    pub(super) fn refresh(&mut self) {
        let is_left_out = self.left_out_test();
        self.entries = self.judged.clone();
        for (index, entry) in self.entries.iter_mut().enumerate() {
            if is_left_out(entry) {
                entry.judge(Standing::LeftOut(Reason::OnRequest));
            } else if !matches!(entry.standing, Standing::LeftOut(_))
                && !entry.text.is_empty()
                && let Some(column) = self.filter.objection(&self.grid, entry)
            {
                entry.judge(Standing::LeftOut(Reason::Filtered(column)));
            }
            entry.is_ticked = self.own_ticks.get(&index).copied().unwrap_or(entry.is_ticked);
        }
    }

    /// What the reader cannot settle about the whole list, if anything.
    pub fn question(&self) -> Option<Question> {
        self.selection.question.clone().or_else(|| {
            let (&column, table) = (self.open_columns.first()?, self.table());
            let refused = table.likely_refused(column);
            let example = table.example(column, &refused)?;
            Some(Question::WhichRows {
                heading: self.name_of_column(column),
                values: table.values(column),
                refused,
                row: self.grid.row(example.row).number(),
                name: example.text.clone(),
            })
        })
    }

    /// What an option must say to mean that column.
    pub fn name_of_column(&self, column: usize) -> String {
        match self.heading_of(column) {
            heading if !heading.contains('=') && self.table().column_called(heading) == Some(column) => {
                heading.to_owned()
            }
            _ => (column + 1).to_string(),
        }
    }
}

fn is_meant(known: &Value, asked: &str) -> bool {
    asked == Condition::ANY_VALUE || Name::folded(&known.text) == Name::folded(asked)
}

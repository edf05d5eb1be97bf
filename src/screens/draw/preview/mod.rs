//! A pasted list or a file as the sheet that it is, for the person to settle what the reader could not.

mod choices;
mod sheet;
mod view;
mod words;

use crossterm::event::KeyCode::{Char, F};

use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Direction, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::lists::{ListError, ListOptions, Question, Reading, Repeats, Source, Value};
use crate::domain::racing::Name;
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;
use choices::Choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Sheet,
    Choice(Choice),
}

pub struct ChosenList {
    pub names: Vec<Name>,
    /// Whether the names join the form's list. Otherwise they replace it.
    pub is_added: bool,
    pub heading_row: Option<usize>,
    /// The name of the sheet or the file.
    pub origin: String,
}

pub struct ListPreview {
    /// The form takes this from the draft that the preview leaves.
    pub(super) accepted: Option<ChosenList>,
    pub reading: Reading,
    origin: String,
    /// How many names the form has already.
    listed: usize,
    is_added: bool,
    /// A table under a heading was surely split right, so it offers no other way.
    offers_separators: bool,
    focus: Focus,
    row: usize,
    scroll: Scroll,
    /// The column whose values are shown, and the place of the selected value.
    only_column: Option<usize>,
    value: usize,
    shown: Shown,
}

/// What the reading gives. It is worked out after each change, and not for each frame.
struct Shown {
    names: Result<Vec<Name>, ListError>,
    question: Option<Question>,
    /// For each entry.
    is_repeat: Vec<bool>,
    ways_with_repeats: Vec<Repeats>,
    /// Those of the grid that hold anything.
    columns: Vec<usize>,
    other_columns: Vec<usize>,
    values: Vec<Value>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Use,
    MoveFocus(Direction),
    /// By the answer's place among those of that choice.
    Answer(Choice, usize),
    TickValue(usize),
    MoveRow(ListMove),
    GoToRow(usize),
    TickRow(usize),
    MoveColumn(Direction),
    ChooseColumn(usize),
    AddColumn,
    Back,
}

impl ScreenState for ListPreview {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![keys::enter(self.using(), Action::Use)];
        let in_or_out = |action| Binding::new(Lang::in_or_out).on(&[Char(' ')], action);
        match self.focus {
            Focus::Choice(choice) => {
                let (current, count) = self.answer_to(choice);
                let answer = |turn: Direction| Action::Answer(choice, turn.from(current, count));
                bindings.push(keys::left_right(Lang::choose, answer));
                bindings.extend((choice == Choice::Values).then(|| in_or_out(Action::TickValue(self.value))));
                bindings.push(keys::between_fields(Action::MoveFocus).quietly());
            }
            Focus::Sheet => {
                bindings.extend(
                    self.has_columns()
                        .then(|| keys::left_right(Lang::column, Action::MoveColumn)),
                );
                bindings.push(in_or_out(Action::TickRow(self.row)));
                bindings.push(keys::up_down(Lang::move_around, Action::MoveRow).quietly());
            }
        }
        bindings.extend([keys::next_field(Action::MoveFocus), keys::back(Action::Back)]);
        let mut rows = (self.row + 1..self.reading.entries.len()).chain(0..self.row);
        let next_doubt = rows.find(|&row| self.is_in_doubt(row));
        bindings
            .extend(next_doubt.map(|row| Binding::new(Lang::next_doubt).on(&[Char('n'), F(3)], Action::GoToRow(row))));
        bindings.extend(
            self.has_columns()
                .then(|| Binding::new(Lang::add_column).on(&[Char('+'), F(4)], Action::AddColumn)),
        );
        bindings.extend([
            keys::previous_field(Action::MoveFocus),
            keys::pages(Lang::page, Action::MoveRow).quietly(),
            keys::ends(Action::MoveRow).quietly(),
        ]);
        bindings
    }

    fn activity(&self) -> Activity {
        Activity {
            takes_lists: true,
            ..Activity::IDLE
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Wheel(step) => self.act(Action::MoveRow(step), context),
            Input::Paste(text) if !text.trim().is_empty() => {
                let reading = Reading::propose(Source::text(&text), &ListOptions::default()).ok()?;
                *self = Self::new(reading, String::new(), self.listed);
                None
            }
            Input::Paste(_) | Input::Key(_) | Input::Tick(_) | Input::Answer(_) | Input::Shown => None,
        }
    }

    fn leave(self, drafts: &mut Drafts) {
        drafts.preview = Some(self);
    }
}

impl Shown {
    /// Repeated names get the likeliest answer, unless they have one that works.
    fn of(reading: &mut Reading, only_column: &mut Option<usize>) -> Self {
        let by_columns = reading.telling_columns().into_iter().map(Repeats::ByColumn);
        let ways_with_repeats: Vec<Repeats> = [Repeats::Merge, Repeats::Number]
            .into_iter()
            .chain(by_columns)
            .collect();
        let is_repeat = reading.repeated();
        if is_repeat.contains(&true) && !reading.repeats.is_some_and(|way| ways_with_repeats.contains(&way)) {
            reading.repeats = Some(reading.likely_repeats());
        }
        let other_columns = reading.other_columns();
        *only_column = only_column.filter(|column| other_columns.contains(column));
        Self {
            names: reading.names(),
            question: reading.question(),
            is_repeat,
            ways_with_repeats,
            columns: reading.grid.columns(),
            other_columns,
            values: only_column.map(|column| reading.values(column)).unwrap_or_default(),
        }
    }
}

impl ListPreview {
    pub(super) fn new(mut reading: Reading, origin: String, listed: usize) -> Self {
        let is_split_text = matches!(reading.source, Source::Text(_)) && !reading.is_chat;
        let mut only_column = reading.open_columns.first().copied();
        let preview = Self {
            accepted: None,
            shown: Shown::of(&mut reading, &mut only_column),
            offers_separators: is_split_text
                && (reading.selection.heading.is_none() || reading.grid.columns().len() == 1),
            reading,
            origin,
            listed,
            is_added: false,
            focus: Focus::Sheet,
            row: 0,
            scroll: Scroll::default(),
            only_column,
            value: 0,
        };
        preview.beside(listed)
    }

    /// For a form that now has so many names. It starts on whatever most needs deciding.
    pub(super) fn beside(mut self, listed: usize) -> Self {
        (self.listed, self.is_added) = (listed, false);
        let entries = &self.reading.entries;
        let first_doubt = (0..entries.len()).find(|&row| self.is_in_doubt(row));
        self.row = first_doubt
            .or(entries.iter().position(|entry| entry.is_ticked))
            .unwrap_or(0);
        let choices = self.choices();
        let first = match &self.shown.question {
            _ if choices.contains(&Choice::Sheet) => Some(Choice::Sheet),
            Some(Question::WhichSeparator { .. }) => Some(Choice::Separator),
            Some(Question::WhichRows { .. }) => Some(Choice::Values),
            Some(_) => None,
            None if choices.contains(&Choice::Repeats) => Some(Choice::Repeats),
            None => (first_doubt.is_none() && !self.has_columns()).then_some(Choice::OldList),
        };
        self.focus = first
            .filter(|choice| choices.contains(choice))
            .map_or(Focus::Sheet, Focus::Choice);
        self
    }

    /// Whether the form may take the names without showing them here.
    pub(super) fn is_plain(&self) -> bool {
        self.reading.is_plain() && !self.shown.is_repeat.contains(&true)
    }

    fn using(&self) -> fn(Lang) -> &'static str {
        match (self.listed, self.is_added) {
            (0, _) => Lang::use_names,
            (_, true) => Lang::add,
            (_, false) => Lang::replace_names,
        }
    }

    fn is_in_doubt(&self, row: usize) -> bool {
        self.reading.entries[row].doubt().is_some() || self.shown.is_repeat[row]
    }

    fn races(&self, row: usize) -> bool {
        self.reading.entries[row].is_ticked
            && !(self.shown.is_repeat[row] && self.reading.repeats == Some(Repeats::Merge))
    }

    fn has_columns(&self) -> bool {
        self.shown.columns.len() > 1 && !self.reading.is_chat
    }

    /// The place of the last chosen column among those that hold anything.
    fn column_index(&self) -> usize {
        let last = self.reading.selection.columns.last();
        self.shown
            .columns
            .iter()
            .position(|column| Some(column) == last)
            .unwrap_or(0)
    }

    pub(super) fn chosen(&self) -> Option<ChosenList> {
        let sheets = self.reading.source.sheets();
        let origin = if sheets.len() > 1 {
            &sheets[self.reading.sheet].name
        } else {
            &self.origin
        };
        Some(ChosenList {
            names: self.shown.names.clone().ok().filter(|names| !names.is_empty())?,
            is_added: self.is_added,
            heading_row: self.reading.heading_row(),
            origin: origin.clone(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        self.scroll.settle(context.viewport);
        match action {
            Action::Use => {
                self.accepted = Some(self.chosen()?);
                return Some(Next::Pop);
            }
            Action::Back => return Some(Next::Pop),
            Action::MoveFocus(turn) => {
                let order: Vec<Focus> = [Focus::Sheet]
                    .into_iter()
                    .chain(self.choices().into_iter().map(Focus::Choice))
                    .collect();
                self.focus = turn.among(&order, self.focus);
            }
            Action::MoveRow(step) => {
                let last = self.reading.entries.len().saturating_sub(1);
                (self.focus, self.row) = (Focus::Sheet, step.from(self.row, last));
            }
            Action::GoToRow(row) => (self.focus, self.row) = (Focus::Sheet, row),
            Action::TickRow(row) => {
                (self.focus, self.row) = (Focus::Sheet, row);
                self.reading.toggle_entry(row);
                self.take_changes();
            }
            Action::MoveColumn(turn) => {
                let index = turn.from(self.column_index(), self.shown.columns.len());
                self.choose_columns(vec![self.shown.columns[index]]);
            }
            Action::ChooseColumn(column) => self.choose_columns(vec![column]),
            Action::AddColumn => {
                const MOST: usize = 12;
                let next = *self.shown.columns.get(self.column_index() + 1)?;
                let chosen = &self.reading.selection.columns;
                if chosen.len() < MOST && !chosen.contains(&next) {
                    self.choose_columns([chosen, &[next][..]].concat());
                }
            }
            Action::TickValue(index) => {
                self.reading
                    .toggle_value(self.only_column?, &self.shown.values.get(index)?.text);
                (self.focus, self.value) = (Focus::Choice(Choice::Values), index);
                self.take_changes();
            }
            Action::Answer(choice, index) => self.answer(choice, index),
        }
        None
    }

    fn choose_columns(&mut self, columns: Vec<usize>) {
        self.focus = Focus::Sheet;
        self.reading.set_columns(columns);
        self.take_new_entries();
    }

    fn take_new_entries(&mut self) {
        (self.only_column, self.value) = (self.reading.open_columns.first().copied(), 0);
        self.reading.repeats = None;
        self.take_changes();
    }

    fn take_changes(&mut self) {
        self.shown = Shown::of(&mut self.reading, &mut self.only_column);
        self.row = self.row.min(self.reading.entries.len().saturating_sub(1));
        if matches!(self.focus, Focus::Choice(choice) if !self.choices().contains(&choice)) {
            self.focus = Focus::Sheet;
        }
    }
}

//! A pasted list or a file as a grid, for the person to settle what the reader could not.

mod view;

use crossterm::event::KeyCode::{Char, Down, Enter, Esc, F, Up};

use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Direction, ListMove};
use crate::app::{Activity, Input, ScreenState};
use crate::domain::lists::{self, Combine, ListEntry, ListError, ListOptions, Reading, Repeats, Separator, Source};
use crate::domain::racing::Name;
use crate::screens::{Context, Drafts, Next};
use crate::text::Lang;

/// What the person can choose about the whole list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Sheet,
    Separator,
    Shape,
    Combine,
    Repeats,
    OldList,
}

pub const COMBINES: [Combine; 2] = [Combine::Joined, Combine::Apart];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Question(Question),
    Columns,
    Rows,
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
    pub names: Result<Vec<Name>, ListError>,
    /// For each entry.
    pub is_repeat: Vec<bool>,
    pub ways_with_repeats: Vec<Repeats>,
    /// While the reasons for what is left out take the place of the grid, how far they are scrolled.
    pub reasons: Option<Scroll>,
    /// Those of the grid that hold anything.
    pub columns: Vec<usize>,
    pub focus: Focus,
    pub row: usize,
    /// An index into `columns`.
    pub column: usize,
    pub scroll: Scroll,
    pub origin: String,
    /// How many names the form has already.
    listed: usize,
    is_added: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Use,
    MoveFocus(Direction),
    /// By the choice's place among those of that question.
    Answer(Question, usize),
    MoveRow(ListMove),
    MoveColumn(Direction),
    TickRow(usize),
    TickColumn(usize),
    GoToRow(usize),
    ToggleReasons,
    Back,
}

impl ScreenState for ListPreview {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.reasons.is_some() {
            let mut bindings = vec![Binding::new(Lang::back).on(&[Esc, Enter, Char('w'), F(2)], Action::ToggleReasons)];
            bindings.extend(keys::scrolling(Action::MoveRow));
            return bindings;
        }
        let using = match (self.listed, self.is_added) {
            (0, _) => Lang::use_names,
            (_, true) => Lang::add,
            (_, false) => Lang::replace_names,
        };
        let using = keys::enter(using, Action::Use);
        let mut bindings = vec![if self.unsettled_repeat().is_some() {
            using.quietly()
        } else {
            using
        }];
        let between_fields = keys::between_fields(Action::MoveFocus).quietly();
        match self.focus {
            Focus::Question(question) => {
                let (current, count) = self.answer_to(question);
                let answer =
                    |turn: Direction| Action::Answer(question, current.map_or(0, |current| turn.from(current, count)));
                bindings.extend([keys::left_right(Lang::change, answer), between_fields]);
            }
            Focus::Columns => bindings.extend([
                Binding::new(Lang::tick_column).on(&[Char(' ')], Action::TickColumn(self.column)),
                keys::left_right(Lang::choose, Action::MoveColumn),
                between_fields,
            ]),
            Focus::Rows => {
                let up = if self.row == 0 {
                    Action::MoveFocus(Direction::Backward)
                } else {
                    Action::MoveRow(ListMove::Up)
                };
                bindings.extend([
                    Binding::new(Lang::tick_row).on(&[Char(' ')], Action::TickRow(self.row)),
                    Binding::new(Lang::move_around)
                        .on(&[Up], up)
                        .on(&[Down], Action::MoveRow(ListMove::Down)),
                ]);
                if self.has_columns() {
                    bindings.push(keys::left_right(Lang::columns_label, Action::MoveColumn).quietly());
                }
            }
        }
        bindings.push(Binding::new(Lang::why_left_out).on(&[Char('w'), F(2)], Action::ToggleReasons));
        let mut rows = (self.row + 1..self.reading.entries.len()).chain(0..self.row);
        let next_doubt = rows.find(|&row| self.is_flagged(row));
        bindings
            .extend(next_doubt.map(|row| Binding::new(Lang::next_doubt).on(&[Char('n'), F(3)], Action::GoToRow(row))));
        bindings.extend([
            keys::next_field(Action::MoveFocus),
            keys::back(Action::Back),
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

impl ListPreview {
    pub(super) fn new(reading: Reading, origin: String, listed: usize) -> Self {
        let mut preview = Self {
            accepted: None,
            reading,
            names: Ok(Vec::new()),
            is_repeat: Vec::new(),
            ways_with_repeats: Vec::new(),
            reasons: None,
            columns: Vec::new(),
            focus: Focus::Rows,
            row: 0,
            column: 0,
            scroll: Scroll::default(),
            origin,
            listed,
            is_added: false,
        };
        preview.take_grid();
        preview.focus = preview.first_focus();
        preview
    }

    /// For a form that now has so many names.
    pub(super) fn beside(self, listed: usize) -> Self {
        let mut preview = Self {
            listed,
            is_added: false,
            ..self
        };
        preview.focus = preview.first_focus();
        preview
    }

    /// On whatever most needs deciding.
    fn first_focus(&self) -> Focus {
        let questions = self.questions();
        let has_doubts = self.reading.entries.iter().any(|entry| entry.doubt().is_some());
        match &self.reading.selection.question {
            _ if questions.contains(&Question::Sheet) => Focus::Question(Question::Sheet),
            Some(lists::Question::WhichSeparator { .. }) => Focus::Question(Question::Separator),
            Some(lists::Question::WhichColumn { .. } | lists::Question::SeveralColumns) if self.has_columns() => {
                Focus::Columns
            }
            _ if self.unsettled_repeat().is_some() => Focus::Question(Question::Repeats),
            None if self.listed > 0 && !has_doubts => Focus::Question(Question::OldList),
            _ => Focus::Rows,
        }
    }

    fn take_grid(&mut self) {
        self.columns = self.reading.grid.columns();
        let chosen = self.reading.selection.columns.first();
        self.column = self
            .columns
            .iter()
            .position(|column| Some(column) == chosen)
            .unwrap_or(0);
        self.row = 0;
        self.scroll = Scroll::default();
        self.take_names();
    }

    fn take_names(&mut self) {
        self.names = self.reading.names();
        self.is_repeat = self.reading.repeated();
        self.ways_with_repeats = self.reading.ways_with_repeats();
        self.row = self.row.min(self.reading.entries.len().saturating_sub(1));
    }

    pub fn is_flagged(&self, row: usize) -> bool {
        let entry = &self.reading.entries[row];
        entry.doubt().is_some() || self.is_repeat[row]
    }

    pub fn has_columns(&self) -> bool {
        self.columns.len() > 1
    }

    /// The first entry that repeats a name, until the person has said what to do about those.
    pub fn unsettled_repeat(&self) -> Option<&ListEntry> {
        let index = self.is_repeat.iter().position(|&is_repeat| is_repeat)?;
        self.reading.repeats.is_none().then(|| &self.reading.entries[index])
    }

    pub fn questions(&self) -> Vec<Question> {
        let is_text = matches!(self.reading.source, Source::Text(_));
        let asked = [
            (Question::Sheet, self.answer_to(Question::Sheet).1 > 1),
            (Question::Separator, is_text),
            (
                Question::Shape,
                is_text && (self.has_columns() || self.reading.has_shared_rows()),
            ),
            (Question::Combine, self.reading.selection.columns.len() > 1),
            (Question::Repeats, self.is_repeat.contains(&true)),
            (Question::OldList, self.listed > 0),
        ];
        asked
            .into_iter()
            .filter(|&(_, is_asked)| is_asked)
            .map(|(question, _)| question)
            .collect()
    }

    /// The place of the current choice, if there is one, and the number of choices.
    pub fn answer_to(&self, question: Question) -> (Option<usize>, usize) {
        fn among<T: PartialEq>(choices: &[T], current: Option<T>) -> (Option<usize>, usize) {
            (
                choices.iter().position(|choice| Some(choice) == current.as_ref()),
                choices.len(),
            )
        }
        let reading = &self.reading;
        match question {
            Question::Sheet => (Some(reading.sheet), reading.source.sheets().len()),
            Question::Separator => among(&Separator::ALL, Some(reading.separator)),
            Question::Shape => among(&[false, true], Some(reading.is_list)),
            Question::Combine => among(&COMBINES, Some(reading.selection.combine)),
            Question::Repeats => among(&self.ways_with_repeats, reading.repeats),
            Question::OldList => among(&[false, true], Some(self.is_added)),
        }
    }

    fn answer(&mut self, question: Question, choice: usize) {
        self.focus = Focus::Question(question);
        match question {
            Question::Sheet => self.reading.set_sheet(choice),
            Question::Separator => self.reading.set_separator(Separator::ALL[choice]),
            Question::Shape => self.reading.set_list(choice == 1),
            Question::Combine => self.reading.set_combine(COMBINES[choice]),
            Question::Repeats => self.reading.repeats = Some(self.ways_with_repeats[choice]),
            Question::OldList => self.is_added = choice == 1,
        }
        if matches!(question, Question::Sheet | Question::Separator | Question::Shape) {
            self.take_grid();
        } else {
            self.take_names();
        }
    }

    pub(super) fn chosen(&self) -> Option<ChosenList> {
        let sheets = self.reading.source.sheets();
        Some(ChosenList {
            names: self.names.clone().ok().filter(|names| !names.is_empty())?,
            is_added: self.is_added,
            heading_row: self.reading.heading_row(),
            origin: if sheets.len() > 1 {
                &sheets[self.reading.sheet].name
            } else {
                &self.origin
            }
            .clone(),
        })
    }

    fn focus_order(&self) -> Vec<Focus> {
        let mut order: Vec<Focus> = self.questions().into_iter().map(Focus::Question).collect();
        order.extend(self.has_columns().then_some(Focus::Columns));
        order.push(Focus::Rows);
        order
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        if self.reasons.is_none() {
            self.scroll.settle(context.viewport);
        }
        match action {
            Action::ToggleReasons => self.reasons = self.reasons.is_none().then(Scroll::default),
            Action::MoveRow(step) if let Some(reasons) = &mut self.reasons => reasons.step(step, context.viewport),
            Action::GoToRow(row) => (self.focus, self.row) = (Focus::Rows, row),
            Action::Use if self.unsettled_repeat().is_some() => self.focus = Focus::Question(Question::Repeats),
            Action::Use => {
                self.accepted = Some(self.chosen()?);
                return Some(Next::Pop);
            }
            Action::MoveFocus(turn) => self.focus = turn.among(&self.focus_order(), self.focus),
            // A click can be meant for the list before this one.
            Action::Answer(question, choice)
                if !self.questions().contains(&question) || choice >= self.answer_to(question).1 => {}
            Action::Answer(question, choice) => self.answer(question, choice),
            Action::MoveRow(step) => {
                self.focus = Focus::Rows;
                self.row = step.from(self.row, self.reading.entries.len().saturating_sub(1));
            }
            Action::MoveColumn(turn) => {
                self.focus = Focus::Columns;
                self.column = turn.from(self.column, self.columns.len());
            }
            Action::TickRow(row) => {
                self.focus = Focus::Rows;
                self.row = row;
                self.reading.toggle_entry(row);
                self.take_names();
            }
            Action::TickColumn(index) => {
                self.reading.toggle_column(*self.columns.get(index)?);
                self.focus = Focus::Columns;
                self.column = index;
                self.take_names();
            }
            Action::Back => return Some(Next::Pop),
        }
        None
    }
}

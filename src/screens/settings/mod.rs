//! The settings, which take effect and are saved as they change.

#[cfg(test)]
pub mod scenes;
mod view;
mod words;

use crossterm::event::KeyCode::{Char, Enter};

use crate::app::confirmation::Confirmation;
use crate::app::keys::{self, Binding, Direction, ListMove};
use crate::app::{Input, ScreenState};
use crate::domain::baseball::{Rules, ZeroRule};
use crate::screens::{Context, Drafts, Next};
use crate::store::Edit;
use crate::text::Lang;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Row {
    #[default]
    Digits,
    Zero,
    AutoMarks,
    Language,
    Ascii,
    Mouse,
    Motion,
    Erase,
}

/// One value of one setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Digits(usize),
    Zero(ZeroRule),
    AutoMarks(bool),
    Language(Lang),
    Ascii(bool),
    Mouse(bool),
    ReducedMotion(bool),
}

impl Row {
    pub const ALL: [Self; 8] = [
        Self::Digits,
        Self::Zero,
        Self::AutoMarks,
        Self::Language,
        Self::Ascii,
        Self::Mouse,
        Self::Motion,
        Self::Erase,
    ];

    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Digits => Rules::LENGTHS.map(Choice::Digits).into(),
            Self::Zero => ZeroRule::ALL.map(Choice::Zero).into(),
            Self::AutoMarks => [false, true].map(Choice::AutoMarks).into(),
            Self::Language => Lang::ALL.map(Choice::Language).into(),
            Self::Ascii => [false, true].map(Choice::Ascii).into(),
            Self::Mouse => [false, true].map(Choice::Mouse).into(),
            Self::Motion => [false, true].map(Choice::ReducedMotion).into(),
            Self::Erase => Vec::new(),
        }
    }

    fn current(self, context: &Context) -> Option<Choice> {
        match self {
            Self::Digits => Some(Choice::Digits(context.menu_rules().digits())),
            Self::Zero => Some(Choice::Zero(context.menu_rules().zero())),
            Self::AutoMarks => Some(Choice::AutoMarks(context.marks_memos())),
            Self::Language => Some(Choice::Language(context.lang)),
            Self::Ascii => Some(Choice::Ascii(context.ascii)),
            Self::Mouse => Some(Choice::Mouse(context.uses_mouse())),
            Self::Motion => Some(Choice::ReducedMotion(context.reduces_motion())),
            Self::Erase => None,
        }
    }
}

impl Choice {
    fn apply(self, context: &mut Context) {
        match self {
            Self::Digits(digits) => {
                context.asked_rules.digits = Some(digits);
                context.remember(|settings| settings.digits = Some(digits));
            }
            Self::Zero(zero) => {
                context.asked_rules.zero = Some(zero);
                context.remember(|settings| settings.zero = Some(zero));
            }
            Self::AutoMarks(is_on) => context.remember(|settings| settings.auto_marks = Some(is_on)),
            Self::Language(lang) => {
                context.lang = lang;
                context.remember(|settings| settings.language = Some(lang));
            }
            Self::Ascii(is_on) => {
                context.ascii = is_on;
                context.remember(|settings| settings.ascii = Some(is_on));
            }
            Self::ReducedMotion(is_on) => context.remember(|settings| settings.reduced_motion = Some(is_on)),
            Self::Mouse(is_on) => context.remember(|settings| settings.mouse = Some(is_on)),
        }
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    pub selected: Row,
    /// The value that each row has now.
    pub current: Vec<Choice>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    Change(Direction),
    /// Selects the row, or changes it if it is selected.
    ClickRow(Row),
    ClickChoice(Row, Choice),
    AskToErase,
    Erase,
    Back,
}

impl ScreenState for SettingsScreen {
    type Action = Action;
    type Drafts = Drafts;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let mut bindings = vec![keys::up_down(Lang::choose, Action::Move)];
        if self.selected == Row::Erase {
            bindings.push(keys::enter(Lang::erase_all, Action::AskToErase));
        } else {
            let next = Binding::new(Lang::change).on(&[Enter, Char(' ')], Action::Change(Direction::Forward));
            bindings.extend([keys::left_right(Lang::change, Action::Change), next.quietly()]);
        }
        bindings.push(keys::back(Action::Back));
        bindings
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        let next = match input {
            Input::Action(action) => self.act(action, context),
            Input::Wheel(step) => self.act(Action::Move(step), context),
            Input::Shown | Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) => None,
        };
        self.current = Row::ALL.into_iter().filter_map(|row| row.current(context)).collect();
        next
    }
}

impl SettingsScreen {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Move(step) => self.selected = step.turn().among(&Row::ALL, self.selected),
            Action::Change(turn) => self.change(turn, context),
            Action::ClickRow(Row::Erase) | Action::AskToErase => {
                self.selected = Row::Erase;
                let question = Confirmation::new(context.lang.erase_question());
                return Some(Next::Confirm(
                    question.by_typing(Lang::erase_word, Lang::erase_all),
                    Action::Erase,
                ));
            }
            Action::ClickRow(row) if row == self.selected => self.change(Direction::Forward, context),
            Action::ClickRow(row) => self.selected = row,
            Action::ClickChoice(row, choice) if Some(choice) == row.current(context) => {
                return self.act(Action::ClickRow(row), context);
            }
            Action::ClickChoice(row, choice) => {
                self.selected = row;
                choice.apply(context);
            }
            Action::Erase => {
                let occasion = context.now.time.strftime("backup-%Y%m%d-%H%M%S").to_string();
                context.edit(&Edit::EraseAll { occasion });
            }
            Action::Back => return Some(Next::Pop),
        }
        None
    }

    fn change(&self, turn: Direction, context: &mut Context) {
        if let Some(current) = self.selected.current(context) {
            turn.among(&self.selected.choices(), current).apply(context);
        }
    }
}

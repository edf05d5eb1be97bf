//! The settings, which take effect and are saved as they change.

use crossterm::event::KeyCode::{Char, Enter, Esc};

use crate::app::controls::field::Field;
use crate::app::keys::{self, Binding, Step, Turn};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::baseball::{Rules, ZeroRule};
use crate::records::{Edit, Setting};
use crate::text::Lang;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Row {
    #[default]
    Digits,
    Zero,
    Language,
    Ascii,
    Mouse,
    Erase,
}

/// One value of one setting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Digits(usize),
    Zero(ZeroRule),
    Language(Lang),
    Ascii(bool),
    Mouse(bool),
}

impl Row {
    pub const ALL: [Self; 6] = [
        Self::Digits,
        Self::Zero,
        Self::Language,
        Self::Ascii,
        Self::Mouse,
        Self::Erase,
    ];

    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Digits => Rules::LENGTHS.map(Choice::Digits).into(),
            Self::Zero => ZeroRule::ALL.map(Choice::Zero).into(),
            Self::Language => Lang::ALL.map(Choice::Language).into(),
            Self::Ascii => [false, true].map(Choice::Ascii).into(),
            Self::Mouse => [false, true].map(Choice::Mouse).into(),
            Self::Erase => Vec::new(),
        }
    }

    pub fn current(self, context: &Context) -> Option<Choice> {
        match self {
            Self::Digits => Some(Choice::Digits(context.menu_rules().digits())),
            Self::Zero => Some(Choice::Zero(context.menu_rules().zero())),
            Self::Language => Some(Choice::Language(context.lang)),
            Self::Ascii => Some(Choice::Ascii(context.ascii)),
            Self::Mouse => Some(Choice::Mouse(context.uses_mouse())),
            Self::Erase => None,
        }
    }
}

impl Choice {
    fn apply(self, context: &mut Context) {
        let keyword = |is_on| if is_on { "on" } else { "off" };
        match self {
            Self::Digits(digits) => {
                context.asked_rules.digits = Some(digits);
                context.remember(Setting::Digits, digits);
            }
            Self::Zero(zero) => {
                context.asked_rules.zero = Some(zero);
                context.remember(Setting::Zero, zero.keyword());
            }
            Self::Language(lang) => {
                context.lang = lang;
                context.remember(Setting::Language, lang.keyword());
            }
            Self::Ascii(is_on) => {
                context.ascii = is_on;
                context.remember(Setting::Ascii, keyword(is_on));
            }
            Self::Mouse(is_on) => context.remember(Setting::Mouse, keyword(is_on)),
        }
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    pub selected: Row,
    pub erasing: Option<Erasing>,
}

/// The question before everything is erased.
#[derive(Default)]
pub struct Erasing {
    pub word: Field,
    pub was_wrong: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Change(Turn),
    /// Selects the row, or changes it if it is selected.
    ClickRow(Row),
    ClickChoice(Row, Choice),
    AskToErase,
    Erase,
    Cancel,
    Back,
}

impl Contract for SettingsScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.erasing.is_some() {
            return vec![
                keys::enter(Lang::erase_all, Action::Erase),
                Binding::new(Lang::cancel).on(&[Esc], Action::Cancel),
            ];
        }
        let mut bindings = vec![keys::up_down(Lang::choose, Action::Move)];
        if self.selected == Row::Erase {
            bindings.push(keys::enter(Lang::erase_all, Action::AskToErase));
        } else {
            let next = Binding::new(Lang::change).on(&[Enter, Char(' ')], Action::Change(Turn::Forward));
            bindings.extend([keys::left_right(Lang::change, Action::Change), next.quietly()]);
        }
        bindings.push(keys::back(Action::Back));
        bindings
    }

    fn wants(&self) -> Wants {
        Wants {
            is_typing: self.erasing.is_some(),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Key(key) => self.erasing.as_mut()?.word.type_key(key),
            Input::Paste(text) => self.erasing.as_mut()?.word.paste(&text, context),
            Input::Wheel(step) if self.erasing.is_none() => return self.act(Action::Move(step), context),
            Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl SettingsScreen {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Move(step) => self.selected = step.turn().among(&Row::ALL, self.selected),
            Action::Change(turn) => self.change(turn, context),
            Action::ClickRow(Row::Erase) | Action::AskToErase => {
                self.selected = Row::Erase;
                self.erasing = Some(Erasing::default());
            }
            Action::ClickRow(row) if row == self.selected => self.change(Turn::Forward, context),
            Action::ClickRow(row) => self.selected = row,
            Action::ClickChoice(row, choice) if Some(choice) == row.current(context) => {
                return self.act(Action::ClickRow(row), context);
            }
            Action::ClickChoice(row, choice) => {
                self.selected = row;
                choice.apply(context);
            }
            Action::Erase => self.erase(context),
            Action::Cancel => self.erasing = None,
            Action::Back => return Some(Route::Menu),
        }
        None
    }

    fn change(&self, turn: Turn, context: &mut Context) {
        if let Some(current) = self.selected.current(context) {
            turn.among(&self.selected.choices(), current).apply(context);
        }
    }

    fn erase(&mut self, context: &mut Context) {
        let Some(erasing) = &mut self.erasing else { return };
        let typed = erasing.word.text().trim();
        // Either language's word will do, since the keyboard may have only one of them.
        if Lang::ALL
            .iter()
            .any(|lang| typed.eq_ignore_ascii_case(lang.erase_word()))
        {
            let occasion = context.now.time.strftime("backup-%Y%m%d-%H%M%S").to_string();
            context.edit(Edit::EraseAll { occasion });
            self.erasing = None;
        } else {
            erasing.was_wrong = true;
        }
    }
}

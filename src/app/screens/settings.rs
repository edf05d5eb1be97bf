//! The settings, which take effect and are saved as they change.

use crossterm::event::KeyCode::{Char, Enter};

use crate::app::keys::{self, Binding, Step, Turn};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::baseball::{Rules, ZeroRule};
use crate::domain::records::Setting;
use crate::text::Lang;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Row {
    #[default]
    Digits,
    Zero,
    Language,
    Ascii,
    Mouse,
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
    pub const ALL: [Self; 5] = [Self::Digits, Self::Zero, Self::Language, Self::Ascii, Self::Mouse];

    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Digits => Rules::LENGTHS.map(Choice::Digits).into(),
            Self::Zero => ZeroRule::ALL.map(Choice::Zero).into(),
            Self::Language => Lang::ALL.map(Choice::Language).into(),
            Self::Ascii => [false, true].map(Choice::Ascii).into(),
            Self::Mouse => [false, true].map(Choice::Mouse).into(),
        }
    }

    pub fn current(self, context: &Context) -> Choice {
        match self {
            Self::Digits => Choice::Digits(context.menu_rules().digits()),
            Self::Zero => Choice::Zero(context.menu_rules().zero()),
            Self::Language => Choice::Language(context.lang),
            Self::Ascii => Choice::Ascii(context.ascii),
            Self::Mouse => Choice::Mouse(context.uses_mouse()),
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
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Change(Turn),
    /// Selects the row, or changes it if it is selected.
    ClickRow(Row),
    ClickChoice(Row, Choice),
    Back,
}

impl Contract for SettingsScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let next = Binding::new(Lang::change).on(&[Enter, Char(' ')], Action::Change(Turn::Forward));
        vec![
            keys::up_down(Lang::choose, Action::Move),
            keys::left_right(Lang::change, Action::Change),
            next.quietly(),
            keys::back(Action::Back),
        ]
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => self.act(action, context),
            Input::Wheel(step) => self.act(Action::Move(step), context),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => None,
        }
    }
}

impl SettingsScreen {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match action {
            Action::Move(step) => self.selected = step.turn().among(&Row::ALL, self.selected),
            Action::Change(turn) => self.change(turn, context),
            Action::ClickRow(row) if row == self.selected => self.change(Turn::Forward, context),
            Action::ClickRow(row) => self.selected = row,
            Action::ClickChoice(row, choice) if choice == row.current(context) => {
                return self.act(Action::ClickRow(row), context);
            }
            Action::ClickChoice(row, choice) => {
                self.selected = row;
                choice.apply(context);
            }
            Action::Back => return Some(Route::Menu),
        }
        None
    }

    fn change(&self, turn: Turn, context: &mut Context) {
        let current = self.selected.current(context);
        turn.among(&self.selected.choices(), current).apply(context);
    }
}

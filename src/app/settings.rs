//! The settings, which take effect and are saved as they change.

use super::Context;
use super::keys::{self, Action, Binding, bind, cycled};
use super::screen::Route;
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
}

impl Row {
    pub const ALL: [Self; 4] = [Self::Digits, Self::Zero, Self::Language, Self::Ascii];
}

#[derive(Default)]
pub struct SettingsScreen {
    pub selected: Row,
}

impl SettingsScreen {
    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            bind(keys::UP_DOWN, Lang::choose),
            bind(keys::LEFT_RIGHT, Lang::change),
            bind(keys::ENTER, Lang::change).quietly(),
            bind(keys::SPACE, Lang::change).quietly(),
            keys::BACK,
        ]
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        let (rules, forwards) = (context.menu_rules(), !matches!(action, Action::Left | Action::Up));
        match (action, self.selected) {
            (Action::Back, _) => return Some(Route::Menu),
            (Action::Up | Action::Down, row) => self.selected = cycled(&Row::ALL, row, forwards),
            (_, Row::Digits) => {
                let digits = cycled(&Rules::LENGTHS, rules.digits(), forwards);
                context.asked_rules.digits = Some(digits);
                context.remember(Setting::Digits, digits);
            }
            (_, Row::Zero) => {
                let zero = cycled(&ZeroRule::ALL, rules.zero(), forwards);
                context.asked_rules.zero = Some(zero);
                context.remember(Setting::Zero, zero.keyword());
            }
            (_, Row::Language) => {
                context.lang = cycled(&Lang::ALL, context.lang, forwards);
                context.remember(Setting::Language, context.lang.keyword());
            }
            (_, Row::Ascii) => {
                context.ascii = !context.ascii;
                context.remember(Setting::Ascii, if context.ascii { "on" } else { "off" });
            }
        }
        None
    }
}

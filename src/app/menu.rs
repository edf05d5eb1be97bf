//! The menu.

use crossterm::event::KeyCode::Char;

use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use crate::text::{Label, Lang};

pub struct Item {
    pub key: u8,
    pub name: Label,
    pub about: Label,
    route: fn() -> Route,
}

pub const ITEMS: [Item; 8] = [
    Item {
        key: 1,
        name: Lang::baseball,
        about: Lang::about_baseball,
        route: || Route::Baseball,
    },
    Item {
        key: 2,
        name: Lang::records,
        about: Lang::about_records,
        route: || Route::Records,
    },
    Item {
        key: 3,
        name: Lang::racing,
        about: Lang::about_racing,
        route: || Route::RaceForm,
    },
    Item {
        key: 4,
        name: Lang::daily,
        about: Lang::about_daily,
        route: || Route::Daily,
    },
    Item {
        key: 5,
        name: Lang::solver,
        about: Lang::about_solver,
        route: || Route::Solver,
    },
    Item {
        key: 6,
        name: Lang::draw,
        about: Lang::about_draw,
        route: || Route::DrawForm,
    },
    Item {
        key: 7,
        name: Lang::settings,
        about: Lang::about_settings,
        route: || Route::Settings,
    },
    Item {
        key: 0,
        name: Lang::quit,
        about: Lang::about_quit,
        route: || Route::Quit,
    },
];

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
}

impl Menu {
    pub(super) fn bindings() -> Vec<Binding> {
        vec![
            bind(keys::UP_DOWN, Lang::choose),
            bind(keys::ENTER, Lang::open),
            bind(&[keys::ANY_DIGIT], Lang::open).quietly(),
            bind(&[(Char('q'), Action::Quit), (Char('0'), Action::Quit)], Lang::quit),
        ]
    }

    pub(super) fn act(&mut self, action: Action) -> Option<Route> {
        self.selected = match action {
            Action::Up | Action::Down => keys::wrapped(self.selected, ITEMS.len(), action == Action::Down),
            Action::Digit(digit) => ITEMS.iter().position(|item| item.key == digit)?,
            Action::Quit => return Some(Route::Quit),
            _ => self.selected,
        };
        matches!(action, Action::Confirm | Action::Digit(_)).then(ITEMS[self.selected].route)
    }
}

//! The menu.

use std::time::Duration;

use crossterm::event::KeyCode::Char;

use crate::app::controls::dailies::Dailies;
use crate::app::keys::{self, Binding, Step};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Lookup, Wants};
use crate::text::{Label, Lang};

pub const DAILY_KEY: u8 = 4;

pub struct Item {
    pub key: u8,
    pub name: Label,
    pub about: Label,
    route: fn(&Context) -> Route,
}

pub const ITEMS: &[Item] = &[
    Item {
        key: 1,
        name: Lang::baseball,
        about: Lang::about_baseball,
        route: |context| Route::Baseball(context.menu_rules()),
    },
    Item {
        key: 2,
        name: Lang::records,
        about: Lang::about_records,
        route: |_| Route::Records,
    },
    Item {
        key: 3,
        name: Lang::racing,
        about: Lang::about_racing,
        route: |_| Route::RaceForm,
    },
    Item {
        key: DAILY_KEY,
        name: Lang::daily,
        about: Lang::about_daily,
        route: |_| Route::Daily(None),
    },
    Item {
        key: 5,
        name: Lang::solver,
        about: Lang::about_solver,
        route: |_| Route::Solver,
    },
    Item {
        key: 6,
        name: Lang::draw,
        about: Lang::about_draw,
        route: |_| Route::DrawForm,
    },
    Item {
        key: 7,
        name: Lang::duel,
        about: Lang::about_duel,
        route: |_| Route::Duel,
    },
    Item {
        key: 8,
        name: Lang::settings,
        about: Lang::about_settings,
        route: |_| Route::Settings,
    },
    Item {
        key: 0,
        name: Lang::quit,
        about: Lang::about_quit,
        route: |_| Route::Quit,
    },
];

const _: () = {
    let mut index = 0;
    while index < ITEMS.len() {
        assert!(
            ITEMS[index].key as usize == (index + 1) % ITEMS.len(),
            "the items are numbered from 1, and the last is 0"
        );
        index += 1;
    }
};

#[derive(Default)]
pub struct Menu {
    pub selected: usize,
    /// Read just after the first frame, so that start-up does not wait for it.
    pub dailies: Option<Dailies>,
    has_asked: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    OpenSelected,
    /// The item with that number.
    Open(u8),
    Quit,
}

impl Contract for Menu {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![
            keys::up_down(Lang::choose, Action::Move),
            keys::enter(Lang::open, Action::OpenSelected),
            Binding::new(Lang::quit).on(&[Char('q'), Char('0')], Action::Quit),
            Binding::new(Lang::open).on_digits(Action::Open).quietly(),
        ]
    }

    fn wants(&self) -> Wants {
        let wake_in = match &self.dailies {
            _ if !self.has_asked => Some(Duration::from_millis(1)),
            Some(dailies) if dailies.streak.current > 0 || dailies.game_of(dailies.today).is_some() => {
                dailies.until_midnight()
            }
            Some(_) | None => None,
        };
        Wants {
            wake_in,
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.selected = step.from(self.selected, ITEMS.len() - 1),
            Input::Tick(_) if !self.has_asked => {
                self.has_asked = true;
                context.load(vec![Lookup::Dailies]);
            }
            Input::Tick(_) => self.dailies.as_mut()?.keep_time(context.now),
            Input::Found(found) => self.dailies = Some(Dailies::new(*found, context.now)),
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl Menu {
    pub(in crate::app) fn revisited(self) -> Self {
        Self {
            has_asked: false,
            ..self
        }
    }

    fn act(&mut self, action: Action, context: &Context) -> Option<Route> {
        match action {
            Action::Move(step) => {
                self.selected = step.turn().from(self.selected, ITEMS.len());
                None
            }
            Action::OpenSelected => Some((ITEMS[self.selected].route)(context)),
            Action::Open(key) => {
                self.selected = ITEMS.iter().position(|item| item.key == key)?;
                self.act(Action::OpenSelected, context)
            }
            Action::Quit => Some(Route::Quit),
        }
    }
}

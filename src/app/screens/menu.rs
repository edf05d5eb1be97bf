//! The menu.

use std::time::Duration;

use crossterm::event::KeyCode::Char;

use super::baseball::{daily::Daily, play::Play, result::GameResult, solver::Solver};
use super::duel::form::DuelForm;
use super::racing::{draw_form::DrawForm, form::RaceForm};
use super::records::Records;
use super::settings::SettingsScreen;
use crate::app::controls::dailies::Dailies;
use crate::app::keys::{self, Binding, ListMove};
use crate::app::screen::{Input, Next, ScreenState};
use crate::app::{Context, Wants};
use crate::text::{Label, Lang};

pub const DAILY_KEY: u8 = 4;

pub struct Item {
    pub key: u8,
    pub name: Label,
    pub about: Label,
    open: fn(&mut Context) -> Next<Action>,
}

pub const ITEMS: &[Item] = &[
    Item {
        key: 1,
        name: Lang::baseball,
        about: Lang::about_baseball,
        open: |context| Next::Push(Play::current(context.menu_rules(), GameResult::after, context).into()),
    },
    Item {
        key: 2,
        name: Lang::records,
        about: Lang::about_records,
        open: |context| Next::Push(Records::new(context).into()),
    },
    Item {
        key: 3,
        name: Lang::racing,
        about: Lang::about_racing,
        open: |context| Next::Push(RaceForm::open(context).into()),
    },
    Item {
        key: DAILY_KEY,
        name: Lang::daily,
        about: Lang::about_daily,
        open: |context| Next::Push(Daily::open(context).into()),
    },
    Item {
        key: 5,
        name: Lang::solver,
        about: Lang::about_solver,
        open: |context| Next::Push(Solver::open(context).into()),
    },
    Item {
        key: 6,
        name: Lang::draw,
        about: Lang::about_draw,
        open: |context| Next::Push(DrawForm::open(context).into()),
    },
    Item {
        key: 7,
        name: Lang::duel,
        about: Lang::about_duel,
        open: |context| Next::Push(DuelForm::open(context).into()),
    },
    Item {
        key: 8,
        name: Lang::settings,
        about: Lang::about_settings,
        open: |_| Next::Push(SettingsScreen::default().into()),
    },
    Item {
        key: 0,
        name: Lang::quit,
        about: Lang::about_quit,
        open: |_| Next::Pop,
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
    has_read: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(ListMove),
    OpenSelected,
    /// The item with that number.
    Open(u8),
    Quit,
}

impl ScreenState for Menu {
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
            _ if !self.has_read => Some(Duration::from_millis(1)),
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

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Next<Action>> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => self.selected = step.from(self.selected, ITEMS.len() - 1),
            Input::Tick(_) if self.has_read => self.dailies.as_mut()?.keep_time(context.now),
            Input::Shown | Input::Tick(_) => {
                self.dailies = Dailies::read_if_any(context);
                self.has_read = true;
            }
            Input::Key(_) | Input::Paste(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl Menu {
    fn act(&mut self, action: Action, context: &mut Context) -> Option<Next<Action>> {
        match action {
            Action::Move(step) => {
                self.selected = step.turn().from(self.selected, ITEMS.len());
                None
            }
            Action::OpenSelected => Some((ITEMS[self.selected].open)(context)),
            Action::Open(key) => {
                self.selected = ITEMS.iter().position(|item| item.key == key)?;
                self.act(Action::OpenSelected, context)
            }
            Action::Quit => Some(Next::Pop),
        }
    }
}

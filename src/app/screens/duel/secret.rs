//! Choosing a number to hide: from the computer, from a friend beside you, or in a challenge.

use crossterm::event::KeyCode::{Backspace, Char, F};

use crate::app::controls::guess_entry::GuessEntry;
use crate::app::keys::{self, Binding};
use crate::app::route::Route;
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Wants};
use crate::domain::baseball::duel::{Rival, Side};
use crate::domain::baseball::{Challenge, Code, Rules};
use crate::domain::racing::Name;
use crate::text::{Lang, Shared};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    Choosing,
    /// What was typed unseen is typed again.
    Confirming(Code),
    ChoosingAgain,
}

pub struct HideSecret {
    pub rules: Rules,
    /// A challenge has none.
    pub rival: Option<Rival>,
    pub side: Side,
    pub stage: Stage,
    pub entry: GuessEntry,
    chosen: [Option<Code>; 2],
}

#[derive(Clone, Copy)]
pub enum Action {
    Type(u8),
    Erase,
    Hide,
    Deal,
    Back,
}

impl Contract for HideSecret {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let hide = if self.rival.is_some() {
            Lang::hide
        } else {
            Lang::make_code
        };
        let mut bindings = vec![
            Binding::new(Lang::type_digit).on_digits(Action::Type).quietly(),
            Binding::new(Lang::erase).on(&[Backspace], Action::Erase).quietly(),
            keys::enter(hide, Action::Hide),
        ];
        if self.rival.is_some() && !matches!(self.stage, Stage::Confirming(_)) {
            bindings.push(Binding::new(Lang::deal_for_me).on(&[Char('d'), F(2)], Action::Deal));
        }
        bindings.push(keys::back(Action::Back));
        bindings
    }

    fn wants(&self) -> Wants {
        Wants::NOTHING
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(Action::Type(digit)) => self.entry.push(digit, &[]),
            Input::Action(Action::Erase) => self.entry.erase(),
            Input::Action(Action::Hide) => return self.hide(context),
            Input::Action(Action::Deal) => return self.settle(None),
            Input::Action(Action::Back) => return Some(Route::DuelForm),
            Input::Key(key) => self.entry.refuse_key(key),
            Input::Paste(text) => self.entry.paste(&text, &[]),
            Input::Wheel(_) | Input::Tick(_) | Input::Answer(_) | Input::Found(_) => {}
        }
        None
    }
}

impl HideSecret {
    pub(in crate::app) fn new(rival: Option<Rival>, rules: Rules) -> Self {
        Self {
            rules,
            rival,
            side: Side::Player,
            stage: Stage::Choosing,
            entry: GuessEntry::new(rules),
            chosen: [None; 2],
        }
    }

    /// The friend before this one, if their secret was dealt.
    pub fn just_dealt(&self) -> Option<&Name> {
        match &self.rival {
            Some(Rival::Friend([first, _])) if self.side == Side::Rival && self.chosen[Side::Player].is_none() => {
                Some(first)
            }
            _ => None,
        }
    }

    pub fn is_masked(&self) -> bool {
        matches!(self.rival, Some(Rival::Friend(_)))
    }

    fn hide(&mut self, context: &Context) -> Option<Route> {
        let secret = self.entry.submit(&[])?;
        if self.rival.is_none() {
            // It stays in sight, for when the code has been copied.
            self.entry.paste(&secret.to_string(), &[]);
            let challenge = Challenge {
                rules: self.rules,
                secret,
                to_beat: None,
            };
            return Some(context.share(Shared::Challenge(challenge)));
        }
        match self.stage {
            Stage::Choosing | Stage::ChoosingAgain if self.is_masked() => self.stage = Stage::Confirming(secret),
            Stage::Confirming(first) if first != secret => self.stage = Stage::ChoosingAgain,
            Stage::Choosing | Stage::ChoosingAgain | Stage::Confirming(_) => return self.settle(Some(secret)),
        }
        None
    }

    fn settle(&mut self, secret: Option<Code>) -> Option<Route> {
        self.chosen[self.side] = secret;
        if self.is_masked() && self.side == Side::Player {
            self.side = Side::Rival;
            self.stage = Stage::Choosing;
            self.entry = GuessEntry::new(self.rules);
            return None;
        }
        Some(Route::BeginDuel(self.rival.clone()?, self.rules, self.chosen))
    }
}

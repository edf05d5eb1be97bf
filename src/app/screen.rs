//! The contract that every screen keeps, and the list of screens.

use std::any::Any;
use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyEvent;

use super::keys::{Binding, Hint, Step};
use super::route::Route;
use super::screens::baseball::{daily::Daily, play::Play, result::GameResult, review::TurnReview, solver::Solver};
use super::screens::duel::{form::DuelForm, play::DuelPlay, result::DuelResult, seats::Seats, secret::HideSecret};
use super::screens::racing::{
    draw_form::DrawForm, form::RaceForm, preview::ListPreview, result::RaceResult, track::Track,
};
use super::screens::{menu::Menu, records::Records, settings::SettingsScreen};
use super::{Context, Found, SolverAnswer, SolverTask};

pub(super) trait Contract {
    /// What a key or a click can ask of this screen.
    type Action: Copy + 'static;

    /// The keys that work now. They also make the key bar and the help.
    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    fn wants(&self) -> Wants;

    fn update(&mut self, input: Input<Self::Action>, context: &mut Context) -> Option<Route>;
}

pub(super) enum Input<Action> {
    /// From a bound key or a click.
    Action(Action),
    /// A key that is bound to nothing.
    Key(KeyEvent),
    Paste(String),
    Wheel(Step),
    /// The time since the last tick. One comes before every other input, and when `Wants::wake_in` is up.
    Tick(Duration),
    /// To `Wants::solver`.
    Answer(SolverAnswer),
    /// From `Context::load`.
    Found(Box<Found>),
}

/// What a screen asks of the loop, as things stand.
pub struct Wants {
    /// Characters are text, not shortcuts.
    pub is_typing: bool,
    /// Several lines that arrive at once are a pasted list.
    pub takes_lists: bool,
    pub solver: Option<SolverTask>,
    /// The latest that the next tick may come.
    pub wake_in: Option<Duration>,
}

impl Wants {
    pub(super) const NOTHING: Self = Self {
        is_typing: false,
        takes_lists: false,
        solver: None,
        wake_in: None,
    };
    pub(super) const NEXT_FRAME: Option<Duration> = Some(Duration::ZERO);
}

#[deny(dead_code, reason = "a screen that no route opens is a forgotten step")]
#[cfg_attr(test, derive(strum::EnumDiscriminants))]
#[cfg_attr(test, strum_discriminants(name(ScreenKind), derive(strum::VariantArray)))]
pub enum Screen {
    Menu(Menu),
    Play(Play),
    GameResult(GameResult),
    TurnReview(TurnReview),
    Daily(Daily),
    Solver(Solver),
    DuelForm(DuelForm),
    Seats(Seats),
    HideSecret(HideSecret),
    DuelPlay(DuelPlay),
    DuelResult(DuelResult),
    RaceForm(RaceForm),
    DrawForm(Box<DrawForm>),
    ListPreview(ListPreview),
    Track(Track),
    RaceResult(RaceResult),
    Records(Records),
    Settings(SettingsScreen),
}

impl Screen {
    pub(super) fn contract(&self) -> &dyn AnyScreen {
        match self {
            Self::Menu(screen) => screen,
            Self::Play(screen) => screen,
            Self::GameResult(screen) => screen,
            Self::TurnReview(screen) => screen,
            Self::Daily(screen) => screen,
            Self::Solver(screen) => screen,
            Self::DuelForm(screen) => screen,
            Self::Seats(screen) => screen,
            Self::HideSecret(screen) => screen,
            Self::DuelPlay(screen) => screen,
            Self::DuelResult(screen) => screen,
            Self::RaceForm(screen) => screen,
            Self::DrawForm(screen) => screen.as_ref(),
            Self::ListPreview(screen) => screen,
            Self::Track(screen) => screen,
            Self::RaceResult(screen) => screen,
            Self::Records(screen) => screen,
            Self::Settings(screen) => screen,
        }
    }

    pub(super) fn contract_mut(&mut self) -> &mut dyn AnyScreen {
        match self {
            Self::Menu(screen) => screen,
            Self::Play(screen) => screen,
            Self::GameResult(screen) => screen,
            Self::TurnReview(screen) => screen,
            Self::Daily(screen) => screen,
            Self::Solver(screen) => screen,
            Self::DuelForm(screen) => screen,
            Self::Seats(screen) => screen,
            Self::HideSecret(screen) => screen,
            Self::DuelPlay(screen) => screen,
            Self::DuelResult(screen) => screen,
            Self::RaceForm(screen) => screen,
            Self::DrawForm(screen) => screen.as_mut(),
            Self::ListPreview(screen) => screen,
            Self::Track(screen) => screen,
            Self::RaceResult(screen) => screen,
            Self::Records(screen) => screen,
            Self::Settings(screen) => screen,
        }
    }
}

/// Input before it has reached its screen: keys are not yet looked up, and a click's action is of any type.
pub(super) type AnyInput = Input<Rc<dyn Any>>;

/// The contract with each screen's own `Action` out of sight, so that the app can treat them all alike.
pub(super) trait AnyScreen {
    fn hints(&self) -> Vec<Hint>;
    fn wants(&self) -> Wants;
    fn is_own_action(&self, action: &dyn Any) -> bool;
    fn receive(&mut self, input: AnyInput, context: &mut Context) -> Option<Route>;
}

impl<S: Contract> AnyScreen for S {
    fn hints(&self) -> Vec<Hint> {
        self.bindings().iter().map(Binding::hint).collect()
    }

    fn wants(&self) -> Wants {
        Contract::wants(self)
    }

    fn is_own_action(&self, action: &dyn Any) -> bool {
        action.is::<S::Action>()
    }

    fn receive(&mut self, input: AnyInput, context: &mut Context) -> Option<Route> {
        let input = match input {
            Input::Key(key) => {
                let is_typing = Contract::wants(self).is_typing;
                let bindings = self.bindings();
                let action = bindings.iter().find_map(|binding| binding.action_of(key, is_typing));
                action.map_or(Input::Key(key), Input::Action)
            }
            Input::Action(clicked) => {
                debug_assert!(
                    self.is_own_action(clicked.as_ref()),
                    "a click target of another screen was drawn"
                );
                Input::Action(*clicked.downcast_ref()?)
            }
            Input::Paste(text) => Input::Paste(text),
            Input::Wheel(step) => Input::Wheel(step),
            Input::Tick(time) => Input::Tick(time),
            Input::Answer(answer) => Input::Answer(answer),
            Input::Found(found) => Input::Found(found),
        };
        self.update(input, context)
    }
}

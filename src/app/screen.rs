//! The contract that every screen keeps, and how the stack holds a screen of any kind.

use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyEvent;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::confirmation::Confirmation;
use super::context::Context;
use super::event::Share;
use super::keys::{self, Binding, KeyHint, ListMove};
use super::solver_task::{SolverAnswer, SolverTask};
use super::view::{Appearance, Drawn, View};
use crate::domain::racing::Race;
use crate::domain::show::Subject;

pub trait ScreenState: Sized + 'static {
    /// What a key or a click can ask of this screen.
    type Action: Copy;
    /// Where screens wait that were left half done. The stack only carries it, so it need not know the screens.
    type Drafts;

    /// The keys that work now. They also make the key bar and the help.
    fn bindings(&self) -> Vec<Binding<Self::Action>>;

    /// Without this, characters are shortcuts, and no time passes while the screen is idle.
    fn activity(&self) -> Activity {
        Activity::IDLE
    }

    /// Gives `None` to stay as it is on the stack.
    fn update(
        &mut self,
        input: Input<Self::Action>,
        context: &mut Context<Self::Drafts>,
    ) -> Option<Next<Self::Action, Self::Drafts>>;

    /// The screen has left the stack, and can keep itself for later.
    fn leave(self, _: &mut Self::Drafts) {}
}

pub enum Input<Action> {
    /// The screen has come to the top: it was opened, or the one above it was popped.
    Shown,
    /// From a bound key, a click, or a confirmation that was answered with yes.
    Action(Action),
    /// A key that is bound to nothing.
    Key(KeyEvent),
    Paste(String),
    Wheel(ListMove),
    /// The time since the last tick. One comes before each key, click or paste, and when `Activity::wake_in` is up.
    Tick(Duration),
    /// The answer to `Activity::solver`.
    Answer(SolverAnswer),
}

pub enum Next<Action, D> {
    Push(Screen<D>),
    Replace(Screen<D>),
    /// Popping the last screen quits.
    Pop,
    PopTwice,
    /// Asks a question in a popup. If the answer is yes, the screen is sent the action.
    Confirm(Confirmation, Action),
    /// Copies the text, and shows it in a popup.
    Share(Share),
    /// Saves the card, and copies it.
    Card(Subject),
    /// Saves the film of the race, with a popup that shows how far it is.
    Film(Rc<Race>),
}

/// What a screen is doing just now, as far as the loop needs to know.
pub struct Activity {
    /// Characters are text, not shortcuts.
    pub is_typing: bool,
    /// Several lines that arrive at once are a pasted list.
    pub takes_lists: bool,
    /// Enter starts something new here, so an Enter that is still held from the screen before must not count.
    pub ignores_held_enter: bool,
    pub solver: Option<SolverTask>,
    /// The latest that the next tick may come.
    pub wake_in: Option<Duration>,
}

impl Activity {
    pub const IDLE: Self = Self {
        is_typing: false,
        takes_lists: false,
        ignores_held_enter: false,
        solver: None,
        wake_in: None,
    };
    pub const TYPING: Self = Self {
        is_typing: true,
        ..Self::IDLE
    };
    pub const NEXT_FRAME: Option<Duration> = Some(Duration::ZERO);
}

/// A screen of any kind. Make one with `into`.
pub type Screen<D> = Box<dyn AnyScreen<D>>;

/// A screen with its own `Action` out of sight. Actions never leave the screen that they belong to.
pub trait AnyScreen<D> {
    fn hints(&self) -> Vec<KeyHint>;
    fn activity(&self) -> Activity;
    fn draw(&mut self, buffer: &mut Buffer, area: Rect, appearance: Appearance) -> Drawn;
    fn is_clickable_at(&self, position: Position) -> bool;
    fn receive(&mut self, input: Input<Chosen>, context: &mut Context<D>) -> Option<Next<(), D>>;
    fn leave(self: Box<Self>, drafts: &mut D);
    #[cfg(test)]
    fn state(&self) -> (&dyn std::any::Any, &'static str);
    #[cfg(test)]
    fn click_areas(&self) -> Vec<Rect>;
}

/// How a person chose an action other than by its key. Only the screen knows which action that is.
pub enum Chosen {
    Click(Position),
    Yes,
}

struct Opened<S: ScreenState> {
    screen: S,
    /// From the latest frame. Where areas overlap, the later one takes the click.
    clicks: Vec<(Rect, S::Action)>,
    to_confirm: Option<S::Action>,
}

impl<S: ScreenState + View<S::Action>> From<S> for Screen<S::Drafts> {
    fn from(screen: S) -> Self {
        Box::new(Opened {
            screen,
            clicks: Vec::new(),
            to_confirm: None,
        })
    }
}

impl<S: ScreenState> Opened<S> {
    fn action_at(&self, position: Position) -> Option<S::Action> {
        let (_, action) = self.clicks.iter().rfind(|(area, _)| area.contains(position))?;
        Some(*action)
    }
}

impl<S: ScreenState + View<S::Action>> AnyScreen<S::Drafts> for Opened<S> {
    fn hints(&self) -> Vec<KeyHint> {
        self.screen.bindings().iter().map(Binding::hint).collect()
    }

    fn activity(&self) -> Activity {
        self.screen.activity()
    }

    fn draw(&mut self, buffer: &mut Buffer, area: Rect, appearance: Appearance) -> Drawn {
        let (drawn, clicks) = self.screen.view(buffer, area, appearance);
        self.clicks = clicks;
        drawn
    }

    fn is_clickable_at(&self, position: Position) -> bool {
        self.action_at(position).is_some()
    }

    fn receive(&mut self, input: Input<Chosen>, context: &mut Context<S::Drafts>) -> Option<Next<(), S::Drafts>> {
        let input = match input {
            Input::Action(Chosen::Click(position)) => Input::Action(self.action_at(position)?),
            Input::Action(Chosen::Yes) => Input::Action(self.to_confirm.take()?),
            Input::Key(key) => {
                let action = keys::action_of(&self.screen.bindings(), key, self.screen.activity().is_typing);
                action.map_or(Input::Key(key), Input::Action)
            }
            Input::Shown => Input::Shown,
            Input::Paste(text) => Input::Paste(text),
            Input::Wheel(step) => Input::Wheel(step),
            Input::Tick(time) => Input::Tick(time),
            Input::Answer(answer) => Input::Answer(answer),
        };
        Some(match self.screen.update(input, context)? {
            Next::Confirm(confirmation, action) => {
                self.to_confirm = Some(action);
                Next::Confirm(confirmation, ())
            }
            Next::Push(screen) => Next::Push(screen),
            Next::Replace(screen) => Next::Replace(screen),
            Next::Pop => Next::Pop,
            Next::PopTwice => Next::PopTwice,
            Next::Share(share) => Next::Share(share),
            Next::Card(subject) => Next::Card(subject),
            Next::Film(race) => Next::Film(race),
        })
    }

    fn leave(self: Box<Self>, drafts: &mut S::Drafts) {
        self.screen.leave(drafts);
    }

    #[cfg(test)]
    fn state(&self) -> (&dyn std::any::Any, &'static str) {
        (&self.screen, std::any::type_name::<S>())
    }

    #[cfg(test)]
    fn click_areas(&self) -> Vec<Rect> {
        self.clicks.iter().map(|(area, _)| *area).collect()
    }
}

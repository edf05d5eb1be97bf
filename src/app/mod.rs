//! The full screen as a state machine: events in, effects out, and no I/O.

mod context;
pub mod controls;
mod event;
pub mod keys;
mod layout;
mod navigation;
pub mod popup;
mod route;
mod screen;
pub mod screens;
mod solver_task;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

use std::mem::{replace, take};
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind};
use ratatui::layout::Position;

pub use context::{Context, Remark};
pub use event::{Copied, Effect, Event, Found, Launch, Lookup, Now, Prefill, Start, Visit};
pub use layout::{Layout, Target, Viewport};
#[cfg(test)]
pub use screen::ScreenKind;
pub use screen::{Screen, Wants};
pub use solver_task::{SolverAnswer, SolverTask};

use crate::records::Fault;
use controls::held_enter::HeldEnter;
use keys::Hint;
use navigation::Kept;
use popup::{Content, Popup};
use route::Route;
use screen::{AnyScreen, Input};
use screens::menu::Menu;

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub struct App {
    pub screen: Screen,
    /// Takes every key and click while it is open, and time stands still beneath it.
    pub popup: Option<Popup>,
    pub context: Context,
    pub fault: Option<Fault>,
    kept: Kept,
    /// A step that waits for the records that it needs.
    held_route: Option<Route>,
    layout: Layout,
    held_enter: HeldEnter,
    /// Where and when a click led to another screen.
    leaving_click: Option<(Position, Duration)>,
}

impl App {
    pub fn new(launch: Launch, now: Now) -> (Self, Vec<Effect>) {
        let (context, start) = Context::new(launch, now);
        let mut app = Self {
            screen: Screen::Menu(Menu::default()),
            popup: None,
            context,
            fault: None,
            kept: Kept::default(),
            held_route: None,
            layout: Layout::default(),
            held_enter: HeldEnter::default(),
            leaving_click: None,
        };
        app.start(start);
        let effects = take(&mut app.context.effects);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        let earlier = replace(&mut self.context.now, now);
        // Time passes first, so that a key acts on what is on screen.
        if !matches!(event, Event::Continued) {
            self.pass_time(now.elapsed.saturating_sub(earlier.elapsed));
        }
        match event {
            Event::Tick | Event::Continued => {}
            Event::Key(key) => self.press(key),
            Event::Click(position) => self.click(position),
            Event::Wheel(step) => self.send(Input::Wheel(step)),
            Event::Paste(text) => self.send(Input::Paste(text)),
            Event::Remark(remark) => self.context.remark = Some(remark),
            Event::Found(visit, found) if visit == self.context.visit => self.receive(*found),
            Event::Found(..) => {}
            Event::Answered(task, answer) => self.answer(&task, answer),
            Event::Copied(copied) => self.report_copy(copied),
            Event::Edited(outcome) => self.context.report_edit(outcome),
            Event::Fault(fault) => self.report_fault(fault),
        }
        take(&mut self.context.effects)
    }

    /// Takes note of where the latest frame put things.
    pub fn laid_out(&mut self, layout: Layout) {
        self.context.viewport = layout.viewport;
        self.layout = layout;
    }

    pub fn wants(&self) -> Wants {
        let of_screen = self.screen.contract().wants();
        match self.popup {
            Some(_) => Wants {
                solver: of_screen.solver,
                ..Wants::NOTHING
            },
            None => of_screen,
        }
    }

    /// The mouse is left to the terminal while there is text to select.
    pub fn wants_mouse(&self) -> bool {
        let is_sharing = self.popup.as_ref().is_some_and(Popup::is_sharing);
        self.context.uses_mouse() && !is_sharing
    }

    /// The keys of the screen, whether or not a popup covers it.
    pub fn screen_hints(&self) -> Vec<Hint> {
        let screen = self.screen.contract();
        let mut hints = screen.hints();
        hints.push(keys::help(screen.wants().is_typing).hint());
        hints
    }

    /// The keys that work now.
    pub fn hints(&self) -> Vec<Hint> {
        match &self.popup {
            Some(popup) => popup.hints(),
            None => self.screen_hints(),
        }
    }

    /// Whether the key would do something other than be typed.
    pub fn is_shortcut(&self, key: KeyEvent) -> bool {
        let is_typing = self.wants().is_typing;
        self.hints().iter().any(|hint| hint.is_for(key, is_typing))
    }

    fn pass_time(&mut self, time: Duration) {
        if self.popup.is_some() || self.held_route.is_some() {
            return;
        }
        let route = self.screen.contract_mut().receive(Input::Tick(time), &mut self.context);
        if let Some(route) = route {
            // An Enter meant to skip the last moment of a race must not start another.
            self.held_enter.begin(self.context.now.elapsed);
            self.go(route);
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if key.kind == KeyEventKind::Release {
            return;
        }
        if let Some(effect) = keys::control_effect(key) {
            self.context.effects.push(effect);
            return;
        }
        let now = self.context.now.elapsed;
        if self.held_enter.swallows(key, now) {
            return;
        }
        self.context.dismiss_remark(key);
        let help = keys::help(self.wants().is_typing);
        if self.popup.is_none() && help.action_of(key, false).is_some() {
            self.open_popup(Content::Help);
        } else if let Some(route) = self.deliver(Input::Key(key)) {
            if key.code == KeyCode::Enter && route.opens_result() {
                self.held_enter.begin(now);
            }
            self.go(route);
        }
    }

    fn click(&mut self, position: Position) {
        let now = self.context.now.elapsed;
        // What is under the pointer now is not what a double click was aimed at.
        if self
            .leaving_click
            .is_some_and(|(at, when)| at == position && now < when + DOUBLE_CLICK)
        {
            return;
        }
        match self.layout.target_at(position) {
            Some(Target::Key(code)) => self.press(code.into()),
            Some(Target::Action(action)) => {
                self.context.remark = None;
                self.send(Input::Action(action));
            }
            None => return,
        }
        let has_left = self.held_route.is_some() || self.layout.targets.is_empty();
        self.leaving_click = has_left.then_some((position, now));
    }

    #[cfg(test)]
    pub fn accepts(&self, target: &Target) -> bool {
        match target {
            Target::Key(code) => self.is_shortcut((*code).into()),
            Target::Action(action) => self.screen.contract().is_own_action(action.as_ref()),
        }
    }

    fn send(&mut self, input: screen::AnyInput) {
        if let Some(route) = self.deliver(input) {
            self.go(route);
        }
    }

    /// Hands a person's input to whatever is on top.
    fn deliver(&mut self, input: screen::AnyInput) -> Option<Route> {
        match &mut self.popup {
            Some(popup) => popup.receive(input, &mut self.context),
            None => self.screen.contract_mut().receive(input, &mut self.context),
        }
    }

    fn send_beneath_popup(&mut self, input: screen::AnyInput) {
        if let Some(route) = self.screen.contract_mut().receive(input, &mut self.context) {
            self.go(route);
        }
    }

    fn receive(&mut self, found: Found) {
        match self.held_route.take() {
            Some(route) => self.arrive(route, found),
            None => self.send_beneath_popup(Input::Found(Box::new(found))),
        }
    }

    fn answer(&mut self, task: &SolverTask, answer: SolverAnswer) {
        if self.wants().solver.as_ref() == Some(task) {
            self.send_beneath_popup(Input::Answer(answer));
        }
    }

    fn report_copy(&mut self, copied: Copied) {
        if let Some(popup) = &mut self.popup {
            popup.report_copy(copied);
        }
    }

    fn report_fault(&mut self, fault: Option<Fault>) {
        let remark = &mut self.context.remark;
        if fault.is_none() {
            remark.take_if(|remark| *remark == Remark::NotSaving);
        } else if self.fault.is_none() && !matches!(remark, Some(Remark::NotEdited(_))) {
            *remark = Some(Remark::NotSaving);
        }
        self.fault = fault;
    }
}

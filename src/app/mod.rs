//! The full screen as a state machine: events in, effects out, and no I/O.

pub mod baseball;
pub mod daily;
pub mod draw_form;
mod event;
pub mod field;
pub mod game_result;
pub mod keys;
pub mod menu;
mod navigation;
pub mod race_form;
pub mod race_result;
pub mod records;
pub mod roster;
mod screen;
pub mod settings;
pub mod solver;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
pub mod track;

use std::mem::take;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

pub use event::{Answer, Effect, Event, Launch, Loaded, Now, Query, Question, Start};
pub use screen::{Context, Screen};

use crate::domain::records::{Fault, Setting};
use field::Scroll;
use keys::{Action, Binding};
use screen::Route;

/// Longer than a keyboard waits before it repeats a held key, and then than the gap between repeats.
const REPEAT_DELAY: Duration = Duration::from_millis(700);
const REPEAT_GAP: Duration = Duration::from_millis(200);

/// A remark that lasts until the next key.
#[derive(Debug, PartialEq, Eq)]
pub enum Remark {
    Copied,
    InputTooLong,
    NotSaving,
}

pub struct App {
    pub screen: Screen,
    pub context: Context,
    pub help: Option<Scroll>,
    pub remark: Option<Remark>,
    pub fault: Option<Fault>,
    /// Screens that were left, so that coming back finds them as they were.
    parked: Vec<Screen>,
    /// Until then, Enter is taken to be the one that opened a result, still held.
    enter_held_until: Option<Duration>,
}

impl App {
    pub fn new(launch: Launch, now: Now) -> (Self, Vec<Effect>) {
        let Launch {
            start,
            dealer,
            rules,
            settings,
            lang,
            ascii,
        } = launch;
        let ascii = ascii || settings.get(Setting::Ascii) == Some("on");
        let context = Context {
            now,
            lang,
            ascii,
            asked_rules: rules,
            settings,
            dealer,
            effects: Vec::new(),
        };
        let screen = Screen::Menu(Default::default());
        let mut app = Self {
            screen,
            context,
            help: None,
            remark: None,
            fault: None,
            parked: Vec::new(),
            enter_held_until: None,
        };
        match start {
            Start::Menu => {}
            Start::Baseball => app.context.load(Query::Unfinished { from_menu: false }),
            Start::Daily(date) => app.go(Route::PlayDaily(date)),
            Start::Track(entry) => app.go(Route::Run(entry)),
            Start::RaceForm { names, rounds, rolls } => {
                app.show(Screen::RaceForm(
                    race_form::RaceForm::new(&app.context.settings).given(names, rounds, rolls),
                ));
            }
            Start::DrawForm {
                pick,
                count,
                rounds,
                column,
            } => {
                app.show(Screen::DrawForm(
                    draw_form::DrawForm::new(&app.context.settings).given(pick, count, rounds, column),
                ));
            }
        }
        let effects = take(&mut app.context.effects);
        (app, effects)
    }

    pub fn update(&mut self, event: Event, now: Now) -> Vec<Effect> {
        self.context.now = now;
        // Time passes first, so that a key acts on what is on screen. Help covers a race, so the race waits.
        if let Screen::Track(track) = &mut self.screen
            && let Some(route) = track.advance(now.elapsed, self.help.is_some())
        {
            self.go(route);
            // An Enter meant to skip the last moment must not start another race.
            self.enter_held_until = Some(now.elapsed + REPEAT_DELAY);
        }
        match event {
            Event::Key(key) => self.press(key),
            Event::Paste(text) if self.help.is_none() => self.remark = self.screen.paste(&text).or(self.remark.take()),
            Event::PasteTooLong => self.remark = Some(Remark::InputTooLong),
            Event::Loaded(loaded) => self.receive(loaded),
            Event::Answered(question, answer) if Some(&question) == self.question().as_ref() => {
                self.screen.answer(answer);
            }
            Event::Fault(fault) => {
                if self.fault.is_some() != fault.is_some() {
                    self.remark = fault.is_some().then_some(Remark::NotSaving);
                }
                self.fault = fault;
            }
            Event::Tick | Event::Paste(_) | Event::Answered(..) => {}
        }
        take(&mut self.context.effects)
    }

    /// What the solver should be working on.
    pub fn question(&self) -> Option<Question> {
        self.screen.question()
    }

    pub fn is_moving(&self) -> bool {
        self.help.is_none() && self.screen.is_moving(self.context.now.elapsed)
    }

    /// The keys that work now.
    pub fn bindings(&self) -> Vec<Binding> {
        if self.help.is_some() {
            keys::IN_HELP.to_vec()
        } else {
            self.screen.bindings()
        }
    }

    fn press(&mut self, key: KeyEvent) {
        if key.kind == KeyEventKind::Release {
            return;
        }
        // With Control too, it is AltGr, which types a character.
        if key.modifiers & (KeyModifiers::ALT | KeyModifiers::CONTROL) == KeyModifiers::ALT {
            self.press(KeyCode::Esc.into());
            return self.press(KeyEvent::new(key.code, key.modifiers - KeyModifiers::ALT));
        }
        if let Some(effect) = keys::control_effect(key) {
            return self.context.effects.push(effect);
        }
        let (now, is_enter) = (self.context.now.elapsed, key.code == KeyCode::Enter);
        self.enter_held_until = self.enter_held_until.filter(|&until| is_enter && now < until);
        if let Some(until) = &mut self.enter_held_until {
            *until = (now + REPEAT_GAP).max(*until);
            return;
        }
        // The warning about saving is given once, so typing ahead must not wipe it before it is read.
        self.remark
            .take_if(|remark| *remark != Remark::NotSaving || matches!(key.code, KeyCode::Esc | KeyCode::Enter));

        let is_typing = self.help.is_none() && self.screen.is_typing();
        match (keys::action_of(key, &self.bindings(), is_typing), &self.help) {
            (Some(Action::Back), Some(_)) => self.help = None,
            (Some(action), Some(scroll)) => scroll.act(action),
            (None, Some(_)) => {}
            (Some(Action::Help), None) => self.help = Some(Scroll::default()),
            (Some(action), None) => {
                if let Some(route) = self.screen.act(action, &mut self.context) {
                    let opens_result = matches!(route, Route::GameOver(_) | Route::Finish(..) | Route::OpenGame(..));
                    self.enter_held_until = (is_enter && opens_result).then_some(now + REPEAT_DELAY);
                    self.go(route);
                }
            }
            (None, None) => self.screen.type_key(key),
        }
    }
}

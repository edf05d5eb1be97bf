//! Drives the state machine as the loop would, with no terminal, file or clock.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use jiff::Timestamp;
use jiff::tz::TimeZone;
use unicode_width::UnicodeWidthStr;

use super::{App, Effect, Event, Launch, Now, Screen, Start};
use crate::domain::baseball::{Code, Dealer, Game, Rules};
use crate::domain::seed::Chance;
use crate::domain::solver::{Control, Search};
use crate::records::{GameFilter, Settings};
use crate::store::{Location, Store};
use crate::text::Lang;
use crate::ui::Palette;
use crate::ui::testing::{dump, render};

/// The screen that is expected.
macro_rules! on {
    ($driver:expr, $screen:ident) => {
        match &$driver.app.screen {
            $crate::app::Screen::$screen(screen) => screen,
            _ => panic!("not on {}", stringify!($screen)),
        }
    };
}
pub(crate) use on;

pub struct Driver {
    pub app: App,
    pub store: Store,
    pub now: Now,
    /// The effects that are not the store's.
    pub effects: Vec<Effect>,
    /// The saves and edits that the store was given.
    pub writes: Vec<Effect>,
}

impl Driver {
    /// Starts on the menu at nine on 2026-12-25, UTC.
    pub fn new(lang: Lang, secrets: &[&str]) -> Self {
        let secrets = secrets
            .iter()
            .map(|text| (Rules::CLASSIC, Code::parse(text, Rules::CLASSIC).unwrap()));
        let dealer = Dealer::new(Chance::named(&["driver"]), None, secrets.collect());
        let (rules, settings) = (Default::default(), Settings::default());
        let now = Now {
            elapsed: Duration::ZERO,
            time: "2026-12-25T09:00:00Z".parse::<Timestamp>().unwrap(),
        };
        let (app, _) = App::new(
            Launch {
                start: Start::Menu,
                dealer,
                rules,
                settings,
                lang,
                ascii: false,
            },
            now,
        );
        Self {
            app,
            store: Store::new(Location::Nowhere),
            now,
            effects: Vec::new(),
            writes: Vec::new(),
        }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Save(change) => {
                    self.writes.push(Effect::Save(change.clone()));
                    self.store.stage(change);
                    self.store.flush();
                }
                Effect::Edit(edit) => {
                    let outcome = self.store.edit(&edit);
                    self.writes.push(Effect::Edit(edit));
                    self.send(Event::Edited(outcome));
                }
                Effect::KeepLosses(games) => self.store.keep_losses(&games),
                Effect::Load(visit, lookups) => {
                    let found = crate::tui::load(lookups, &mut self.store, || TimeZone::UTC);
                    self.send(Event::Found(visit, found));
                }
                other => self.effects.push(other),
            }
        }
        self
    }

    /// Each character is a key; a few symbols stand for the keys that have none.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⇥' => KeyCode::Tab,
                '⇤' => KeyCode::BackTab,
                '⌫' => KeyCode::Backspace,
                '⌦' => KeyCode::Delete,
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '→' => KeyCode::Right,
                '↓' => KeyCode::Down,
                '①'..='⑥' => KeyCode::F((key as u32 - '①' as u32) as u8 + 1),
                other => KeyCode::Char(other),
            };
            self.send(Event::Key(KeyEvent::from(code)));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    /// Draws a frame at 80x24 as the loop would, and gives its text.
    pub fn look(&mut self) -> String {
        let (buffer, layout) = render(&self.app, 80, 24, Palette::Full);
        self.app.laid_out(layout);
        dump(&buffer)
    }

    /// Clicks where that text first starts on screen.
    pub fn click(&mut self, text: &str) -> &mut Self {
        let screen = self.look();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, y)| Some((line.split_once(text)?.0.width() as u16, y)));
        let position = found.unwrap_or_else(|| panic!("no {text} in\n{screen}"));
        self.send(Event::Click(position.into()))
    }

    /// Lets time pass, frame by frame.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 50.0).round() as usize {
            self.now.elapsed += Duration::from_millis(20);
            self.send(Event::Tick);
        }
        self
    }

    /// Gives the solver's answer to the current task.
    pub fn think(&mut self) -> &mut Self {
        let task = self.app.wants().solver.expect("a task");
        let answer = task.answer(&Search::new(task.rules, &Control::default()));
        self.send(Event::Answered(task, answer))
    }

    /// Wins the game on screen after those guesses.
    pub fn win_after(&mut self, guesses: &str) -> &mut Self {
        let Screen::Play(play) = &self.app.screen else {
            panic!("no game")
        };
        let secret = play.game.secret;
        self.keys(&format!("{guesses}{secret}⏎"))
    }

    pub fn games(&mut self) -> Vec<Game> {
        self.store.played(GameFilter::All)
    }
}

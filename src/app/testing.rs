//! Drives the state machine as the loop would, with no terminal, file or clock.

use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::{App, Effect, Event, Launch, Now, Start};
use crate::domain::baseball::{Code, Dealer, Game, Rules};
use crate::domain::records::{GameFilter, Settings};
use crate::domain::seed::Chance;
use crate::domain::solver::{Control, Search};
use crate::store::{Location, Store};
use crate::text::Lang;

pub struct Driver {
    pub app: App,
    pub store: Store,
    pub now: Now,
    /// The effects that are not the store's.
    pub effects: Vec<Effect>,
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
        }
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event, self.now) {
            match effect {
                Effect::Save(change) => self.store.stage(change),
                Effect::Load(query) => {
                    let loaded = crate::tui::load(query, &mut self.store, self.now.time, || TimeZone::UTC);
                    self.send(Event::Loaded(loaded));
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
                '⌫' => KeyCode::Backspace,
                '⌦' => KeyCode::Delete,
                '←' => KeyCode::Left,
                '↑' => KeyCode::Up,
                '→' => KeyCode::Right,
                '↓' => KeyCode::Down,
                '①'..='④' => KeyCode::F((key as u32 - '①' as u32) as u8 + 1),
                other => KeyCode::Char(other),
            };
            self.send(Event::Key(KeyEvent::from(code)));
        }
        self
    }

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.to_owned()))
    }

    /// Lets time pass, frame by frame.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds * 50.0).round() as usize {
            self.now.elapsed += Duration::from_millis(20);
            self.send(Event::Tick);
        }
        self
    }

    /// Gives the solver's answer to the current question.
    pub fn think(&mut self) -> &mut Self {
        let question = self.app.question().expect("a question");
        let answer = question.answer(&Search::new(question.rules, &Control::default()));
        self.send(Event::Answered(question, answer))
    }

    /// Wins the game on screen after those guesses.
    pub fn win_after(&mut self, guesses: &str) -> &mut Self {
        let secret = self.app.screen.game().expect("a game").secret;
        self.keys(&format!("{guesses}{secret}⏎"))
    }

    pub fn games(&mut self) -> Vec<Game> {
        self.store.played(GameFilter::All)
    }
}

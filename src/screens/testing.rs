//! Drives the state machine as the loop would, with no terminal or clock.

use std::path::Path;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};
use unicode_width::UnicodeWidthStr;

use crate::app::{Effect, Event, Launch, Now};
use crate::domain::baseball::{Code, Dealer, Game, Rules};
use crate::domain::live::tests::listening;
use crate::domain::live::{Interface, News};
use crate::domain::racing::{Name, RaceRecord};
use crate::domain::seed::Chance;
use crate::domain::solver::{Control, Search};
use crate::screens::baseball::play::Play;
use crate::screens::puzzles::play::PuzzlePlay;
use crate::screens::{App, Start};
use crate::store::{GameFilter, Location, Record, Store};
use crate::text::Lang;
use crate::ui::Palette;
use crate::ui::testing::{dump, render};

const FRAME: Duration = Duration::from_millis(20);

pub struct Driver {
    pub app: App,
    pub now: Now,
    pub effects: Vec<Effect>,
}

impl Driver {
    /// Starts on the menu at nine on 2026-12-25, UTC, with its records in memory.
    pub fn new(lang: Lang, secrets: &[&str]) -> Self {
        Self::launch(Store::new(Location::Nowhere), Start::Menu, lang, secrets)
    }

    pub fn launch(mut store: Store, start: Start, lang: Lang, secrets: &[&str]) -> Self {
        let secrets = secrets
            .iter()
            .map(|text| (Rules::CLASSIC, Code::parse(text, Rules::CLASSIC).unwrap()));
        let now = Now {
            elapsed: Duration::ZERO,
            time: "2026-12-25T09:00:00Z".parse::<Timestamp>().unwrap(),
        };
        let launch = Launch {
            settings: store.settings(),
            store,
            dealer: Dealer::new(Chance::named(&["driver"]), None, secrets.collect()),
            rules: Default::default(),
            lang,
            ascii: false,
            find_zone: || TimeZone::UTC,
            find_networks: || {
                let networks = [("wlan0", [192, 0, 2, 7]), ("localhost", [127, 0, 0, 1])];
                networks
                    .map(|(name, ip)| Interface {
                        name: name.to_owned(),
                        ip: ip.into(),
                    })
                    .into()
            },
            save_file: |name, _| Ok(name.into()),
        };
        Self {
            app: start.app(launch, now),
            now,
            effects: Vec::new(),
        }
    }

    /// The screen on top, if it is of that kind.
    pub fn screen<S: 'static>(&self) -> Option<&S> {
        self.app.screen.state().0.downcast_ref()
    }

    /// The screen on top, which must be of that kind.
    #[track_caller]
    pub fn on<S: 'static>(&self) -> &S {
        let (_, found) = self.app.screen.state();
        assert_eq!(found, std::any::type_name::<S>());
        self.screen().unwrap()
    }

    pub fn store(&mut self) -> &mut Store {
        &mut self.app.context.store
    }

    /// What was deleted on purpose, and not brought back.
    pub fn deleted(&self) -> &[Record] {
        &self.app.context.deleted
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.effects.extend(self.app.update(event, self.now));
        self.app.save();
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
                '①'..='⑧' => KeyCode::F((key as u32 - '①' as u32) as u8 + 1),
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
        dump(&render(&mut self.app, 80, 24, Palette::Full))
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

    /// Lets time pass. As in the loop, a tick comes only when the screen has asked for one by then.
    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / FRAME.as_secs_f64()).round() as usize {
            self.now.elapsed += FRAME;
            self.now.time += FRAME;
            let asked = self.app.activity().wake_in;
            if asked.is_some_and(|wake_in| self.app.context.now.elapsed + wake_in <= self.now.elapsed) {
                self.send(Event::Tick);
            }
        }
        self
    }

    /// Gives the solver's answer to the current task.
    pub fn think(&mut self) -> &mut Self {
        let task = self.app.activity().solver.expect("a task");
        let answer = task.answer(&Search::new(task.rules, &Control::default()));
        self.send(Event::Answered(task, answer))
    }

    /// Wins the game on screen after those guesses.
    pub fn win_after(&mut self, guesses: &str) -> &mut Self {
        let secret = self.on::<Play>().game.secret;
        self.keys(&format!("{guesses}{secret}⏎"))
    }

    /// Gives the right answer to the puzzle on screen.
    pub fn solve(&mut self) -> &mut Self {
        let answer = self.on::<PuzzlePlay>().attempt.puzzle.answer;
        self.keys(&format!("{answer}⏎"))
    }

    /// From the menu, hosts a live duel that Bob joins.
    pub fn host_bob(&mut self) -> &mut Self {
        let (name, key) = (Name::from_record("Bob").unwrap(), "key".to_owned());
        self.keys("6↑↑↑↑⏎Ann⏎").send(Event::Live(listening()));
        self.send(Event::Live(News::Joined { name, key }))
    }

    pub fn games(&mut self) -> Vec<Game> {
        self.store().played(GameFilter::All)
    }
}

pub fn menu() -> Driver {
    Driver::new(Lang::English, &[])
}

pub fn with_secret(secret: &str) -> Driver {
    Driver::new(Lang::English, &[secret])
}

/// A copy of the program that keeps its records in that folder.
pub fn in_folder(folder: &Path) -> Driver {
    Driver::launch(
        Store::new(Location::Folder(folder.into())),
        Start::Menu,
        Lang::English,
        &[],
    )
}

pub fn latest(driver: &mut Driver) -> RaceRecord {
    driver.store().races().records.pop().unwrap().record
}

pub fn last_shared(driver: &Driver) -> &str {
    match driver.effects.last() {
        Some(Effect::Share(text)) => text,
        _ => panic!("nothing was shared"),
    }
}

/// The program started again a minute later, with other luck.
pub fn later_in_folder(folder: &Path) -> Driver {
    let mut driver = in_folder(folder);
    driver.now.time += SignedDuration::from_mins(1);
    driver.app.context.dealer = Dealer::new(Chance::named(&["later"]), None, Vec::new());
    driver
}

//! The screens, what they share, and where they can lead.

use std::mem::discriminant;
use std::rc::Rc;
use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::civil::Date;

use super::baseball::Baseball;
use super::daily::Daily;
use super::draw_form::DrawForm;
use super::field::Field;
use super::game_result::GameResult;
use super::keys::{self, Action, Binding};
use super::menu::Menu;
use super::race_form::RaceForm;
use super::race_result::RaceResult;
use super::records::Records;
use super::settings::SettingsScreen;
use super::solver::Solver;
use super::track::Track;
use super::{Answer, Effect, Now, Query, Question, Remark};
use crate::domain::baseball::{Dealer, Game, Rules, RulesChoice};
use crate::domain::racing::{Entry, Race};
use crate::domain::records::{Change, Setting, Settings};
use crate::text::{Lang, Shared};

/// How long confetti falls.
pub const CELEBRATION: Duration = Duration::from_millis(2200);

pub enum Screen {
    Menu(Menu),
    Baseball(Baseball),
    GameResult(GameResult),
    Daily(Daily),
    Solver(Solver),
    RaceForm(RaceForm),
    DrawForm(DrawForm),
    Track(Track),
    RaceResult(RaceResult),
    Records(Records),
    Settings(SettingsScreen),
}

/// Where a screen asks to go. A `bool` says whether the race was opened from Records.
pub enum Route {
    Menu,
    Baseball,
    NewGame(Rules),
    Resume(Game),
    GameOver(Game),
    Daily,
    PlayDaily(Date),
    Solver,
    RaceForm,
    DrawForm,
    Run(Entry),
    Replay(Rc<Race>, bool),
    Finish(Rc<Race>, bool),
    Records,
    BackToRecords,
    OpenGame(Game, i64),
    Settings,
    Share(String),
    Quit,
}

pub struct Context {
    pub now: Now,
    pub lang: Lang,
    pub ascii: bool,
    /// Rules given as flags or changed in this run. Only a game under them resumes.
    pub(super) asked_rules: RulesChoice,
    pub(super) settings: Settings,
    pub(super) dealer: Dealer,
    pub(super) effects: Vec<Effect>,
}

impl Context {
    pub fn menu_rules(&self) -> Rules {
        self.asked_rules.over(self.settings.rules())
    }

    pub(super) fn save(&mut self, change: Change) {
        self.effects.push(Effect::Save(change));
    }

    pub(super) fn load(&mut self, query: Query) {
        self.effects.push(Effect::Load(query));
    }

    pub(super) fn remember(&mut self, setting: Setting, value: impl ToString) {
        self.settings.set(setting, value.to_string());
        self.save(Change::Setting(setting, value.to_string()));
    }

    pub(super) fn share(&self, shared: Shared) -> Route {
        Route::Share(self.lang.share_text(shared, self.ascii))
    }
}

impl Screen {
    pub fn bindings(&self) -> Vec<Binding> {
        let mut bindings = match self {
            Self::Menu(_) => Menu::bindings(),
            Self::Baseball(screen) => screen.bindings(),
            Self::GameResult(screen) => screen.bindings(),
            Self::Daily(_) => Daily::bindings(),
            Self::Solver(screen) => screen.bindings(),
            Self::RaceForm(screen) => screen.bindings(),
            Self::DrawForm(screen) => screen.bindings(),
            Self::Track(screen) => screen.bindings(),
            Self::RaceResult(screen) => screen.bindings(),
            Self::Records(screen) => screen.bindings(),
            Self::Settings(_) => SettingsScreen::bindings(),
        };
        bindings.push(if self.is_typing() {
            keys::HELP_WHILE_TYPING
        } else {
            keys::HELP
        });
        bindings
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        match self {
            Self::Menu(screen) => screen.act(action),
            Self::Baseball(screen) => screen.act(action, context),
            Self::GameResult(screen) => screen.act(action, context),
            Self::Daily(screen) => screen.act(action),
            Self::Solver(screen) => screen.act(action),
            Self::RaceForm(screen) => screen.act(action, context),
            Self::DrawForm(screen) => screen.act(action, context),
            Self::Track(screen) => screen.act(action),
            Self::RaceResult(screen) => screen.act(action, context),
            Self::Records(screen) => screen.act(action, context),
            Self::Settings(screen) => screen.act(action, context),
        }
    }

    /// Whether characters are text, not shortcuts.
    pub fn is_typing(&self) -> bool {
        match self {
            Self::Solver(screen) => !screen.is_confirming,
            Self::RaceForm(_) => true,
            Self::DrawForm(screen) => screen.is_typing(),
            _ => false,
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        match self {
            Self::Solver(screen) => screen.field(),
            Self::RaceForm(screen) => Some(screen.field()),
            Self::DrawForm(screen) => screen.field(),
            _ => None,
        }
    }

    /// A key that is bound to nothing.
    pub(super) fn type_key(&mut self, key: KeyEvent) {
        if let Self::Baseball(screen) = self {
            screen.type_key(key);
        } else if let Some(field) = self.field() {
            field.type_key(key);
        }
    }

    pub(super) fn paste(&mut self, text: &str) -> Option<Remark> {
        let was_taken = match self {
            Self::Baseball(screen) => screen.paste(text),
            Self::Solver(screen) => screen.paste(text),
            Self::RaceForm(screen) => screen.paste(text),
            Self::DrawForm(screen) => screen.paste(text),
            _ => true,
        };
        let fits = was_taken || self.field().is_none_or(|field| field.insert(text.trim()));
        (!fits).then_some(Remark::InputTooLong)
    }

    pub(super) fn question(&self) -> Option<Question> {
        match self {
            Self::Baseball(screen) => screen.question(),
            Self::GameResult(screen) => screen.question(),
            Self::Solver(screen) => screen.question(),
            Self::Records(screen) => screen.question(),
            _ => None,
        }
    }

    pub(super) fn answer(&mut self, answer: Answer) {
        match (self, answer) {
            (Self::Baseball(screen), Answer::Advice(advice)) => screen.advise(advice),
            (Self::Solver(screen), Answer::Advice(advice)) => screen.advice = Some(advice),
            (Self::GameResult(screen), Answer::Review(review)) => screen.review = Some(review),
            (Self::Records(screen), Answer::Par(par)) => screen.set_par(par),
            _ => {}
        }
    }

    /// How far through its celebration a result is, from 0 to 1.
    pub fn celebration(&self, now: Duration) -> Option<f64> {
        let since = match self {
            Self::GameResult(screen) => screen.celebrating_since?,
            Self::RaceResult(screen) => screen.celebrating_since,
            _ => return None,
        };
        Some(now.saturating_sub(since).div_duration_f64(CELEBRATION)).filter(|&progress| progress < 1.0)
    }

    pub(super) fn is_moving(&self, now: Duration) -> bool {
        matches!(self, Self::Track(track) if track.is_moving()) || self.celebration(now).is_some()
    }

    /// The game being played.
    pub(super) fn game(&self) -> Option<&Game> {
        if let Self::Baseball(screen) = self {
            Some(&screen.game)
        } else {
            None
        }
    }

    pub(super) fn is_worth_parking(&self) -> bool {
        match self {
            Self::Baseball(screen) => !screen.game.is_over(),
            Self::Menu(_) | Self::Solver(_) | Self::RaceForm(_) | Self::DrawForm(_) | Self::Records(_) => true,
            _ => false,
        }
    }

    /// One screen of a kind is kept, and one game each for the menu and for any daily.
    pub(super) fn is_replaced_by(&self, other: &Self) -> bool {
        discriminant(self) == discriminant(other)
            && self.game().map(Game::daily_date) == other.game().map(Game::daily_date)
    }
}

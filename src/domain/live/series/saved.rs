//! What is kept of a series, so that a side that restarts can go on with it.

use std::mem::take;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Series;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::{Rules, ZeroRule};
use crate::domain::live::clocks::Clocks;
use crate::domain::live::code::Token;
use crate::domain::live::game::{Game, Seat, Step};
use crate::domain::racing::Name;
use crate::domain::seed::Chance;

/// After so long without a change, a series is over, and its open game gets a result.
const KEPT_FOR: Duration = Duration::from_secs(60 * 60);

/// What a series needs to have saved.
#[derive(Debug)]
pub enum Unsaved {
    Duel(Box<DuelRecord>),
    /// The text that `Series::restore` reads. It is empty once there is nothing to restore.
    Series(String),
}

impl Unsaved {
    pub(super) fn duel(record: DuelRecord) -> Self {
        Self::Duel(Box::new(record))
    }
}

#[derive(Serialize, Deserialize)]
struct Saved {
    address: String,
    token: Token,
    key: String,
    /// Ours, and then the friend's.
    names: [String; 2],
    digits: usize,
    zero: String,
    /// The last game that was settled, if there is one, and the one after it. Each comes with its number.
    games: Vec<(u32, Vec<Step>)>,
    /// In seconds since 1970.
    changed_at: i64,
    /// A series without them is left as it is when it lapses, since nothing says who went first.
    clocks: Option<Clocks>,
}

impl Saved {
    fn text(&self) -> String {
        serde_json::to_string(self).expect("a saved series has only text and whole numbers")
    }
}

impl Series {
    /// The series that was saved as that text. It does nothing until `connect`.
    pub fn restore(seat: Seat, setting: &str, now: Timestamp, chance: Chance) -> Option<Self> {
        let saved: Saved = serde_json::from_str(setting).ok()?;
        let changed_at = Timestamp::from_second(saved.changed_at).ok()?;
        let rules = Rules::new(saved.digits, saved.zero.parse::<ZeroRule>().ok()?)?;
        let [name, friend] = saved.names.map(|name| Name::from_record(&name));
        let mut games = Vec::new();
        for (number, steps) in saved.games {
            let mut game = Game::new(number, seat, rules);
            steps.into_iter().all(|step| game.take(step)).then_some(())?;
            games.push(game);
        }
        let mut series = Self {
            key: Some(saved.key),
            friend: Some(friend?),
            game: games.pop()?,
            previous: games.pop(),
            clocks: saved.clocks.unwrap_or_default(),
            ..Self::new(seat, saved.address, saved.token, name?, rules, changed_at, chance)
        };
        let away = series.advance_to(now);
        series.clocks.come_back(away, &series.game);
        series.is_over = away >= KEPT_FOR;
        (!series.is_over || saved.clocks.is_some()).then_some(series)
    }

    /// Whether a series that was just restored is too old to go on with.
    pub fn has_lapsed(&self) -> bool {
        self.is_over
    }

    pub(super) fn forget_the_saved_series(&mut self) {
        self.unsaved.push(Unsaved::Series(String::new()));
    }

    pub fn take_changes(&mut self) -> Vec<Unsaved> {
        let (true, Some(friend)) = (take(&mut self.has_changed), &self.friend) else {
            return take(&mut self.unsaved);
        };
        let games = self.previous.iter().chain([&self.game]);
        let saved = Saved {
            address: self.address.clone(),
            token: self.token,
            key: self.key.clone().unwrap_or_default(),
            names: [self.name.to_string(), friend.to_string()],
            digits: self.rules.digits(),
            zero: self.rules.zero().into_str().to_owned(),
            games: games.map(|game| (game.number, game.steps.clone())).collect(),
            changed_at: self.now.as_second(),
            clocks: Some(self.clocks),
        };
        let setting = Unsaved::Series(if self.is_over { String::new() } else { saved.text() });
        self.saved_at = self.now;
        let record = self.record().map(Unsaved::duel);
        take(&mut self.unsaved)
            .into_iter()
            .chain(record)
            .chain([setting])
            .collect()
    }
}

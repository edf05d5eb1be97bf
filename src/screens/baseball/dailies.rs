//! The daily games, and what day it is.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::Now;
use crate::domain::baseball::Game;
use crate::domain::baseball::daily::Streak;
use crate::screens::Context;
use crate::store::{GameFilter, Listing, Numbered};

pub struct Dailies {
    games: Vec<Numbered<Game>>,
    zone: TimeZone,
    now: Timestamp,
    pub today: Date,
    pub streak: Streak,
    /// The records could not be read, so nothing is known of the days.
    pub is_unread: bool,
}

impl Dailies {
    pub fn read(context: &mut Context) -> Self {
        let games = context.store.games(GameFilter::Daily);
        Self::of(games, context)
    }

    /// Like `read`, but does not look for the time zone where no daily was ever played.
    pub fn read_if_any(context: &mut Context) -> Option<Self> {
        let games = context.store.games(GameFilter::Daily);
        (!games.records.is_empty()).then(|| Self::of(games, context))
    }

    fn of(games: Listing<Game>, context: &Context) -> Self {
        let today = context.today();
        let played: Vec<Game> = games.records.iter().map(|game| game.record.clone()).collect();
        Self {
            zone: context.zone(),
            now: context.now.time,
            today,
            streak: Streak::of(&played, today),
            is_unread: games.fault.is_some(),
            games: games.records,
        }
    }

    pub fn played(&self) -> Vec<Game> {
        self.games.iter().map(|game| game.record.clone()).collect()
    }

    /// The game that stands for a date: its first finish, or else the one under way.
    pub fn game_of(&self, date: Date) -> Option<&Numbered<Game>> {
        let of_date = self.games.iter().filter(|game| game.record.daily_date() == Some(date));
        of_date.min_by_key(|game| (!game.record.is_over(), game.record.is_repeat))
    }

    pub fn keep_time(&mut self, now: Now) {
        self.now = now.time;
        let today = self.zone.to_datetime(now.time).date();
        if today != self.today {
            self.today = today;
            self.streak = Streak::of(&self.played(), today);
        }
    }

    pub fn until_midnight(&self) -> Option<Duration> {
        let midnight = self.zone.to_timestamp(self.today.tomorrow().ok()?.into()).ok()?;
        Some(self.now.duration_until(midnight).unsigned_abs())
    }
}

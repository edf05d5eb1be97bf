//! The daily games, and what day it is.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::{Found, Now};
use crate::domain::baseball::Game;
use crate::domain::baseball::daily::Streak;
use crate::records::Numbered;

pub struct Dailies {
    games: Vec<Numbered<Game>>,
    zone: TimeZone,
    now: Timestamp,
    pub today: Date,
    pub streak: Streak,
    /// Then nothing is known of the days.
    pub is_unread: bool,
}

impl Dailies {
    pub(in crate::app) fn new(found: Found, now: Now) -> Self {
        let today = found.date_at(now);
        Self {
            zone: found.zone(),
            now: now.time,
            today,
            streak: Streak::of(&found.played(), today),
            is_unread: found.games.fault.is_some(),
            games: found.games.records,
        }
    }

    pub(in crate::app) fn played(&self) -> Vec<Game> {
        self.games.iter().map(|game| game.record.clone()).collect()
    }

    /// The game that stands for a date: its first finish, or else the one under way.
    pub fn game_of(&self, date: Date) -> Option<&Numbered<Game>> {
        let of_date = self.games.iter().filter(|game| game.record.daily_date() == Some(date));
        of_date.min_by_key(|game| (!game.record.is_over(), game.record.is_repeat))
    }

    pub(in crate::app) fn keep_time(&mut self, now: Now) {
        self.now = now.time;
        let today = self.zone.to_datetime(now.time).date();
        if today != self.today {
            self.today = today;
            self.streak = Streak::of(&self.played(), today);
        }
    }

    pub(in crate::app) fn until_midnight(&self) -> Option<Duration> {
        let midnight = self.zone.to_timestamp(self.today.tomorrow().ok()?.into()).ok()?;
        Some(self.now.duration_until(midnight).unsigned_abs())
    }
}

//! The daily numbers and puzzles that were played, and what day it is.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::app::Now;
use crate::domain::baseball::daily::{Streak, last_date};
use crate::domain::baseball::puzzle::{Attempt, Deal};
use crate::domain::baseball::{Game, Outcome};
use crate::screens::Context;
use crate::store::{GameFilter, Listing};

/// One of the two things of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    Number,
    Puzzle,
}

impl Thing {
    pub const BOTH: [Self; 2] = [Self::Number, Self::Puzzle];
}

pub struct Dailies {
    games: Vec<Game>,
    puzzles: Vec<Attempt>,
    zone: TimeZone,
    now: Timestamp,
    pub today: Date,
    pub streak: Streak,
    /// The records could not be read, so nothing is known of the days.
    pub is_unread: bool,
}

impl Dailies {
    pub fn read(context: &mut Context) -> Self {
        let (games, puzzles) = (context.store.games(GameFilter::Daily), context.store.daily_puzzles());
        Self::of(games, puzzles, context)
    }

    /// Like `read`, but does not look for the time zone where no daily was ever played.
    pub fn read_if_any(context: &mut Context) -> Option<Self> {
        let (games, puzzles) = (context.store.games(GameFilter::Daily), context.store.daily_puzzles());
        (!games.records.is_empty() || !puzzles.records.is_empty()).then(|| Self::of(games, puzzles, context))
    }

    fn of(games: Listing<Game>, puzzles: Listing<Attempt>, context: &Context) -> Self {
        let (today, is_unread) = (context.today(), games.fault.is_some());
        let (games, puzzles) = (games.into_records(), puzzles.into_records());
        Self {
            zone: context.zone(),
            now: context.now.time,
            today,
            streak: Streak::of(&games, &puzzles, today),
            is_unread,
            games,
            puzzles,
        }
    }

    pub fn last_date(&self) -> Date {
        last_date(self.today, &self.games)
    }

    /// The game that stands for a date: its first finish, or else the one under way.
    pub fn game_of(&self, date: Date) -> Option<&Game> {
        let of_date = self.games.iter().filter(|game| game.daily_date() == Some(date));
        of_date.min_by_key(|game| (!game.is_over(), game.is_repeat))
    }

    pub fn puzzle_of(&self, date: Date) -> Option<&Attempt> {
        let deal = Deal::daily(date);
        deal.finished_among(&self.puzzles)
            .or(deal.under_way_among(&self.puzzles))
    }

    /// `None` if it has not been begun.
    pub fn outcome(&self, date: Date, thing: Thing) -> Option<Outcome> {
        match thing {
            Thing::Number => self.game_of(date).map(|game| game.outcome),
            Thing::Puzzle => self.puzzle_of(date).map(Attempt::outcome),
        }
    }

    pub fn left_on(&self, date: Date) -> Vec<Thing> {
        let is_left = |&thing: &Thing| matches!(self.outcome(date, thing), None | Some(Outcome::Unfinished));
        Thing::BOTH.into_iter().filter(is_left).collect()
    }

    pub fn is_due(&self, thing: Thing) -> bool {
        self.left_on(self.today).contains(&thing)
    }

    pub fn has_today_counted(&self) -> bool {
        Thing::BOTH
            .into_iter()
            .any(|thing| self.outcome(self.today, thing) == Some(Outcome::Won))
    }

    /// The streak that goes with a puzzle when it is shared, which only today's has.
    pub fn streak_with(&self, attempt: &Attempt) -> Option<usize> {
        let is_todays = attempt.deal == Deal::daily(self.today) && attempt.outcome() == Outcome::Won;
        Some(self.streak.current).filter(|&days| is_todays && days > 0)
    }

    pub fn keep_time(&mut self, now: Now) {
        self.now = now.time;
        let today = self.zone.to_datetime(now.time).date();
        if today != self.today {
            self.today = today;
            self.streak = Streak::of(&self.games, &self.puzzles, today);
        }
    }

    pub fn until_midnight(&self) -> Option<Duration> {
        let midnight = self.zone.to_timestamp(self.today.tomorrow().ok()?.into()).ok()?;
        Some(self.now.duration_until(midnight).unsigned_abs())
    }
}

//! What a picture can show.

use std::rc::Rc;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::domain::baseball::Game;
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::racing::{Race, RaceRecord};

#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Race(Rc<Race>),
    /// At least one prize.
    Prizes(Vec<RaceRecord>),
    Daily(Box<Game>),
    /// With the days of the streak that it belongs to.
    Puzzle(Box<Attempt>, Option<usize>),
}

impl Subject {
    /// The day that it belongs to, which need not be the day on which its picture is made.
    pub fn date(&self, zone: &TimeZone) -> Date {
        let day_of = |time| zone.to_datetime(time).date();
        match self {
            Self::Race(race) => day_of(race.record.started_at),
            Self::Prizes(prizes) => day_of(prizes[0].started_at),
            Self::Daily(game) => game.daily_date().unwrap_or_else(|| day_of(game.started_at)),
            Self::Puzzle(attempt, _) => day_of(attempt.started_at),
        }
    }

    /// Its word in the name of a file.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Race(race) => race.setup().kind(),
            Self::Prizes(_) => "prizes",
            Self::Daily(_) => "daily",
            Self::Puzzle(..) => "puzzle",
        }
    }
}

//! How hard a puzzle is.

use std::fmt;

use jiff::civil::Date;

use crate::domain::baseball::{Rules, ZeroRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level {
    digits: usize,
    width: usize,
}

impl Level {
    pub const ALL: [Self; 5] = [
        Self::of(3, 1),
        Self::of(3, 2),
        Self::of(4, 1),
        Self::of(4, 2),
        Self::of(4, 3),
    ];
    pub const FIRST: Self = Self::ALL[0];

    const fn of(digits: usize, width: usize) -> Self {
        Self { digits, width }
    }

    /// Levels are numbered from 1.
    pub fn new(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    pub fn number(self) -> usize {
        Self::ALL.into_iter().filter(|&level| level <= self).count()
    }

    /// The week starts easy, and ends hard.
    pub fn of_day(date: Date) -> Self {
        const MONDAY_TO_SUNDAY: [usize; 7] = [1, 2, 2, 3, 4, 4, 5];
        Self::ALL[MONDAY_TO_SUNDAY[date.weekday().to_monday_zero_offset() as usize] - 1]
    }

    /// For a position from a game, which can have more digits or be wider than any level.
    pub fn nearest(digits: usize, width: usize) -> Self {
        let exact = Self::of(digits.min(4), width);
        Self::ALL
            .into_iter()
            .rfind(|&level| level <= exact)
            .unwrap_or(Self::FIRST)
    }

    pub fn rules(self) -> Rules {
        Rules::new(self.digits, ZeroRule::Anywhere).unwrap_or(Rules::CLASSIC)
    }

    /// How long a middling player takes at this level, by which the rating judges a time.
    pub fn standard_seconds(self) -> u32 {
        [90, 180, 210, 360, 600][self.number() - 1]
    }

    pub fn width(self) -> usize {
        self.width
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

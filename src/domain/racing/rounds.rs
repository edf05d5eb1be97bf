//! How many times the dice are rolled.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::domain::typed;

pub const MAX_ROUNDS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Rounds(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum RoundsError {
    NotDigits,
    OutOfRange,
}

impl Rounds {
    pub const DRAW_DEFAULT: Self = Self(10);

    pub fn parse(text: &str) -> Result<Self, RoundsError> {
        Self::try_from(typed::whole_number(text).ok_or(RoundsError::NotDigits)?)
    }

    pub fn count(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Rounds {
    type Error = RoundsError;

    fn try_from(count: usize) -> Result<Self, RoundsError> {
        if (1..=MAX_ROUNDS).contains(&count) {
            Ok(Self(count))
        } else {
            Err(RoundsError::OutOfRange)
        }
    }
}

impl fmt::Display for Rounds {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

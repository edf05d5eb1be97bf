//! The dice that move the cars.

use crate::domain::seed::Seed;
use crate::domain::typed;

pub(super) const FACES: usize = 10;
const LOWEST_MOVING_ROLL: u8 = 4;
pub const STEP_CHANCE: f64 = 1.0 - LOWEST_MOVING_ROLL as f64 / FACES as f64;

pub fn moves(roll: u8) -> bool {
    roll >= LOWEST_MOVING_ROLL
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dice {
    Seeded(Seed),
    /// Round by round, in entry order.
    Fixed(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RollsError {
    NotADigit(String),
    Count { expected: usize, found: usize },
}

impl Dice {
    pub fn parse_rolls(text: &str) -> Result<Self, RollsError> {
        let roll = |setup: &str| match setup.trim().chars().map(typed::digit).collect::<Vec<_>>()[..] {
            [Some(roll)] => Ok(roll),
            _ => Err(RollsError::NotADigit(setup.to_owned())),
        };
        text.split(',').map(roll).collect::<Result<_, _>>().map(Self::Fixed)
    }

    pub fn seed(&self) -> Option<&Seed> {
        match self {
            Self::Seeded(seed) => Some(seed),
            Self::Fixed(_) => None,
        }
    }

    /// The form that `parse_rolls` reads.
    pub fn written_rolls(&self) -> Option<String> {
        let Self::Fixed(rolls) = self else { return None };
        Some(rolls.iter().map(u8::to_string).collect::<Vec<_>>().join(","))
    }
}

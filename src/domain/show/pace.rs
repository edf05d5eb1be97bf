//! How long each part of a race takes, in seconds. Nothing here may look at a die that has not been shown, so the total
//! is kept short by fixed budgets and not by knowing how the race ends.

use super::focus::RaceFocus;

pub const LIGHTS: f64 = 1.95;
pub const APPROACH: f64 = 1.5;
pub const FINISH: f64 = 1.4;

const ROUND: f64 = 1.05;
/// The rounds before the closing ones share a budget of this many seconds, however many of them there are.
const EARLY_ROUNDS: f64 = 11.5;
const CLOSING_ROUNDS: usize = 3;
/// The road's usual speed, in widths of the picture per second.
const ROAD_SPEED: f64 = 0.7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tempo {
    Usual,
    /// A closing round that can still change the result.
    Open,
    /// A closing round in which the margin is one step or less.
    Close,
    /// The rounds that are left cannot change the result.
    Settled,
}

impl Tempo {
    /// Chooses the tempo of the round that is about to be rolled. `left` counts the rounds left, including that one.
    pub fn before_round(focus: RaceFocus, distances: &[usize], left: usize) -> Self {
        let margin = if focus.is_order {
            Some(0)
        } else {
            focus.margin(distances)
        };
        match margin {
            None => Self::Usual,
            Some(margin) if margin > left => Self::Settled,
            Some(_) if left > CLOSING_ROUNDS => Self::Usual,
            Some(0 | 1) => Self::Close,
            Some(_) => Self::Open,
        }
    }

    fn slowness(self) -> f64 {
        match self {
            Self::Usual => 1.0,
            Self::Open => 1.2,
            Self::Close => 1.45,
            Self::Settled => 0.65,
        }
    }

    pub fn road_speed(self) -> f64 {
        ROAD_SPEED / self.slowness()
    }
}

pub fn round(tempo: Tempo, rounds: usize, left: usize) -> f64 {
    let usual = if left > CLOSING_ROUNDS {
        ROUND.min(EARLY_ROUNDS / (rounds - CLOSING_ROUNDS) as f64)
    } else {
        ROUND
    };
    usual * tempo.slowness()
}

/// The seconds left for sudden death. Each round takes at most a fixed share of them, so they never run out.
pub struct TieBudget(f64);

impl TieBudget {
    pub fn new(tied_cars: usize) -> Self {
        Self(if tied_cars > 8 { 8.0 } else { 6.0 })
    }

    pub fn spend(&mut self, dice: usize) -> f64 {
        const A_DIE: f64 = 0.55;
        const AFTER_THE_DICE: f64 = 0.6;
        const LARGEST_SHARE: f64 = 0.32;
        let seconds = (A_DIE * dice as f64 + AFTER_THE_DICE).min(self.0 * LARGEST_SHARE);
        self.0 -= seconds;
        seconds
    }
}

/// Returns how long the cars take to cross the line. An order gets more time for more cars, so that each place can be
/// read as it is taken.
pub fn crossing(focus: RaceFocus, cars: usize) -> f64 {
    if focus.is_order {
        (1.8 + 0.1 * cars as f64).min(4.5)
    } else {
        2.2
    }
}

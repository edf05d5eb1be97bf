//! One moment of a race, as it is to be painted. Positions run from 0 at the left of the picture to 1 at the right.

use super::{Call, End};
use crate::domain::racing::Odds;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub phase: Phase,
    /// The end of the field that decides.
    pub end: End,
    /// In entry order, which is the order of the lanes.
    pub cars: Vec<CarView>,
    /// How far the road has streamed past, in widths of the picture.
    pub travel: f64,
    /// Seconds since the show began, for animations that do not depend on the race.
    pub clock: f64,
    pub finish_line: Option<f64>,
    pub call: Call,
    /// Every car, in order of how much it deserves a lane when there is no room for all.
    pub attention: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// The start, with this many of the `LIGHTS` lit red.
    Lights(usize),
    /// `round` counts from 1, and `done` is the fraction of all the rounds that has been run.
    Round {
        round: usize,
        done: f64,
    },
    RunIn,
    PhotoFinish,
    Finish,
}

impl Scene {
    /// Whether there are too many cars for anyone to follow their dice, or to care where the losers came.
    pub fn is_big_field(cars: usize) -> bool {
        cars > 30
    }

    /// The same moment with only the cars moving: the road and the crowd stand still, and no car puffs.
    pub fn calmed(mut self) -> Self {
        /// The start is out of sight once the road has moved this far.
        const PAST_THE_START: f64 = 1.0;
        self.travel = if self.travel > 0.0 { PAST_THE_START } else { 0.0 };
        self.clock = 0.0;
        self.cars.iter_mut().for_each(|car| car.reaction = None);
        self
    }

    pub fn still_in(&self) -> usize {
        self.cars.iter().filter(|car| !car.is_out).count()
    }
}

pub const LIGHTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct CarView {
    /// Where the car's nose is in the picture.
    pub position: f64,
    pub distance: usize,
    pub die: Die,
    /// Runs from 0 to 1 while the car reacts to a die that has just fallen, and is `None` at other times.
    pub reaction: Option<f64>,
    pub mark: CarStatus,
    pub odds: Option<Odds>,
    /// No dice that are still to fall can put it among the deciding places.
    pub is_out: bool,
    /// The number that chooses its colours.
    pub livery: usize,
    /// The car's finishing place, which is `None` until it crosses the line.
    pub place: Option<usize>,
}

impl CarView {
    pub(super) fn at_rest(position: f64, distance: usize) -> Self {
        Self {
            position,
            distance,
            die: Die::None,
            reaction: None,
            mark: CarStatus::None,
            odds: None,
            is_out: false,
            livery: 0,
            place: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    None,
    /// The die is about to fall in a photo finish.
    Awaited,
    Fallen(u8),
    /// The previous round's roll, which stays until this round's die falls.
    Earlier(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum CarStatus {
    None,
    /// It is in a photo finish, but does not now hold a deciding place.
    Tied,
    /// It would win or be picked if the race ended now.
    Deciding,
    /// It has won or been picked.
    Decided,
}

/// Goes from 0 to 1 as `progress` goes from `start` to `start + span`.
pub(super) fn within(progress: f64, start: f64, span: f64) -> f64 {
    ((progress - start) / span).clamp(0.0, 1.0)
}

/// Reshapes a progress from 0 to 1 so that the motion starts and ends gently.
pub(super) fn eased(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}

pub(super) fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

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
    /// Seconds since the start, for what moves by itself.
    pub clock: f64,
    pub finish_line: Option<f64>,
    pub call: Call,
    /// Every car, from those that most deserve a lane when there is no room for all.
    pub attention: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    /// So many of `LIGHTS` are red.
    Lights(usize),
    /// `round` counts from 1, and `done` is the share of all rounds.
    Round {
        round: usize,
        done: f64,
    },
    RunIn,
    PhotoFinish,
    Finish,
}

pub const LIGHTS: usize = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct CarView {
    /// Of its nose.
    pub position: f64,
    pub distance: usize,
    pub die: Die,
    /// How far it is through answering its die, from 0 to 1, while it does.
    pub reaction: Option<f64>,
    pub mark: Mark,
    pub odds: Option<Odds>,
    /// From the moment that it crosses the line.
    pub place: Option<usize>,
}

impl CarView {
    pub(super) fn at_rest(position: f64, distance: usize) -> Self {
        Self {
            position,
            distance,
            die: Die::None,
            reaction: None,
            mark: Mark::None,
            odds: None,
            place: None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Die {
    None,
    /// About to fall in a photo finish.
    Awaited,
    Fallen(u8),
    /// Last round's, until this round's falls.
    Earlier(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    None,
    /// In a photo finish, but not now in a deciding place.
    Tied,
    /// It would win or be picked if the race ended now.
    Deciding,
    /// It has won or been picked.
    Decided,
}

/// From 0 to 1 as `progress` passes through the span that begins at `start`.
pub(super) fn within(progress: f64, start: f64, span: f64) -> f64 {
    ((progress - start) / span).clamp(0.0, 1.0)
}

/// Starts and ends gently.
pub(super) fn eased(progress: f64) -> f64 {
    progress * progress * (3.0 - 2.0 * progress)
}

pub(super) fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

//! The field after the last round: ties come apart, and the line comes in from the right and passes every car.
//!
//! A tie is given a slot for each of its cars, and stands in the middle of them. When it splits, each part moves to the
//! middle of its own slots. So no other car has to move, and the order in the picture is always the order of the race.

use std::cmp::Reverse;

use super::focus::{End, RaceFocus};
use super::scene::{CarStatus, CarView, Die, between, eased, within};
use crate::domain::racing::{Runner, Tie, moves};

const REARMOST: f64 = 0.08;
/// The leaders stand further back when they are tied, to leave road ahead for their sudden death.
const FOREMOST_IF_TIED: f64 = 0.74;
const FOREMOST: f64 = 0.86;
const WIDEST_STEP: f64 = 0.2;
/// These three are fractions of a sudden-death round. The dice fall one after another from `FIRST_FALL` to
/// `ALL_FALLEN`, and a car takes `SURGE` to move up after its die.
const FIRST_FALL: f64 = 0.12;
pub const ALL_FALLEN: f64 = 0.62;
const SURGE: f64 = 0.26;

#[derive(Default)]
pub struct RunIn {
    /// Where each car stands between two sudden-death rounds.
    positions: Vec<f64>,
    /// For each car, how many others it is ahead of.
    standings: Vec<usize>,
    /// The room that each tied car is given, as a fraction of the picture's width.
    slot: f64,
    /// Where the line is at the start of the current beat, and at its end.
    line: (f64, f64),
}

/// A car's part in a sudden-death round.
struct Roller {
    car: usize,
    /// `None` until its die has fallen.
    roll: Option<u8>,
    reaction: f64,
}

impl Roller {
    fn has_moved(&self) -> bool {
        self.roll.is_some_and(moves)
    }

    fn surge(&self) -> f64 {
        if self.has_moved() { eased(self.reaction) } else { 0.0 }
    }
}

/// Returns the cars of each tie at `progress` through the round. The dice fall one at a time, across all the ties.
fn rollers(ties: &[Tie], progress: f64) -> Vec<Vec<Roller>> {
    let dice: usize = ties.iter().map(|tie| tie.rolls.len()).sum();
    let mut turns = (0..dice).map(|turn| between(FIRST_FALL, ALL_FALLEN, turn as f64 / (dice - 1).max(1) as f64));
    let mut roller = |&(car, roll): &(usize, u8)| {
        let fall = turns.next().unwrap_or(ALL_FALLEN);
        Roller {
            car,
            roll: (progress >= fall).then_some(roll),
            reaction: within(progress, fall, SURGE),
        }
    };
    ties.iter()
        .map(|tie| tie.rolls.iter().map(&mut roller).collect())
        .collect()
}

impl RunIn {
    /// Lays out the field after the last round. `ties` are those that it left. Their rolls have not been shown yet, so
    /// they must not affect the layout.
    pub fn new(distances: &[usize], ties: &[Tie]) -> Self {
        let mut order: Vec<usize> = (0..distances.len()).collect();
        order.sort_by_key(|&car| Reverse(distances[car]));
        let lead = distances[order[0]];
        let spread = (lead - distances[order[order.len() - 1]]) as f64;
        let tied_cars: usize = ties.iter().map(|tie| tie.rolls.len()).sum();
        // This slot is measured in steps. It grows with the field's spread, so that it stays visible when steps are
        // small.
        let slot = (spread / tied_cars.max(3) as f64).max(0.9);

        let mut depths = vec![0.0; distances.len()];
        let mut standings = vec![0; distances.len()];
        let mut added = 0.0;
        let mut ahead = 0;
        for level in order.chunk_by(|&a, &b| distances[a] == distances[b]) {
            let is_tie = ties.iter().any(|tie| tie.place == ahead + 1);
            let room = if is_tie { slot * (level.len() - 1) as f64 } else { 0.0 };
            ahead += level.len();
            for &car in level {
                depths[car] = (lead - distances[car]) as f64 + added + room / 2.0;
                standings[car] = distances.len() - ahead;
            }
            added += room;
        }
        let is_lead_tied = matches!(ties, [tie] if tie.place == 1);
        let foremost = if is_lead_tied { FOREMOST_IF_TIED } else { FOREMOST };
        let step = ((foremost - REARMOST) / (spread + added)).min(WIDEST_STEP);
        let mut run_in = Self {
            positions: depths.iter().map(|depth| foremost - depth * step).collect(),
            standings,
            slot: slot * step,
            line: (0.0, 0.0),
        };
        run_in.line = run_in.approach(ties, foremost);
        run_in
    }

    /// Returns where the finish line starts and ends its approach. It starts out of sight, and stops ahead of any tied
    /// car.
    fn approach(&self, ties: &[Tie], foremost: f64) -> (f64, f64) {
        const ROAD_FOR_TIES: f64 = 0.22;
        const SHORTEST_RUN: f64 = 0.5;
        const LAST_IN_SIGHT: f64 = 0.97;
        const OUT_OF_SIGHT: f64 = 1.1;
        let end = self
            .reach(ties)
            .map_or(foremost + 0.08, |reach| reach + ROAD_FOR_TIES)
            .min(LAST_IN_SIGHT);
        ((end + SHORTEST_RUN).max(OUT_OF_SIGHT), end)
    }

    /// The furthest forward that any tied car can end up.
    fn reach(&self, ties: &[Tie]) -> Option<f64> {
        let tie = ties.first()?;
        let &(car, _) = tie.rolls.first()?;
        Some(self.positions[car] + self.slot * (tie.rolls.len() - 1) as f64 / 2.0)
    }

    /// Moves the finish line a fixed share of the way to the tied cars, so that its position cannot give away how many
    /// rounds remain.
    pub fn begin_sudden_death(&mut self, ties: &[Tie]) {
        const SHARE: f64 = 0.55;
        const CLOSEST: f64 = 0.03;
        let (_, now) = self.line;
        let limit = self.reach(ties).map_or(now, |reach| reach + CLOSEST).min(now);
        self.line = (now, between(now, limit, SHARE));
    }

    pub fn end_sudden_death(&mut self, ties: &[Tie]) {
        (self.positions, self.standings) = self.during(&rollers(ties, 1.0));
    }

    pub fn begin_crossing(&mut self) {
        const PAST_THE_NOSE: f64 = 0.01;
        let rearmost = self.positions.iter().copied().fold(1.0, f64::min);
        self.line = (self.line.1, rearmost - PAST_THE_NOSE);
    }

    pub fn begin_finish(&mut self) {
        const ROLL_ON: f64 = 0.42;
        self.line = (self.line.1, self.line.1 - ROLL_ON);
    }

    pub fn line_at(&self, share: f64) -> f64 {
        between(self.line.0, self.line.1, share)
    }

    /// Returns how much of its way across the field the line has gone. It moves slowest past the cars at the deciding
    /// end.
    pub fn crossing_share(focus: RaceFocus, progress: f64) -> f64 {
        const STEADY: f64 = 0.35;
        let slowed = match focus.end {
            _ if focus.is_order => progress,
            End::Front => progress * progress,
            End::Back => 1.0 - (1.0 - progress) * (1.0 - progress),
        };
        between(slowed, progress, STEADY)
    }

    /// Returns the positions and the standings, counting only the dice that have fallen.
    fn during(&self, ties: &[Vec<Roller>]) -> (Vec<f64>, Vec<usize>) {
        let mut positions = self.positions.clone();
        let mut standings = self.standings.clone();
        for tie in ties {
            let size = tie.len() as f64;
            let surged: f64 = tie.iter().map(Roller::surge).sum();
            let left_behind = tie.iter().filter(|roller| !roller.has_moved()).count();
            for roller in tie {
                positions[roller.car] += self.slot * (roller.surge() * size - surged) / 2.0;
                if roller.has_moved() {
                    standings[roller.car] += left_behind;
                }
            }
        }
        (positions, standings)
    }

    /// Returns the cars, the runners for their odds, and their standings at `progress` through a sudden-death round.
    /// With no `ties`, the cars are at rest.
    pub fn field(&self, distances: &[usize], ties: &[Tie], progress: f64) -> (Vec<CarView>, Vec<Runner>, Vec<usize>) {
        let rollers = rollers(ties, progress);
        let (positions, standings) = self.during(&rollers);
        let mut cars: Vec<CarView> = positions
            .into_iter()
            .zip(distances)
            .map(|(position, &distance)| CarView::at_rest(position, distance))
            .collect();
        // Standings are doubled, so that a step gained within a tie cannot bring a car level with one outside it.
        let runner = |&standing: &usize| Runner {
            distance: 2 * standing,
            rolls_left: 0,
        };
        let mut runners: Vec<Runner> = self.standings.iter().map(runner).collect();
        for roller in rollers.iter().flatten() {
            let car = &mut cars[roller.car];
            car.die = roller.roll.map_or(Die::Awaited, Die::Fallen);
            car.reaction = roller.roll.and((roller.reaction < 1.0).then_some(roller.reaction));
            car.mark = CarStatus::Tied;
            runners[roller.car].distance += usize::from(roller.has_moved());
            runners[roller.car].rolls_left = usize::from(roller.roll.is_none());
        }
        (cars, runners, standings)
    }
}

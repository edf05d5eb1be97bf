//! Plays back a race that has already been decided, as a sequence of beats.
//!
//! What a scene holds, and when, depends only on the dice that have fallen by then. So nothing gives the ending away:
//! not the pace, the camera, the commentary or the odds.

mod call;
mod commentary;
mod focus;
mod lanes;
mod pace;
mod rounds;
mod run_in;
mod scene;
mod subject;
#[cfg(test)]
mod tests;
mod view;

use std::rc::Rc;

use super::racing::{Race, Tie};
pub use call::Call;
use commentary::Commentator;
pub use focus::End;
use focus::RaceFocus;
use pace::{Tempo, TieBudget};
use run_in::RunIn;
use scene::between;
pub use scene::{CarStatus, CarView, Die, LIGHTS, Phase, Scene};
pub use subject::Subject;

/// One stretch of the show. Rounds, and rounds of sudden death, count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Beat {
    Lights,
    Round(usize, Tempo),
    /// The finish line comes into sight.
    Approach,
    SuddenDeath(usize),
    /// The cars cross the line.
    Crossing,
    Finish,
}

pub struct Show {
    race: Rc<Race>,
    focus: RaceFocus,
    beat: Beat,
    /// How long the current beat lasts, in seconds.
    length: f64,
    elapsed: f64,
    /// `clock`, `travel` and `distances` hold their values from the start of the current beat.
    clock: f64,
    travel: f64,
    distances: Vec<usize>,
    run_in: RunIn,
    tie_budget: TieBudget,
    commentator: Commentator,
    call: Call,
    /// The next line of commentary. It is held back until the beat's last die has fallen, so that it gives nothing
    /// away.
    next_call: Option<Call>,
}

impl Show {
    pub fn new(race: Rc<Race>) -> Self {
        let cars = race.setup().names.len();
        let focus = RaceFocus::of(race.setup());
        Self {
            race,
            focus,
            beat: Beat::Lights,
            length: pace::LIGHTS,
            elapsed: 0.0,
            clock: 0.0,
            travel: 0.0,
            distances: vec![0; cars],
            run_in: RunIn::default(),
            tie_budget: TieBudget::new(0),
            commentator: Commentator::new(focus, cars),
            call: Call::OnTheGrid,
            next_call: None,
        }
    }

    /// How long the whole show of a race lasts.
    pub fn seconds(race: &Rc<Race>) -> f64 {
        let mut show = Self::new(Rc::clone(race));
        show.advance(f64::MAX);
        show.clock + show.elapsed
    }

    pub fn race(&self) -> &Rc<Race> {
        &self.race
    }

    pub fn is_over(&self) -> bool {
        self.beat == Beat::Finish && self.is_between_beats()
    }

    pub fn is_between_beats(&self) -> bool {
        self.elapsed >= self.length
    }

    pub fn advance(&mut self, mut seconds: f64) {
        while seconds > self.length - self.elapsed && self.beat != Beat::Finish {
            seconds -= self.length - self.elapsed;
            self.begin_next_beat();
        }
        self.elapsed = self.length.min(self.elapsed + seconds);
    }

    /// Advances like `advance`, but stops at the end of the beat. A very short beat is slowed down so that it can be
    /// seen.
    pub fn advance_within_beat(&mut self, seconds: f64) {
        const SHORTEST: f64 = 0.6;
        self.elapsed = self
            .length
            .min(self.elapsed + seconds * (self.length / SHORTEST).min(1.0));
    }

    /// Skips the rest of the current beat and starts the next.
    pub fn begin_next_beat(&mut self) {
        self.elapsed = self.length;
        let next = match self.beat {
            Beat::Lights => self.round_beat(0),
            Beat::Round(round, _) => {
                self.distances = self.distances_after(round);
                if round + 1 < self.rounds() {
                    self.round_beat(round + 1)
                } else {
                    Beat::Approach
                }
            }
            Beat::Approach => self.sudden_death_or_crossing(0),
            Beat::SuddenDeath(round) => {
                self.run_in.end_sudden_death(ties_of(&self.race, round));
                self.sudden_death_or_crossing(round + 1)
            }
            Beat::Crossing => Beat::Finish,
            Beat::Finish => return,
        };
        self.travel = self.travel_now();
        self.clock += self.length;
        if let Some(call) = self.next_call.take() {
            self.call = call;
        }
        self.beat = next;
        self.elapsed = 0.0;
        self.length = self.prepare_beat();
    }

    pub fn is_on_the_grid(&self) -> bool {
        self.beat == Beat::Lights
    }

    fn rounds(&self) -> usize {
        self.race.setup().rounds().count()
    }

    fn progress(&self) -> f64 {
        if self.is_between_beats() {
            1.0
        } else {
            self.elapsed / self.length
        }
    }

    fn round_beat(&self, round: usize) -> Beat {
        Beat::Round(
            round,
            Tempo::before_round(self.focus, &self.distances, self.rounds() - round),
        )
    }

    fn sudden_death_or_crossing(&self, round: usize) -> Beat {
        if ties_of(&self.race, round).is_empty() {
            Beat::Crossing
        } else {
            Beat::SuddenDeath(round)
        }
    }

    fn distances_after(&self, round: usize) -> Vec<usize> {
        let mut distances = self.distances.clone();
        self.race.advance(&mut distances, round);
        distances
    }

    /// Sets up the beat that is starting, and returns its length in seconds.
    fn prepare_beat(&mut self) -> f64 {
        match self.beat {
            Beat::Lights => pace::LIGHTS,
            Beat::Round(round, tempo) => {
                let left = self.rounds() - round;
                let length = pace::round(tempo, self.rounds(), left);
                if round == 0 {
                    self.call = Call::Away;
                }
                let has_been_read = self.clock + length > pace::LIGHTS + 1.2;
                if has_been_read {
                    let fallen_at = self.clock + length * rounds::ALL_FALLEN;
                    self.next_call = self
                        .commentator
                        .after_round(&self.distances_after(round), left - 1, fallen_at);
                }
                length
            }
            Beat::Approach => {
                let ties = ties_of(&self.race, 0);
                let sudden_death = &self.race.sudden_death;
                self.run_in = RunIn::new(&self.distances, sudden_death.first().map_or(&[], Vec::as_slice));
                if ties.is_empty() {
                    sudden_death
                        .iter()
                        .for_each(|unseen| self.run_in.end_sudden_death(unseen));
                }
                self.tie_budget = TieBudget::new(tied_cars(ties).len());
                self.next_call = Some(self.call_on_ties(ties).unwrap_or(Call::LineInSight));
                pace::APPROACH
            }
            Beat::SuddenDeath(round) => {
                let ties = ties_of(&self.race, round);
                self.run_in.begin_sudden_death(ties);
                self.next_call = Some(self.call_after_ties(round));
                self.tie_budget.spend(tied_cars(ties).len())
            }
            Beat::Crossing => {
                self.run_in.begin_crossing();
                pace::crossing(self.focus, self.distances.len())
            }
            Beat::Finish => {
                self.run_in.begin_finish();
                pace::FINISH
            }
        }
    }

    fn call_on_ties(&self, ties: &[Tie]) -> Option<Call> {
        match ties {
            [] => None,
            [_] => Some(Call::PhotoFinish(tied_cars(ties))),
            _ => Some(Call::TiesLeft {
                cars: tied_cars(ties).len(),
            }),
        }
    }

    fn call_after_ties(&self, round: usize) -> Call {
        let ties_left = ties_of(&self.race, round + 1);
        if ties_left.len() == 1 && tied_cars(ties_left) == tied_cars(ties_of(&self.race, round)) {
            return Call::StillLevel;
        }
        self.call_on_ties(ties_left)
            .unwrap_or(match self.race.record.winners[..] {
                [car] => Call::Parted(self.focus.end, car),
                _ => Call::PlacesSettled,
            })
    }

    /// Returns how far the road has scrolled. The finish line is painted on the road, so once the line is coming the
    /// road moves with it.
    fn travel_now(&self) -> f64 {
        /// The line only creeps during sudden death, so the road gets this extra speed to keep the cars from looking
        /// parked.
        const SLOW_MOTION: f64 = 0.14;
        const GETTING_UP_TO_SPEED: f64 = 0.8;
        let since_the_start = |seconds: f64| {
            let seconds = seconds - pace::LIGHTS;
            let accelerating = seconds.min(GETTING_UP_TO_SPEED);
            accelerating * accelerating / (2.0 * GETTING_UP_TO_SPEED) + seconds - accelerating
        };
        let added = match (self.beat, self.finish_line()) {
            (Beat::Round(_, tempo), _) => {
                tempo.road_speed() * (since_the_start(self.clock + self.elapsed) - since_the_start(self.clock))
            }
            (Beat::SuddenDeath(_), Some(line)) => self.run_in.line_at(0.0) - line + SLOW_MOTION * self.elapsed,
            (_, Some(line)) => self.run_in.line_at(0.0) - line,
            (_, None) => 0.0,
        };
        self.travel + added
    }

    fn finish_line(&self) -> Option<f64> {
        let progress = self.progress();
        let share = match self.beat {
            Beat::Lights | Beat::Round(..) => return None,
            Beat::Approach => between(1.0 - (1.0 - progress).powi(2), progress, 0.25),
            Beat::SuddenDeath(_) => progress,
            Beat::Finish => between(progress * progress, progress, 0.5),
            Beat::Crossing => RunIn::crossing_share(self.focus, progress),
        };
        Some(self.run_in.line_at(share))
    }
}

/// Nobody cares who is first into a group, so there the ties come apart unseen.
fn ties_of(race: &Race, round: usize) -> &[Tie] {
    let shown = race.sudden_death.get(round).filter(|_| race.setup().groups().is_none());
    shown.map_or(&[], Vec::as_slice)
}

fn tied_cars(ties: &[Tie]) -> Vec<usize> {
    ties.iter().flat_map(|tie| &tie.rolls).map(|&(car, _)| car).collect()
}

//! What is worth saying about a race. `text` has the words.

use super::focus::{End, RaceFocus};
use super::pace::Tempo;
use super::{Call, CarStatus, CarView};
use crate::domain::racing::{Goal, Odds};

/// The seconds that a line stays before another may replace it.
const SHORTEST_STAY: f64 = 0.95;
/// After this many seconds a new line is due, even if the same cars hold the deciding places.
const LONGEST_STAY: f64 = 2.0;
/// A recovery is worth a line only if the car was last and this many steps behind the leader. Where last place decides,
/// it must also have got this many steps clear of it.
const COMEBACK: usize = 2;

impl Call {
    /// More dice may have fallen since this call was made. Returns it brought up to date, or `Silence` if it is now
    /// false.
    pub(super) fn if_still_true(self, focus: RaceFocus, cars: &[CarView]) -> Self {
        let deciding: Vec<usize> = (0..cars.len())
            .filter(|&car| cars[car].mark >= CarStatus::Deciding)
            .collect();
        let distances: Vec<usize> = cars.iter().map(|car| car.distance).collect();
        let holds = match self {
            Self::Holds { end, car, .. } if deciding == [car] => {
                return focus
                    .margin(&distances)
                    .map_or(Self::Silence, |steps| Self::Holds { end, car, steps });
            }
            Self::Holds { .. } => false,
            Self::AllLevel => deciding.is_empty(),
            Self::Takes(_, car) | Self::Comeback(car) | Self::Enters { car, .. } | Self::Passes(End::Front, car, _) => {
                deciding.contains(&car)
            }
            Self::Passes(End::Back, car, _) | Self::Escapes(car) => !deciding.contains(&car),
            Self::Level(_, first, second) => deciding == [first, second],
            Self::Pack(_, ref pack) => deciding == *pack,
            Self::CloseFinish => !cars
                .iter()
                .any(|car| car.odds == Some(Odds::Certain) && focus.goal != Some(Goal::Win)),
            Self::StillLevel => {
                !cars.iter().any(|car| car.mark == CarStatus::Tied) || deciding.is_empty() || focus.is_order
            }
            _ => true,
        };
        if holds { self } else { Self::Silence }
    }
}

pub struct Commentator {
    focus: RaceFocus,
    spoke_at: f64,
    /// The cars that held the deciding places when the last line was spoken.
    deciding: Vec<usize>,
    /// Cars that have been last and well off the pace, and have not been praised for recovering.
    has_trailed: Vec<bool>,
    has_called_result: bool,
}

impl Commentator {
    pub fn new(focus: RaceFocus, cars: usize) -> Self {
        Self {
            focus,
            spoke_at: f64::NEG_INFINITY,
            deciding: Vec::new(),
            has_trailed: vec![false; cars],
            has_called_result: false,
        }
    }

    /// Returns a new line, if one is due, for the moment `clock` at which a round's dice have given these distances.
    pub fn after_round(&mut self, distances: &[usize], rounds_left: usize, clock: f64) -> Option<Call> {
        let silence = clock - self.spoke_at;
        if (silence < SHORTEST_STAY && rounds_left > 0) || self.has_called_result || distances.len() < 2 {
            return None;
        }
        let ranking = self.focus.ranking(distances);
        let deciding = self.focus.deciding(&ranking, distances);
        let tempo = Tempo::before_round(self.focus, distances, rounds_left);
        self.has_called_result = tempo == Tempo::Settled && rounds_left > 0;
        let call = if self.has_called_result {
            Some(match *deciding {
                [car] => Call::Settled(self.focus.end, car),
                _ => Call::PlacesSettled,
            })
        } else if let Some(call) = self.recovery(distances, deciding) {
            Some(call)
        } else if rounds_left == 1 && tempo == Tempo::Close && !self.focus.is_order {
            Some(Call::CloseFinish)
        } else if deciding != self.deciding || silence > LONGEST_STAY {
            self.state_of_play(distances, deciding)
        } else {
            None
        };
        self.note_trailers(distances);
        if call.is_some() {
            self.spoke_at = clock;
            self.deciding = deciding.to_vec();
        }
        call
    }

    fn note_trailers(&mut self, distances: &[usize]) {
        let (Some(&last), Some(&lead)) = (distances.iter().min(), distances.iter().max()) else {
            return;
        };
        // Sharing last place with a crowd is no story.
        if distances.iter().filter(|&&distance| distance == last).count() > 2 {
            return;
        }
        for (has_trailed, &distance) in self.has_trailed.iter_mut().zip(distances) {
            *has_trailed |= distance == last && last + COMEBACK <= lead;
        }
    }

    fn recovery(&mut self, distances: &[usize], deciding: &[usize]) -> Option<Call> {
        let last = *distances.iter().min()?;
        let has_recovered = |&car: &usize| match self.focus.end {
            End::Front => deciding.contains(&car) && deciding.len() <= self.focus.places + 1,
            End::Back => distances[car] >= last + COMEBACK && !deciding.contains(&car),
        };
        let car = (0..distances.len())
            .filter(|&car| self.has_trailed[car])
            .find(has_recovered)?;
        self.has_trailed[car] = false;
        Some(match self.focus.end {
            End::Front => Call::Comeback(car),
            End::Back => Call::Escapes(car),
        })
    }

    fn state_of_play(&self, distances: &[usize], deciding: &[usize]) -> Option<Call> {
        let RaceFocus { end, places, .. } = self.focus;
        if deciding.is_empty() {
            return Some(Call::AllLevel);
        }
        if places > 1 {
            let &car = deciding.iter().find(|car| !self.deciding.contains(car))?;
            return Some(Call::Enters { end, car, places });
        }
        Some(match (deciding, &self.deciding[..]) {
            (&[car], &[earlier]) if car == earlier => Call::Holds {
                end,
                car,
                steps: self.focus.margin(distances)?,
            },
            (&[car], &[earlier]) if end == End::Front => Call::Passes(end, car, earlier),
            (&[car], &[earlier]) => Call::Passes(end, earlier, car),
            (&[car], _) => Call::Takes(end, car),
            (&[first, second], _) => Call::Level(end, first, second),
            _ => Call::Pack(end, deciding.to_vec()),
        })
    }
}

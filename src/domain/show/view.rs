//! Builds the `Scene` for the moment that a show has reached.

use super::scene::{between, eased, within};
use super::{Beat, Call, CarStatus, CarView, LIGHTS, Phase, Scene, Show, rounds, run_in, ties_of};
use crate::domain::racing::{Runner, odds};

impl Show {
    pub fn scene(&self) -> Scene {
        let (mut cars, runners, standings) = self.field();
        let mut attention = self.focus.ranking(&standings);
        for &car in self.focus.deciding(&attention, &standings) {
            cars[car].mark = CarStatus::Deciding;
        }
        let liveries = self.race.setup().liveries();
        for (car, is_out) in self.focus.are_out(&runners).into_iter().enumerate() {
            cars[car].is_out = is_out;
            cars[car].livery = liveries.of(car);
        }
        if let Some(goal) = self.focus.goal {
            for (car, odds) in cars.iter_mut().zip(odds(&runners, goal)) {
                car.odds = Some(odds);
            }
        }
        let finish_line = self.finish_line();
        if let Some(line) = finish_line {
            self.give_places(&mut cars, line);
        }
        if self.focus.is_order {
            attention.sort_by_key(|&car| (cars[car].place.is_some(), cars[car].mark == CarStatus::None));
        } else {
            attention.sort_by_key(|&car| (cars[car].is_out, cars[car].mark == CarStatus::None));
        }
        Scene {
            phase: self.phase(),
            end: self.focus.end,
            call: self.call_now(&cars).if_still_true(self.focus, &cars),
            cars,
            travel: self.travel_now(),
            clock: self.clock + self.elapsed,
            finish_line,
            attention,
        }
    }

    /// Returns the cars, the runners from which their odds are worked out, and their standings, where higher is ahead.
    fn field(&self) -> (Vec<CarView>, Vec<Runner>, Vec<usize>) {
        let in_rounds = |round, progress| {
            let (cars, runners) = rounds::field(&self.race, &self.distances, round, progress);
            let standings = cars.iter().map(|car| car.distance).collect();
            (cars, runners, standings)
        };
        match self.beat {
            Beat::Lights => in_rounds(0, 0.0),
            Beat::Round(round, _) => in_rounds(round, self.progress()),
            Beat::Approach => {
                /// The camera settles on the field in this share of the beat.
                const SETTLING: f64 = 0.6;
                let (mut cars, runners, standings) = self.run_in.field(&self.distances, ties_of(&self.race, 0), 0.0);
                let settled = eased(within(self.progress(), 0.0, SETTLING));
                for (car, before) in cars
                    .iter_mut()
                    .zip(rounds::final_positions(&self.distances, self.rounds()))
                {
                    car.position = between(before, car.position, settled);
                }
                (cars, runners, standings)
            }
            Beat::SuddenDeath(round) => self
                .run_in
                .field(&self.distances, ties_of(&self.race, round), self.progress()),
            Beat::Crossing | Beat::Finish => self.run_in.field(&self.distances, &[], 0.0),
        }
    }

    /// Gives a place to each car that has crossed the line. That gives nothing away, because the line never reaches a
    /// car whose place is still open.
    fn give_places(&self, cars: &mut [CarView], line: f64) {
        for &(place, car) in &self.race.standings {
            let car = &mut cars[car];
            if car.position >= line {
                car.place = Some(place);
                if car.mark == CarStatus::Deciding {
                    car.mark = CarStatus::Decided;
                }
            }
        }
    }

    fn phase(&self) -> Phase {
        match self.beat {
            Beat::Lights => Phase::Lights(((self.progress() * LIGHTS as f64) as usize + 1).min(LIGHTS)),
            Beat::Round(round, _) => Phase::Round {
                round: round + 1,
                done: (round as f64 + self.progress()) / self.rounds() as f64,
            },
            Beat::Approach | Beat::Crossing if ties_of(&self.race, 0).is_empty() => Phase::RunIn,
            Beat::Approach | Beat::SuddenDeath(_) | Beat::Crossing => Phase::PhotoFinish,
            Beat::Finish => Phase::Finish,
        }
    }

    fn call_now(&self, cars: &[CarView]) -> Call {
        let winners = &self.race.record.winners;
        let due = match self.beat {
            Beat::Round(..) => rounds::ALL_FALLEN,
            Beat::Approach if ties_of(&self.race, 0).is_empty() => 0.2,
            Beat::Approach => 0.0,
            Beat::SuddenDeath(_) => run_in::ALL_FALLEN + 0.1,
            Beat::Lights | Beat::Crossing | Beat::Finish => 1.0,
        };
        let is_home = |&car: &usize| cars[car].place.is_some();
        let is_crossing = matches!(self.beat, Beat::Crossing | Beat::Finish);
        if is_crossing && winners.iter().all(is_home) {
            return match self.race.setup().stake() {
                None => Call::Wins(winners.clone()),
                Some(_) if self.focus.is_order => Call::OrderSet,
                Some(_) => Call::Picked(self.focus.end, winners.clone()),
            };
        }
        match &self.next_call {
            _ if is_crossing && self.focus.is_order && is_home(&winners[0]) => Call::FirstHome(winners[0]),
            Some(call) if self.progress() >= due => call.clone(),
            Some(_) | None => self.call.clone(),
        }
    }
}

//! A race is decided whole and played back after, so nothing on screen can change it.

use std::cmp::Reverse;

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::circumstances::split_into_groups;
use super::dice::{Dice, FACES, moves};
use super::name::Name;
use super::setup::RaceSetup;
use super::stake::{SuddenDeathRound, settle};
use super::tries::Try;
use crate::domain::seed::{Chance, Seed};

/// What is kept of a race. Cars are indices into the setup's entrants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceRecord {
    pub id: i64,
    pub setup: RaceSetup,
    pub started_at: Timestamp,
    pub distances: Vec<usize>,
    /// Joint winners in entry order, or those that a draw's dice picked, in order.
    pub winners: Vec<usize>,
    /// In the order made.
    pub replacements: Vec<Replacement>,
    /// It is settled when the draw is held, so deleting an earlier try does not make this one the first.
    pub which_try: Try,
}

/// A winner who gave up their place to the next in the draw's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Replacement {
    pub car: usize,
    pub stand_in: usize,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum Cause {
    #[strum(serialize = "absent")]
    Absent,
    /// They hold another prize of the evening.
    #[strum(serialize = "had-won")]
    HadWon,
    /// A command that checks a draw says who was replaced, but not why.
    #[strum(serialize = "unstated")]
    Unstated,
}

impl RaceRecord {
    pub fn groups(&self) -> Option<Vec<Vec<&str>>> {
        Some(split_into_groups(&self.winner_names(), self.setup.groups()?))
    }

    pub fn winner_names(&self) -> Vec<&str> {
        self.picked_names().map(Name::as_str).collect()
    }

    pub fn picked_names(&self) -> impl Iterator<Item = &Name> {
        self.picked().into_iter().map(|entrant| self.setup.name(entrant))
    }

    /// The winners before anyone was struck: those who were owed a turn, and then those that the dice picked.
    pub fn first_picked(&self) -> Vec<usize> {
        let owed = self.setup.names.len()..self.setup.entrants().count();
        owed.chain(self.winners.iter().copied()).collect()
    }

    /// The winners, with each stand-in in the place of whoever was struck.
    pub fn picked(&self) -> Vec<usize> {
        let follow = |car, replacement: &Replacement| {
            if replacement.car == car {
                replacement.stand_in
            } else {
                car
            }
        };
        let picked = self.first_picked().into_iter();
        picked.map(|car| self.replacements.iter().fold(car, follow)).collect()
    }

    /// The winners who took no dice to pick. In a walkover that is all of them.
    pub fn owed(&self) -> Vec<&Name> {
        if self.setup.is_walkover() && self.setup.avoids_repeats() {
            self.picked_names().collect()
        } else {
            self.setup.circumstances.owed.iter().collect()
        }
    }

    /// Returns the record with that winner struck. Anyone with an `obstacle` is passed over. Returns `None` if the
    /// car is no winner, or if nobody is left to take its place.
    pub fn replacing(
        &self,
        mut car: usize,
        mut cause: Cause,
        obstacle: impl Fn(&Name) -> Option<Cause>,
    ) -> Option<Self> {
        if !self.setup.picks_some() || !self.picked().contains(&car) {
            return None;
        }
        let order = Race::run(self.id, self.setup.picking_everyone(), self.started_at)
            .record
            .winners;
        let mut replaced = self.clone();
        for &stand_in in order.iter().skip(self.winners.len() + self.replacements.len()) {
            replaced.replacements.push(Replacement { car, stand_in, cause });
            match obstacle(&self.setup.names[stand_in]) {
                Some(obstacle) => (car, cause) = (stand_in, obstacle),
                None => return Some(replaced),
            }
        }
        None
    }

    /// The id of the evening that this prize belongs to, or would begin.
    pub fn first_prize(&self) -> i64 {
        self.setup.circumstances.first_prize.unwrap_or(self.id)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub record: RaceRecord,
    /// A row a car.
    rolls: Vec<Vec<u8>>,
    pub sudden_death: Vec<SuddenDeathRound>,
    /// Each car's place, from 1, and the car; cars still level share a place.
    pub standings: Vec<(usize, usize)>,
}

impl Race {
    pub fn run(id: i64, setup: RaceSetup, started_at: Timestamp) -> Self {
        let (cars, rounds) = (setup.names.len(), setup.rounds().count());
        // Each car has its own dice, named after it, so the order of the list cannot matter.
        let own_dice = |seed: &Seed, name: &Name| Chance::named(&["race", seed.as_str(), name.as_str()]);
        let mut dice: Vec<Chance> = setup
            .dice()
            .seed()
            .map(|seed| setup.names.iter().map(|name| own_dice(seed, name)).collect())
            .unwrap_or_default();
        let rolls: Vec<Vec<u8>> = match setup.dice() {
            Dice::Seeded(_) => dice
                .iter_mut()
                .map(|own| (0..rounds).map(|_| own.below(FACES) as u8).collect())
                .collect(),
            Dice::Fixed(rolls) => (0..cars)
                .map(|car| rolls[car..].iter().copied().step_by(cars).collect())
                .collect(),
        };
        let distances: Vec<usize> = rolls.iter().map(|row| steps(row)).collect();

        let mut order: Vec<usize> = (0..cars).collect();
        order.sort_by_key(|&car| Reverse(distances[car]));
        let mut levels: Vec<Vec<usize>> = order
            .chunk_by(|&a, &b| distances[a] == distances[b])
            .map(Vec::from)
            .collect();
        let (sudden_death, winners) = match setup.stake() {
            None => (Vec::new(), levels.first().cloned().unwrap_or_default()),
            Some(stake) => (
                settle(&mut levels, stake, |car| dice[car].below(FACES) as u8),
                stake.picked(levels.concat()),
            ),
        };
        let mut standings = Vec::with_capacity(cars);
        for level in levels {
            let place = standings.len() + 1;
            standings.extend(level.into_iter().map(|car| (place, car)));
        }
        Self {
            record: RaceRecord {
                id,
                setup,
                started_at,
                distances,
                winners,
                replacements: Vec::new(),
                which_try: Try::FIRST,
            },
            rolls,
            sudden_death,
            standings,
        }
    }

    pub fn replay(record: &RaceRecord) -> Self {
        let mut race = Self::run(record.id, record.setup.clone(), record.started_at);
        race.record.replacements = record.replacements.clone();
        race.record.which_try = record.which_try;
        race
    }

    pub fn setup(&self) -> &RaceSetup {
        &self.record.setup
    }

    /// Rounds count from 0.
    pub fn roll(&self, car: usize, round: usize) -> u8 {
        self.rolls[car][round]
    }

    /// Adds the steps of a round to each car's distance.
    pub fn advance(&self, distances: &mut [usize], round: usize) {
        for (distance, rolls) in distances.iter_mut().zip(&self.rolls) {
            *distance += usize::from(moves(rolls[round]));
        }
    }
}

fn steps(rolls: &[u8]) -> usize {
    rolls.iter().filter(|&&roll| moves(roll)).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::racing::{RollsError, Rounds, RoundsError, race_names};

    fn setup(rounds: &str, rolls: &str) -> Result<RaceSetup, RollsError> {
        RaceSetup::race(
            race_names("pobi,woni").unwrap(),
            Rounds::parse(rounds).unwrap(),
            Dice::parse_rolls(rolls)?,
        )
    }

    #[test]
    fn every_car_that_went_furthest_wins() {
        let both = vec!["pobi", "woni"];
        let cases = [
            ("1", "4,3", vec!["pobi"]),
            ("1", "4,4", both.clone()),
            ("1", "0,3", both),
            ("2", "4,9,0,5", vec!["woni"]),
        ];
        for (rounds, rolls, winners) in cases {
            let race = Race::run(0, setup(rounds, rolls).unwrap(), Timestamp::UNIX_EPOCH);
            assert_eq!(race.record.winner_names(), winners, "{rolls}");
        }
    }

    #[test]
    fn rolls_must_fill_the_race() {
        assert_eq!(setup("2", "4,3,1"), Err(RollsError::Count { expected: 4, found: 3 }));
        assert_eq!(setup("1", "4,10"), Err(RollsError::NotADigit("10".into())));
    }

    #[test]
    fn a_wrong_form_and_a_wrong_range_differ() {
        for text in ["-1", "a", "12.1", "+3", "1e2", ""] {
            assert_eq!(Rounds::parse(text), Err(RoundsError::NotDigits), "{text}");
        }
        for text in ["0", "10001", "2147483648"] {
            assert_eq!(Rounds::parse(text), Err(RoundsError::OutOfRange), "{text}");
        }
    }
}

//! Everything that decides a race or a draw, before it is run.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use super::circumstances::Circumstances;
use super::dice::{Dice, RollsError};
use super::draw::{Draw, DrawError};
use super::livery::Liveries;
use super::name::{MAX_CARS, Name};
use super::rounds::Rounds;
use super::stake::Stake;
use crate::domain::seed::Seed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RaceSetup {
    /// The cars.
    pub names: Vec<Name>,
    dice: Dice,
    contest: Contest,
    pub circumstances: Circumstances,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Contest {
    Race(Rounds),
    /// Its dice are always seeded, since only a seed can roll on through sudden death.
    Draw(Draw),
}

/// Two draws with the same identity are one draw, shown twice.
#[derive(PartialEq, Eq, Hash)]
pub struct DrawIdentity {
    title: Option<String>,
    names: Vec<Name>,
    seed: Option<Seed>,
    stake: Option<Stake>,
    rounds: Rounds,
    groups: Option<usize>,
}

impl RaceSetup {
    pub fn race(names: Vec<Name>, rounds: Rounds, dice: Dice) -> Result<Self, RollsError> {
        let expected = names.len() * rounds.count();
        match &dice {
            Dice::Fixed(rolls) if rolls.len() != expected => Err(RollsError::Count {
                expected,
                found: rolls.len(),
            }),
            _ => Ok(Self {
                names,
                dice,
                contest: Contest::Race(rounds),
                circumstances: Circumstances::default(),
            }),
        }
    }

    /// The seed is asked for last, so that a refused draw uses none up. A draw without repeats still has everyone in
    /// it: `Ledger::without_repeats` narrows it at the moment that it is held.
    pub fn draw(
        mut draw: Draw,
        names: Vec<Name>,
        circumstances: Circumstances,
        seed: impl FnOnce() -> Seed,
    ) -> Result<Self, DrawError> {
        draw.no_repeats &= draw.method.picks_some() && circumstances.team.is_some();
        draw.check(names.len())?;
        Ok(Self {
            names,
            dice: Dice::Seeded(seed()),
            contest: Contest::Draw(draw),
            circumstances,
        })
    }

    /// A draw as it was held, when it may have been narrowed down to its winners.
    pub fn from_record(draw: Draw, names: Vec<Name>, circumstances: Circumstances, seed: Seed) -> Option<Self> {
        let places = draw
            .groups(names.len())
            .unwrap_or(draw.stake(names.len(), circumstances.owed.len()).count);
        (1..=names.len()).contains(&places).then_some(Self {
            names,
            dice: Dice::Seeded(seed),
            contest: Contest::Draw(draw),
            circumstances,
        })
    }

    /// Cars with one name would roll alike, and a sudden death between them would never end.
    pub fn has_sound_names(&self) -> bool {
        let are_distinct = self.listed().collect::<HashSet<_>>().len() == self.listed().count();
        are_distinct && self.entrants().count() <= MAX_CARS
    }

    pub fn with_seed(self, seed: Seed) -> Self {
        let dice = Dice::Seeded(seed);
        Self { dice, ..self }
    }

    pub fn dice(&self) -> &Dice {
        &self.dice
    }

    /// `None` for a race.
    pub fn as_draw(&self) -> Option<&Draw> {
        match &self.contest {
            Contest::Race(_) => None,
            Contest::Draw(draw) => Some(draw),
        }
    }

    pub fn rounds(&self) -> Rounds {
        match &self.contest {
            Contest::Race(rounds) => *rounds,
            Contest::Draw(draw) => draw.rounds,
        }
    }

    pub fn title(&self) -> Option<&Name> {
        self.as_draw()?.title.as_ref()
    }

    pub fn stake(&self) -> Option<Stake> {
        Some(self.as_draw()?.stake(self.names.len(), self.circumstances.owed.len()))
    }

    /// How many groups the order is dealt into.
    pub fn groups(&self) -> Option<usize> {
        self.as_draw()?.groups(self.names.len())
    }

    /// Whether it is a draw for some of the names, as against a race, an order or groups.
    pub fn picks_some(&self) -> bool {
        self.as_draw().is_some_and(|draw| draw.method.picks_some())
    }

    pub fn is_order(&self) -> bool {
        self.as_draw().is_some_and(|draw| !draw.method.picks_some())
    }

    /// Everyone in it is picked, as at the end of a cycle, so there is no race to show.
    pub fn is_walkover(&self) -> bool {
        self.picks_some() && self.stake().is_some_and(|stake| stake.count == self.names.len())
    }

    pub fn avoids_repeats(&self) -> bool {
        self.as_draw().is_some_and(|draw| draw.no_repeats)
    }

    /// Whether earlier draws decide who may win this one, and this one who may win the next.
    pub fn needs_the_records(&self) -> bool {
        self.avoids_repeats() || self.circumstances.first_prize.is_some()
    }

    /// Everyone who takes part: the cars, and after them those who were owed a turn.
    pub fn entrants(&self) -> impl Iterator<Item = &Name> {
        self.names.iter().chain(&self.circumstances.owed)
    }

    /// The list that the draw was made from.
    pub fn listed(&self) -> impl Iterator<Item = &Name> {
        self.entrants().chain(&self.circumstances.left_out)
    }

    /// `entrant` counts as `entrants` does.
    pub fn name(&self, entrant: usize) -> &Name {
        match entrant.checked_sub(self.names.len()) {
            Some(owed) => &self.circumstances.owed[owed],
            None => &self.names[entrant],
        }
    }

    /// The same draw without those cars.
    pub fn without(&self, is_out: impl Fn(&Name) -> bool) -> Self {
        let mut setup = self.clone();
        let out = setup.names.extract_if(.., |name| is_out(name));
        setup.circumstances.left_out.extend(out);
        setup
    }

    /// The same draw, in which those entrants are picked outright and the others race for the remaining places.
    pub fn owing(&self, is_owed: impl Fn(&Name) -> bool) -> Self {
        let mut setup = self.clone();
        (setup.circumstances.owed, setup.names) = self.entrants().cloned().partition(is_owed);
        setup
    }

    /// The draw as it was asked for, before anyone was picked outright.
    pub fn with_everyone_racing(&self) -> Self {
        self.owing(|_| false)
    }

    /// The same draw with a place for everyone. Each car has its own dice, so that only carries the same order further.
    pub(super) fn picking_everyone(&self) -> Self {
        let mut setup = self.clone();
        if let Contest::Draw(draw) = &mut setup.contest {
            draw.count = NonZeroUsize::new(self.entrants().count()).unwrap_or(draw.count);
        }
        setup
    }

    pub(super) fn sorted_names(&self) -> Vec<Name> {
        let mut names: Vec<Name> = self.entrants().cloned().collect();
        names.sort_unstable();
        names
    }

    pub(super) fn folded_title(&self) -> Option<String> {
        self.title().map(|title| Name::folded(title.as_str()))
    }

    /// A draw without repeats has none: it uses up turns, so it is a new draw whatever its seed.
    pub(super) fn identity(&self) -> Option<DrawIdentity> {
        (!self.avoids_repeats()).then(|| DrawIdentity {
            title: self.folded_title(),
            names: self.sorted_names(),
            seed: self.dice.seed().cloned(),
            stake: self.stake(),
            rounds: self.rounds(),
            groups: self.groups(),
        })
    }

    pub fn liveries(&self) -> Liveries {
        match self.contest {
            Contest::Draw(_) => Liveries::among(&self.names),
            Contest::Race(_) => Liveries::default(),
        }
    }

    pub fn livery(&self, car: usize) -> usize {
        self.liveries().of(car)
    }

    /// Its spelling in exports and as a command.
    pub fn kind(&self) -> &'static str {
        self.as_draw().map_or("race", |_| "draw")
    }
}

#[cfg(test)]
impl RaceSetup {
    /// A draw if there is a stake, and otherwise a race.
    pub fn seeded(names: Vec<Name>, rounds: Rounds, seed: Seed, stake: Option<Stake>) -> Self {
        let draw = |stake: Stake| Draw {
            method: stake.pick.into(),
            count: NonZeroUsize::new(stake.count).unwrap(),
            rounds,
            ..Draw::default()
        };
        Self {
            names,
            dice: Dice::Seeded(seed),
            contest: stake.map(draw).map_or(Contest::Race(rounds), Contest::Draw),
            circumstances: Circumstances::default(),
        }
    }

    /// Leaves a race as it is.
    pub fn changed(mut self, change: impl FnOnce(&mut Draw)) -> Self {
        if let Contest::Draw(draw) = &mut self.contest {
            change(draw);
        }
        self
    }
}

//! Draws that neither the host nor the room can steer. The host commits to a secret key and to the draw, someone else
//! then gives a word, and the dice come from both.

use std::fmt;

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::circumstances::KeyAndWord;
use super::name::Name;
use super::setup::RaceSetup;
use crate::domain::seed::{Seed, short_digest};

const BYTES: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seal(String);

impl Seal {
    /// Published seals must stay checkable, so nothing here may change. The seed of `setup` plays no part.
    pub fn of(key: &Seed, setup: &RaceSetup) -> Self {
        let (pick, count) = setup
            .stake()
            .map_or(("", 0), |stake| (stake.pick.into_str(), stake.count));
        let numbers = [count, setup.groups().unwrap_or(0), setup.rounds().count()].map(|number| number.to_string());
        let mut words = vec!["seal", key.as_str(), pick];
        words.extend(numbers.iter().map(String::as_str));
        words.push(setup.title().map_or("", Name::as_str));
        words.extend(sorted(&setup.names));
        if !setup.circumstances.owed.is_empty() {
            // No name is empty, so those who are owed cannot be taken for those who race.
            words.push("");
            words.extend(sorted(&setup.circumstances.owed));
        }
        Self(short_digest(&words, BYTES))
    }

    /// Returns the seal of a draw that was made from a key and a word.
    pub fn of_held(setup: &RaceSetup) -> Option<Self> {
        Some(Self::of(&setup.circumstances.sealed.as_ref()?.key, setup))
    }

    pub fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().to_ascii_lowercase();
        (digits.len() == 2 * BYTES && digits.chars().all(|digit| digit.is_ascii_hexdigit())).then_some(Self(digits))
    }
}

fn sorted(names: &[Name]) -> Vec<&str> {
    let mut names: Vec<&str> = names.iter().map(Name::as_str).collect();
    names.sort_unstable();
    names
}

impl fmt::Display for Seal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl KeyAndWord {
    /// Returns the same draw, with the dice that the key and the word give.
    pub fn deciding(self, setup: &RaceSetup) -> RaceSetup {
        let seed = Seed::made_of(short_digest(&["sealed", self.key.as_str(), self.word.as_str()], BYTES));
        let mut decided = setup.clone().with_seed(seed);
        decided.circumstances.sealed = Some(self);
        decided
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(const_into_str)]
pub enum SealState {
    #[strum(serialize = "waiting")]
    Waiting,
    #[strum(serialize = "drawn")]
    Drawn,
    #[strum(serialize = "abandoned")]
    Abandoned,
}

/// A draw from the moment that it was sealed. It stays on record even if it is never held.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SealedDraw {
    pub id: i64,
    /// Its own seed is never used.
    pub setup: RaceSetup,
    pub key: Seed,
    pub state: SealState,
    pub started_at: Timestamp,
    /// When it was drawn or abandoned. Older records do not say.
    pub ended_at: Option<Timestamp>,
}

impl SealedDraw {
    pub fn seal(&self) -> Seal {
        Seal::of(&self.key, &self.setup)
    }

    /// Whether this is the same draw, in the same state or a later one.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.id == earlier.id && (self.state == earlier.state || earlier.state == SealState::Waiting)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::racing::{Method, Pick, Rounds, Stake, race_names};

    fn draw(names: &str, pick: Pick, count: usize, rounds: usize) -> RaceSetup {
        let stake = Some(Stake { pick, count });
        RaceSetup::seeded(
            race_names(names).unwrap(),
            Rounds::try_from(rounds).unwrap(),
            Seed::made_of("unused"),
            stake,
        )
    }

    #[test]
    fn a_seal_covers_the_key_the_names_and_every_option_but_not_the_order_of_the_list() {
        let seal = |key, setup: RaceSetup| Seal::of(&Seed::made_of(key), &setup).0;
        let usual = || draw("a,b,c", Pick::First, 1, 10);
        assert_eq!(seal("k", usual()), seal("k", draw("c,a,b", Pick::First, 1, 10)));
        let seals = [
            seal("k", usual()),
            seal("l", usual()),
            seal("k", draw("a,bc", Pick::First, 1, 10)),
            seal("k", draw("ab,c", Pick::First, 1, 10)),
            seal("k", draw("a,b,c", Pick::Last, 1, 10)),
            seal("k", draw("a,b,c", Pick::First, 2, 10)),
            seal("k", draw("a,b,c", Pick::First, 1, 11)),
            seal("k", usual().changed(|draw| draw.title = Name::from_record("tea"))),
            seal("k", draw("a,b,c", Pick::Order, 3, 10)),
            seal(
                "k",
                draw("a,b,c", Pick::Order, 3, 10).changed(|draw| draw.method = Method::Groups),
            ),
        ];
        assert_eq!(
            seals.iter().collect::<std::collections::HashSet<_>>().len(),
            seals.len()
        );
    }
}

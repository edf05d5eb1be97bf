//! A draw as it is asked for, on the form or on a command line.

use super::purpose::{Cycle, DrawPurpose};
use super::{CountError, Name, Pick, RaceSetup, Rounds, Stake};
use crate::domain::seed::Seed;
use crate::domain::typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Places(Pick),
    /// So many groups.
    Groups,
    /// As few groups as keep each to a size.
    GroupsOfSize,
}

impl Wanted {
    pub const ALL: [Self; 5] = [
        Self::Places(Pick::First),
        Self::Places(Pick::Last),
        Self::Places(Pick::Order),
        Self::Groups,
        Self::GroupsOfSize,
    ];

    /// Its spelling in the settings.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Places(pick) => pick.into_str(),
            Self::Groups => "groups",
            Self::GroupsOfSize => "group-size",
        }
    }

    pub fn from_keyword(keyword: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|wanted| wanted.keyword() == keyword)
    }

    pub fn picks_some(self) -> bool {
        matches!(self, Self::Places(Pick::First | Pick::Last))
    }
}

pub struct DrawPlan<'a> {
    pub wanted: Wanted,
    /// Of those picked, of groups, or of the members of a group.
    pub count: Option<&'a str>,
    pub rounds: Rounds,
    pub title: Option<Name>,
    pub team: Option<Name>,
    pub is_without_repeats: bool,
}

impl DrawPlan<'_> {
    /// The seed is asked for last, so that a refused draw uses none up. A draw without repeats still has everyone in
    /// it: `Ledger::without_repeats` narrows it at the moment that it is held.
    pub fn setup(self, names: Vec<Name>, seed: impl FnOnce() -> Seed) -> Result<RaceSetup, CountError> {
        let mut purpose = DrawPurpose {
            title: self.title,
            team: self.team,
            ..DrawPurpose::default()
        };
        let stake = match self.wanted {
            Wanted::Places(pick) => Stake::parse(pick, self.count, names.len())?,
            Wanted::Groups => {
                let groups = self
                    .count
                    .and_then(typed::whole_number)
                    .filter(|groups| (2..=names.len()).contains(groups));
                purpose.groups = Some(groups.ok_or(CountError::Groups { names: names.len() })?);
                Stake::parse(Pick::Order, None, names.len())?
            }
            Wanted::GroupsOfSize => {
                let size = self.count.and_then(typed::whole_number).filter(|&size| size > 0);
                purpose.groups = Some(names.len().div_ceil(size.ok_or(CountError::GroupSize)?));
                Stake::parse(Pick::Order, None, names.len())?
            }
        };
        if self.is_without_repeats && purpose.team.is_some() {
            if stake.pick == Pick::Order {
                return Err(CountError::NoRepeatWithOrder);
            }
            purpose.cycle = Some(Cycle::GoesOn);
        }
        Ok(RaceSetup::seeded(names, self.rounds, seed(), Some(stake)).with(purpose))
    }
}

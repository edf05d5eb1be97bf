//! A draw as it is asked for, on the form or on a command line.

use super::team::{Ledger, Purpose};
use super::{CountError, Entry, Name, Pick, Rounds, Stake};
use crate::domain::seed::Seed;
use crate::domain::typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Places(Pick),
    Groups,
}

impl Wanted {
    pub const ALL: [Self; 4] = [
        Self::Places(Pick::First),
        Self::Places(Pick::Last),
        Self::Places(Pick::Order),
        Self::Groups,
    ];

    /// Its spelling in the settings.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Places(pick) => pick.keyword(),
            Self::Groups => "groups",
        }
    }

    pub fn picks_some(self) -> bool {
        matches!(self, Self::Places(Pick::First | Pick::Last))
    }
}

pub struct DrawPlan<'a> {
    pub wanted: Wanted,
    /// Of those picked, or of groups.
    pub count: Option<&'a str>,
    pub rounds: Rounds,
    pub title: Option<Name>,
    pub team: Option<Name>,
    pub is_without_repeats: bool,
}

impl DrawPlan<'_> {
    /// The seed is asked for last, so that a refused draw uses none up.
    pub fn entry(
        self,
        mut names: Vec<Name>,
        ledger: &Ledger,
        seed: impl FnOnce() -> Seed,
    ) -> Result<Entry, CountError> {
        let mut purpose = Purpose {
            title: self.title,
            team: self.team,
            cycle: None,
            groups: None,
        };
        let mut stake = match self.wanted {
            Wanted::Places(pick) => Stake::parse(pick, self.count, names.len())?,
            Wanted::Groups => {
                let groups = self
                    .count
                    .and_then(typed::whole_number)
                    .filter(|groups| (2..=names.len()).contains(groups));
                purpose.groups = Some(groups.ok_or(CountError::Groups { names: names.len() })?);
                Stake::parse(Pick::Order, None, names.len())?
            }
        };
        if let Some(team) = purpose.team.as_ref().filter(|_| self.is_without_repeats) {
            let rota = ledger.rota(team, purpose.title.as_ref(), names, stake)?;
            names = rota.names;
            stake = rota.stake;
            purpose.cycle = Some(rota.cycle);
        }
        Ok(Entry::seeded(names, self.rounds, seed(), Some(stake)).with(purpose))
    }
}

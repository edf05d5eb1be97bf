//! What an import did.

use crate::domain::racing::{Name, Team};

/// What an import did with one table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportCounts {
    pub added: usize,
    /// Unfinished here, and played further there.
    pub played_further: usize,
    /// Already here.
    pub skipped: usize,
    pub damaged: usize,
}

/// Members of a team whom another version of it lacks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftOut {
    pub team: Name,
    pub members: Vec<Name>,
}

impl LeftOut {
    pub fn of(team: &Team, other: &Team) -> Option<Self> {
        let mut members = other.members.newcomers(&team.members.names);
        members.retain(|member| !other.members.former_names.contains_key(member));
        (!members.is_empty()).then(|| Self {
            team: team.name.clone(),
            members,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Imported {
    pub games: ImportCounts,
    pub duels: ImportCounts,
    pub puzzles: ImportCounts,
    pub races: ImportCounts,
    pub seals: ImportCounts,
    pub teams: ImportCounts,
    /// From the teams that were here already.
    pub left_out: Vec<LeftOut>,
    pub settings: usize,
    /// Dailies here that stopped counting, because the other file played them first.
    pub new_repeats: usize,
    pub has_damaged_pages: bool,
}

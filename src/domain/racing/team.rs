//! A saved list of names, and changes to it.

use std::collections::{BTreeMap, HashSet};

use super::name::{MAX_CARS, Name};
use super::ritual::Ritual;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: Name,
    pub members: Vec<Name>,
    /// Earlier spellings, each with the member whose picks it counts for.
    pub former_names: BTreeMap<Name, Name>,
    /// One for each title, the one that was used last first.
    pub rituals: Vec<Ritual>,
}

impl Team {
    pub fn new(name: Name, members: Vec<Name>) -> Self {
        Self {
            name,
            members,
            former_names: BTreeMap::new(),
            rituals: Vec::new(),
        }
    }

    pub fn ritual(&self, title: Option<&Name>) -> Option<&Ritual> {
        self.rituals.iter().find(|ritual| ritual.is_for(title))
    }

    pub fn remember(&mut self, ritual: Ritual) {
        /// Titles that were used once must not crowd out the usual ones for ever.
        const MOST_RITUALS: usize = 12;
        self.rituals.retain(|other| !other.is_for(ritual.title.as_ref()));
        self.rituals.insert(0, ritual);
        self.rituals.truncate(MOST_RITUALS);
    }

    pub fn note_renaming(&mut self, from: Name, to: Name) {
        for current in self.former_names.values_mut().filter(|current| **current == from) {
            *current = to.clone();
        }
        self.former_names.insert(from, to);
    }

    pub(super) fn current_name<'a>(&'a self, name: &'a Name) -> &'a Name {
        self.former_names.get(name).unwrap_or(name)
    }
}

/// A team as someone wants it to be. The stored team may have changed since they last saw it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamEdit {
    pub wanted: Team,
    /// The members that they started from. With `None`, they mean to replace whoever is there.
    pub seen: Option<Vec<Name>>,
}

impl TeamEdit {
    /// The wanted team, with whoever was added or removed elsewhere in the meantime added or removed too.
    pub fn applied_to(&self, stored: &Team) -> Team {
        let mut members = self.wanted.members.clone();
        if let Some(seen) = &self.seen {
            let likeness = |name: &Name| Name::likeness(name.as_str());
            let likenesses = |names: &[Name]| names.iter().map(likeness).collect::<HashSet<_>>();
            let (seen, now_stored, wanted) = (likenesses(seen), likenesses(&stored.members), likenesses(&members));
            members.retain(|member| now_stored.contains(&likeness(member)) || !seen.contains(&likeness(member)));
            let is_newcomer = |member: &&Name| !seen.contains(&likeness(member)) && !wanted.contains(&likeness(member));
            members.extend(stored.members.iter().filter(is_newcomer).cloned());
            members.truncate(MAX_CARS);
        }
        let mut former_names = stored.former_names.clone();
        former_names.extend(self.wanted.former_names.clone());
        former_names.retain(|former, current| members.contains(current) && !members.contains(former));
        Team {
            name: stored.name.clone(),
            members,
            former_names,
            rituals: stored.rituals.clone(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::racing::race_names;

    #[test]
    fn an_edit_keeps_what_was_changed_elsewhere() {
        let team = |members| Team::new(Name::from_record("fe").unwrap(), race_names(members).unwrap());
        let cases = [
            (Some("a,b"), "b,a,c", "a,b", "b,a,c"),
            (Some("a,b"), "a,b,c", "a,b,x", "a,b,c,x"),
            (Some("a,b"), "a,b,c", "b,c", "b,c"),
            (Some("a,b"), "b", "a,b,x", "b,x"),
            (None, "c,d", "a,b,x", "c,d"),
        ];
        for (seen, wanted, stored, expected) in cases {
            let edit = TeamEdit {
                wanted: team(wanted),
                seen: seen.map(|seen| team(seen).members),
            };
            assert_eq!(edit.applied_to(&team(stored)), team(expected));
        }
    }
}

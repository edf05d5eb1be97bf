//! A saved list of names, with the draws that it usually holds.

use super::members::Members;
use super::name::Name;
use super::ritual::Ritual;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: Name,
    pub members: Members,
    /// One for each title, the one that was used last first.
    pub rituals: Vec<Ritual>,
}

impl Team {
    pub fn new(name: Name, members: Vec<Name>) -> Self {
        Self {
            name,
            members: Members::of(members),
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
}

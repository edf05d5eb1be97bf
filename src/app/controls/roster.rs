//! A draw's list of names, with absentees unticked.

use std::collections::HashSet;

use crate::app::keys::Arrow;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name, NameFault, NamesError};

#[derive(Clone)]
pub struct Member {
    pub name: Name,
    pub is_present: bool,
}

#[derive(Clone, Default)]
pub struct Roster {
    pub members: Vec<Member>,
    pub selected: usize,
}

impl Roster {
    pub(in crate::app) fn of(names: Vec<Name>) -> Self {
        let members = names.into_iter().map(|name| Member { name, is_present: true });
        Self {
            members: members.collect(),
            selected: 0,
        }
    }

    /// Everyone is ticked again, since absence is for one day.
    pub(in crate::app) fn restore(written: &str) -> Self {
        let mut seen = HashSet::new();
        let names = written
            .lines()
            .filter(|line| seen.insert(*line))
            .filter_map(Name::from_record);
        Self::of(names.collect())
    }

    pub fn names(&self) -> Vec<Name> {
        self.members.iter().map(|member| member.name.clone()).collect()
    }

    /// Those who are not listed yet.
    pub(in crate::app) fn newcomers(&self, mut names: Vec<Name>) -> Vec<Name> {
        let listed: HashSet<String> = self
            .members
            .iter()
            .map(|member| Name::likeness(member.name.as_str()))
            .collect();
        names.retain(|name| !listed.contains(&Name::likeness(name.as_str())));
        names
    }

    pub(in crate::app) fn rename_selected(&mut self, text: &str) -> Result<(), NameFault> {
        let name = Name::parse(text, DRAW_NAME_LENGTH)?;
        let likeness = Name::likeness(text);
        let namesake = self
            .members
            .iter()
            .position(|member| Name::likeness(member.name.as_str()) == likeness);
        if namesake.is_some_and(|index| index != self.selected) {
            return Err(NameFault::Repeated);
        }
        self.members[self.selected].name = name;
        Ok(())
    }

    pub(in crate::app) fn written(&self) -> String {
        let names: Vec<&str> = self.members.iter().map(|member| member.name.as_str()).collect();
        names.join("\n")
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    pub fn present(&self) -> Vec<Name> {
        let present = self.members.iter().filter(|member| member.is_present);
        present.map(|member| member.name.clone()).collect()
    }

    fn last(&self) -> usize {
        self.members.len().saturating_sub(1)
    }

    pub(in crate::app) fn add(&mut self, names: Vec<Name>) -> Result<(), NamesError> {
        let listed = self.members.iter().map(|member| &member.name);
        let everyone = listed.chain(&names).map(Name::as_str);
        Name::parse_all((1..).zip(everyone), DRAW_NAME_LENGTH)?;
        self.members.extend(Self::of(names).members);
        self.selected = self.last();
        Ok(())
    }

    pub(in crate::app) fn remove_selected(&mut self) -> Option<Name> {
        let removed = (self.selected < self.members.len()).then(|| self.members.remove(self.selected).name);
        self.selected = self.selected.min(self.last());
        removed
    }

    pub(in crate::app) fn toggle(&mut self, index: usize) {
        if let Some(member) = self.members.get_mut(index) {
            member.is_present = !member.is_present;
            self.selected = index;
        }
    }

    /// The name beside the selected one in a grid of that many columns, unless the grid ends there.
    pub(in crate::app) fn neighbour(&self, arrow: Arrow, columns: usize) -> Option<usize> {
        let is_in_last_row = self.selected / columns == self.last() / columns;
        match arrow {
            Arrow::Left => self.selected.checked_sub(1),
            Arrow::Right if self.selected == self.last() => None,
            Arrow::Right => Some(self.selected + 1),
            Arrow::Up => self.selected.checked_sub(columns),
            Arrow::Down if is_in_last_row => None,
            Arrow::Down => Some(self.last().min(self.selected + columns)),
        }
    }
}

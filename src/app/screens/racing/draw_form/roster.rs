//! A draw's list of names, with absentees unticked.

use std::collections::HashSet;

use crossterm::event::KeyCode::Char;

use crate::app::Viewport;
use crate::app::keys::{self, Arrow, Binding};
use crate::domain::racing::{DRAW_NAME_LENGTH, Name, NameFault, NamesError};
use crate::text::Lang;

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

#[derive(Clone, Copy)]
pub enum RosterAction {
    Tick(usize),
    Edit,
    Remove,
    Move(Arrow),
}

impl Roster {
    pub(super) fn of(names: Vec<Name>) -> Self {
        let members = names.into_iter().map(|name| Member { name, is_present: true });
        Self {
            members: members.collect(),
            selected: 0,
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding<RosterAction>> {
        vec![
            Binding::new(Lang::tick).on(&[Char(' ')], RosterAction::Tick(self.selected)),
            Binding::new(Lang::edit).on(keys::EDIT, RosterAction::Edit),
            keys::remove(RosterAction::Remove),
            keys::arrows(Lang::move_around, RosterAction::Move).quietly(),
        ]
    }

    /// Takes the names as they are stored now. Whoever was unticked stays so.
    pub(super) fn update_names(&mut self, names: Vec<Name>) {
        let absent = self.members.drain(..).filter(|member| !member.is_present);
        let absent: HashSet<Name> = absent.map(|member| member.name).collect();
        let member = |name| Member {
            is_present: !absent.contains(&name),
            name,
        };
        self.members = names.into_iter().map(member).collect();
        self.selected = self.selected.min(self.last());
    }

    pub(super) fn selected_name(&self) -> Option<&Name> {
        self.members.get(self.selected).map(|member| &member.name)
    }

    pub fn names(&self) -> Vec<Name> {
        self.members.iter().map(|member| member.name.clone()).collect()
    }

    /// Those who are not listed yet.
    pub(super) fn newcomers(&self, mut names: Vec<Name>) -> Vec<Name> {
        let listed: HashSet<String> = self
            .members
            .iter()
            .map(|member| Name::likeness(member.name.as_str()))
            .collect();
        names.retain(|name| !listed.contains(&Name::likeness(name.as_str())));
        names
    }

    pub(super) fn rename_selected(&mut self, text: &str) -> Result<(), NameFault> {
        let name = Name::parse(text, DRAW_NAME_LENGTH)?;
        let likeness = Name::likeness(text);
        let namesake = self
            .members
            .iter()
            .position(|member| Name::likeness(member.name.as_str()) == likeness);
        if namesake.is_some_and(|index| index != self.selected) {
            return Err(NameFault::Repeated);
        }
        if let Some(member) = self.members.get_mut(self.selected) {
            member.name = name;
        }
        Ok(())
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

    pub(super) fn add(&mut self, names: Vec<Name>) -> Result<(), NamesError> {
        let listed = self.members.iter().map(|member| &member.name);
        let everyone = listed.chain(&names).map(Name::as_str);
        Name::parse_all((1..).zip(everyone), DRAW_NAME_LENGTH)?;
        self.members.extend(Self::of(names).members);
        self.selected = self.last();
        Ok(())
    }

    pub(super) fn remove_selected(&mut self) -> Option<Name> {
        let removed = (self.selected < self.members.len()).then(|| self.members.remove(self.selected).name);
        self.selected = self.selected.min(self.last());
        removed
    }

    pub(super) fn toggle(&mut self, index: usize) {
        if let Some(member) = self.members.get_mut(index) {
            member.is_present = !member.is_present;
            self.selected = index;
        }
    }

    /// Moves the selection in the grid that was last drawn. Gives false where the grid ends.
    pub(super) fn step(&mut self, arrow: Arrow, shown: Option<Viewport>) -> bool {
        let neighbour = self.neighbour(arrow, shown.map_or(1, |shown| shown.columns));
        self.selected = neighbour.unwrap_or(self.selected);
        neighbour.is_some()
    }

    fn neighbour(&self, arrow: Arrow, columns: usize) -> Option<usize> {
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

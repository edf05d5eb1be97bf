//! A draw's list of names, with absentees unticked.

use std::cell::Cell;

use super::keys::Action;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name, NamesError};

#[derive(Clone)]
pub struct Member {
    pub name: Name,
    pub is_present: bool,
}

#[derive(Clone, Default)]
pub struct Roster {
    pub members: Vec<Member>,
    pub selected: usize,
    /// Set by drawing, so that Up and Down move as the grid looks.
    pub columns: Cell<usize>,
}

impl Roster {
    pub(super) fn of(names: Vec<Name>) -> Self {
        Self {
            members: names
                .into_iter()
                .map(|name| Member { name, is_present: true })
                .collect(),
            ..Self::default()
        }
    }

    /// Everyone is ticked again, since absence is for one day.
    pub(super) fn restore(written: &str) -> Self {
        Self::of(Name::parse_all((1..).zip(written.lines()), DRAW_NAME_LENGTH).unwrap_or_default())
    }

    pub(super) fn written(&self) -> String {
        self.members
            .iter()
            .map(|member| member.name.as_str())
            .collect::<Vec<_>>()
            .join("\n")
    }

    pub fn present(&self) -> Vec<Name> {
        self.members
            .iter()
            .filter(|member| member.is_present)
            .map(|member| member.name.clone())
            .collect()
    }

    pub(super) fn add(&mut self, names: Vec<Name>) -> Result<(), NamesError> {
        let everyone = self
            .members
            .iter()
            .map(|member| &member.name)
            .chain(&names)
            .map(Name::as_str);
        Name::parse_all((1..).zip(everyone), DRAW_NAME_LENGTH)?;
        self.members.extend(Self::of(names).members);
        self.selected = self.members.len().saturating_sub(1);
        Ok(())
    }

    /// Removes the selected name, and gives the list as it was.
    pub(super) fn remove(&mut self) -> Self {
        let before = self.clone();
        if self.selected < self.members.len() {
            self.members.remove(self.selected);
        }
        self.selected = self.selected.min(self.members.len().saturating_sub(1));
        before
    }

    /// False when a move would leave the grid.
    pub(super) fn act(&mut self, action: Action) -> bool {
        let (columns, last) = (self.columns.get().max(1), self.members.len().saturating_sub(1));
        let target = match action {
            Action::Left => self.selected.checked_sub(1),
            Action::Right => Some(self.selected + 1).filter(|&next| next <= last),
            Action::Up => self.selected.checked_sub(columns),
            Action::Down => (self.selected / columns < last / columns).then(|| last.min(self.selected + columns)),
            _ => self.members.get_mut(self.selected).map(|member| {
                member.is_present = !member.is_present;
                self.selected
            }),
        };
        self.selected = target.unwrap_or(self.selected);
        target.is_some()
    }
}

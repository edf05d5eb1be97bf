//! A draw's list of names, with absentees unticked.

use std::collections::HashSet;

use crossterm::event::KeyCode::{Backspace, Char, Delete, Down, F};
use crossterm::event::KeyEvent;

use crate::app::Viewport;
use crate::app::keys::{self, Arrow, Binding};
use crate::domain::racing::{DRAW_NAME_LENGTH, ListEdit, Members, Name};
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
    /// What has been typed to find a name in a long list.
    pub sought: String,
}

#[derive(Clone, Copy)]
pub enum RosterAction {
    Tick(usize),
    /// The last character of what is sought.
    Erase,
    NextFound,
    Edit,
    Remove,
    Move(Arrow),
}

impl Roster {
    pub(super) fn of(names: Vec<Name>) -> Self {
        let members = names.into_iter().map(|name| Member { name, is_present: true });
        Self {
            members: members.collect(),
            ..Self::default()
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding<RosterAction>> {
        let mut bindings = vec![Binding::new(Lang::tick).on(&[Char(' ')], RosterAction::Tick(self.selected))];
        if !self.sought.is_empty() {
            bindings.push(Binding::new(Lang::next_match).on(&[Down], RosterAction::NextFound));
            bindings.push(
                Binding::new(Lang::erase)
                    .on(&[Backspace], RosterAction::Erase)
                    .quietly(),
            );
            return bindings;
        }
        // In a long list, letters and Backspace belong to the search.
        let (editing, removing): (&[_], &[_]) = if self.is_long() {
            (&[F(5)], &[Delete])
        } else {
            (keys::EDIT, &[Delete, Backspace])
        };
        bindings.extend([
            Binding::new(Lang::edit).on(editing, RosterAction::Edit),
            Binding::new(Lang::remove).on(removing, RosterAction::Remove),
            keys::arrows(Lang::move_around, RosterAction::Move).quietly(),
        ]);
        bindings
    }

    pub fn is_long(&self) -> bool {
        const LONGEST_AT_A_GLANCE: usize = 30;
        self.members.len() > LONGEST_AT_A_GLANCE
    }

    pub(super) fn type_key(&mut self, key: KeyEvent) {
        match keys::typed_character(key).filter(|_| self.is_long()) {
            Some(character) if self.sought.chars().count() < DRAW_NAME_LENGTH => {
                self.sought.push(character);
                self.go_to_found(0);
            }
            Some(_) | None => {}
        }
    }

    pub(super) fn erase(&mut self) {
        self.sought.pop();
        self.go_to_found(0);
    }

    /// Spaces do not count, since Space cannot be typed here.
    pub fn is_found(&self, name: &Name) -> bool {
        !self.sought.is_empty()
            && Name::folded(name.as_str())
                .replace(' ', "")
                .contains(&Name::folded(&self.sought))
    }

    /// Selects the first name that is found from that index on, going round at the end.
    pub(super) fn go_to_found(&mut self, from: usize) {
        let mut indices = (from..self.members.len()).chain(0..from.min(self.members.len()));
        self.selected = indices
            .find(|&index| self.is_found(&self.members[index].name))
            .unwrap_or(self.selected);
    }

    pub(super) fn untick(&mut self, is_absent: impl Fn(&Name) -> bool) {
        for member in &mut self.members {
            member.is_present &= !is_absent(&member.name);
        }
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

    /// Selects whoever was inserted last. Whoever was unticked stays so, under any spelling.
    pub(super) fn apply(&mut self, edit: &ListEdit) {
        let mut members = Members::of(self.names());
        members.apply(edit);
        for member in &mut self.members {
            member.name = members.current_name(&member.name).clone();
        }
        self.update_names(members.names);
        if let ListEdit::Insert { members, .. } = edit {
            let is_last = |member: &Member| Some(&member.name) == members.names.last();
            self.selected = self.members.iter().position(is_last).unwrap_or(self.selected);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }

    #[cfg(test)]
    pub fn present(&self) -> Vec<Name> {
        let present = self.members.iter().filter(|member| member.is_present);
        present.map(|member| member.name.clone()).collect()
    }

    pub(super) fn absent(&self) -> Vec<Name> {
        let absent = self.members.iter().filter(|member| !member.is_present);
        absent.map(|member| member.name.clone()).collect()
    }

    fn last(&self) -> usize {
        self.members.len().saturating_sub(1)
    }

    /// Selects that member, and makes way for the next search.
    pub(super) fn select(&mut self, index: usize) {
        self.selected = index.min(self.last());
        self.sought.clear();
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

//! The form's list, which is stored at each change, with one step of undo.

use super::roster::Roster;
use super::shelf::{Place, Shelf};
use super::status::Status;
use crate::app::Context;
use crate::app::reply::ChosenList;
use crate::domain::racing::{Name, NamesError, Team, TeamEdit};
use crate::records::{Change, Edit};
use crate::text::Lang;

pub struct KeptList {
    pub shelf: Shelf,
    pub roster: Roster,
    /// The sheet or file that the list came from, to offer as a team's name.
    pub(super) origin: String,
    earlier: Option<Earlier>,
}

/// All that a change of the list can displace.
struct Earlier {
    place: Place,
    roster: Roster,
    unsaved_names: Option<Vec<Name>>,
    /// Takes the team back to how it was.
    undoing: Option<TeamEdit>,
}

impl KeptList {
    pub(super) fn open(place: Place, context: &mut Context) -> Self {
        let mut list = Self {
            shelf: Shelf::new(place),
            roster: Roster::default(),
            origin: String::new(),
            earlier: None,
        };
        list.read(context);
        list
    }

    /// Takes up what is stored now, which another copy of the program may have changed.
    pub(super) fn read(&mut self, context: &mut Context) {
        self.shelf.read(context);
        if *self.shelf.place() != Place::Borrowed {
            self.roster.update_names(self.stored_names(context));
        }
    }

    pub(super) fn switch_to(&mut self, place: Place, context: &mut Context) {
        self.shelf.move_to(place, context);
        self.roster = Roster::of(self.stored_names(context));
        self.origin.clear();
        self.earlier = None;
    }

    /// Adds a list that was pasted or opened, or puts it in this one's place, and says what came of that.
    pub(super) fn take(&mut self, list: ChosenList, context: &mut Context) -> Status {
        let count = list.names.len();
        if list.is_added {
            let newcomers = self.roster.newcomers(list.names);
            let added = Status::Added {
                count: newcomers.len(),
                known: count - newcomers.len(),
            };
            return self.add(newcomers, context).map_or_else(Status::Names, |()| added);
        }
        let read = Status::Read {
            count,
            heading_row: list.heading_row,
            replaced: if self.shelf.team().is_some() {
                0
            } else {
                self.roster.members.len()
            },
        };
        self.origin = list.origin;
        self.replace(list.names, context);
        read
    }

    /// Starts another list. A team that was on show stays as it was.
    pub(super) fn replace(&mut self, names: Vec<Name>, context: &mut Context) {
        self.note_for_undo(context);
        if self.shelf.team().is_some() {
            self.shelf.move_to(Place::Unsaved, context);
        }
        self.roster = Roster::of(names);
        self.store(None, context);
    }

    pub(super) fn add(&mut self, names: Vec<Name>, context: &mut Context) -> Result<(), NamesError> {
        let mut roster = self.roster.clone();
        roster.add(names)?;
        self.change(roster, None, context);
        Ok(())
    }

    pub(super) fn remove_selected(&mut self, context: &mut Context) -> Option<Name> {
        let mut roster = self.roster.clone();
        let removed = roster.remove_selected()?;
        self.change(roster, None, context);
        Some(removed)
    }

    pub(super) fn rename_selected(&mut self, text: &str, context: &mut Context) -> Result<(), Status> {
        let mut roster = self.roster.clone();
        let refusal = |fault| Status::Fault(Lang::name_heading, text.to_owned(), fault);
        roster.rename_selected(text).map_err(refusal)?;
        let renaming = self
            .roster
            .selected_name()
            .cloned()
            .zip(roster.selected_name().cloned());
        self.change(roster, renaming, context);
        Ok(())
    }

    /// Replaces the members of a team that has the name already, which can be undone.
    pub(super) fn save_as_team(&mut self, name: Name, context: &mut Context) {
        let was_unsaved = *self.shelf.place() == Place::Unsaved;
        let roster = self.roster.clone();
        let name = self.shelf.find(&name).map_or(name, |known| known.name.clone());
        self.shelf.move_to(Place::Team(name), context);
        self.roster = Roster::of(self.shelf.team().map(|team| team.members.clone()).unwrap_or_default());
        self.change(roster, None, context);
        if was_unsaved {
            context.remember(|settings| settings.draw_names = None);
        }
    }

    pub(super) fn rename_team(&mut self, to: Name, context: &mut Context) -> Result<(), Status> {
        let Some(from) = self.shelf.team().map(|team| team.name.clone()) else {
            return Ok(());
        };
        if self.shelf.find(&to).is_some_and(|team| team.name != from) {
            return Err(Status::NameTaken);
        }
        if context.edit(&Edit::RenameTeam { from, to: to.clone() }) {
            self.shelf.move_to(Place::Team(to), context);
            self.earlier = None;
        }
        self.read(context);
        Ok(())
    }

    /// The team's draws stay on record, so Undo only has to save its members again.
    pub(super) fn delete_team(&mut self, context: &mut Context) {
        let Some(team) = self.shelf.team() else { return };
        if context.edit(&Edit::DeleteTeam(team.name.clone())) {
            self.note_for_undo(context);
            self.shelf.move_to(Place::Unsaved, context);
        }
        self.read(context);
    }

    pub(super) fn can_undo(&self) -> bool {
        self.earlier.is_some()
    }

    /// Undoing again brings the change back.
    pub(super) fn undo(&mut self, context: &mut Context) {
        let Some(earlier) = self.earlier.take() else { return };
        self.note_for_undo(context);
        context.remember(|settings| settings.draw_names = earlier.unsaved_names);
        self.shelf.move_to(earlier.place, context);
        self.roster = earlier.roster;
        match earlier.undoing {
            Some(edit) => self.edit_team(edit, context),
            None => self.store(None, context),
        }
    }

    fn change(&mut self, roster: Roster, renaming: Option<(Name, Name)>, context: &mut Context) {
        self.note_for_undo(context);
        self.roster = roster;
        self.store(renaming, context);
    }

    fn note_for_undo(&mut self, context: &Context) {
        self.earlier = (!self.roster.is_empty()).then(|| Earlier {
            place: self.shelf.place().clone(),
            roster: self.roster.clone(),
            unsaved_names: context.settings().draw_names.clone(),
            undoing: self.shelf.team().map(|team| TeamEdit {
                wanted: team.clone(),
                seen: Some(team.members.clone()),
            }),
        });
    }

    fn store(&mut self, renaming: Option<(Name, Name)>, context: &mut Context) {
        let names = self.roster.names();
        match self.shelf.place() {
            Place::Unsaved => context.remember(|settings| settings.draw_names = Some(names)),
            Place::Team(name) => {
                let known = self.shelf.team();
                let seen = known.map(|team| team.members.clone());
                let mut wanted = known.cloned().unwrap_or_else(|| Team::new(name.clone(), Vec::new()));
                wanted.members = names;
                if let Some((from, to)) = renaming {
                    wanted.note_renaming(from, to);
                }
                self.edit_team(TeamEdit { wanted, seen }, context);
            }
            Place::Borrowed => {}
        }
    }

    fn edit_team(&mut self, edit: TeamEdit, context: &mut Context) {
        // Undo takes back this edit alone, and not what another copy of the program has added meanwhile.
        let undoing = self.earlier.as_mut().and_then(|earlier| earlier.undoing.as_mut());
        if let Some(undoing) = undoing.filter(|undoing| undoing.wanted.name == edit.wanted.name) {
            undoing.seen = Some(edit.wanted.members.clone());
        }
        context.store.stage(Change::Team(edit));
        self.read(context);
    }

    fn stored_names(&self, context: &Context) -> Vec<Name> {
        match self.shelf.team() {
            Some(team) => team.members.clone(),
            None => context.settings().draw_names.clone().unwrap_or_default(),
        }
    }
}

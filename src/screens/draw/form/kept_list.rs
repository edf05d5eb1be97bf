//! The form's list, which is stored at each change. Every change can be undone, from the latest back.

use std::collections::{HashMap, HashSet};
use std::slice;

use super::roster::Roster;
use super::shelf::{Place, Shelf};
use super::status::Status;
use crate::domain::racing::{DRAW_NAME_LENGTH, GuestEdit, ListEdit, Members, Name, NameFault, Prizes, Team};
use crate::screens::Context;
use crate::screens::draw::preview::ChosenList;
use crate::store::{Change, Edit};
use crate::text::Lang;

pub struct KeptList {
    pub shelf: Shelf,
    pub roster: Roster,
    /// The sheet or file that the list came from, to offer as a team's name.
    pub(super) origin: String,
    /// It has no prizes unless this is an evening's list.
    pub(super) prizes: Prizes,
    /// For each change, the list that was on show and the way back to it.
    past: Vec<(Place, Undoing)>,
}

enum Undoing {
    Edit {
        edits: Vec<ListEdit>,
        /// Those among the people that it brings back who were unticked.
        absent: HashSet<Name>,
    },
    /// All that was displaced when another list took this one's place.
    Displaced {
        roster: Roster,
        unsaved_names: Option<Vec<Name>>,
        team: Option<Team>,
    },
}

impl KeptList {
    pub(super) fn open(place: Place, context: &mut Context) -> Self {
        let mut list = Self {
            shelf: Shelf::new(place),
            roster: Roster::default(),
            origin: String::new(),
            prizes: Prizes::default(),
            past: Vec::new(),
        };
        list.read(context);
        list
    }

    /// Takes up what is stored now, which another copy of the program may have changed.
    pub(super) fn read(&mut self, context: &mut Context) {
        if let Place::Prizes(id) = *self.shelf.place() {
            self.prizes = context.store.prizes(id);
            let guests = &self.prizes.guests;
            self.roster.update_names(guests.members.names.clone());
            for member in &mut self.roster.members {
                member.is_present = !guests.absent.contains(&member.name);
            }
        } else {
            self.shelf.read(context);
            self.roster.update_names(self.members(context).names);
        }
    }

    pub(super) fn tick(&mut self, index: usize, context: &mut Context) -> Result<(), Status> {
        self.roster.select(index);
        let Some(member) = self.roster.members.get(index).cloned() else {
            return Ok(());
        };
        self.refuse_winner(&member.name)?;
        self.set_presence(member.name, !member.is_present, context);
        Ok(())
    }

    fn set_presence(&mut self, name: Name, is_present: bool, context: &mut Context) {
        if let Some(member) = self.roster.members.iter_mut().find(|member| member.name == name) {
            member.is_present = is_present;
        }
        if let Place::Prizes(id) = *self.shelf.place() {
            let edit = if is_present {
                GuestEdit::Arrives(name)
            } else {
                GuestEdit::Leaves(name)
            };
            context.store.stage(Change::Guests(id, edit));
        }
    }

    fn refuse_winner(&self, name: &Name) -> Result<(), Status> {
        match self.prizes.winners().get(self.prizes.guests.members.current_name(name)) {
            Some(&winner) => Err(Status::HasWon(winner.clone())),
            None => Ok(()),
        }
    }

    /// Whoever types a winner's name in another letter case means that winner.
    fn refuse_winners_among(&self, typed: &[Name]) -> Result<(), Status> {
        let winners = self.prizes.winners();
        let folded: HashMap<String, &Name> = winners
            .into_iter()
            .map(|name| (Name::folded(name.as_str()), name))
            .collect();
        let members = &self.prizes.guests.members;
        match typed
            .iter()
            .find_map(|name| folded.get(&Name::folded(members.current_name(name).as_str())))
        {
            Some(&winner) => Err(Status::HasWon(winner.clone())),
            None => Ok(()),
        }
    }

    pub(super) fn switch_to(&mut self, place: Place, context: &mut Context) {
        if *self.shelf.place() == Place::Borrowed {
            self.note_displaced(None, context);
        }
        self.shelf.move_to(place, context);
        self.roster = Roster::default();
        self.origin.clear();
        self.read(context);
    }

    /// Adds a list that was pasted or opened, or puts it in this one's place, and says what came of that.
    pub(super) fn take(&mut self, list: ChosenList, context: &mut Context) -> Status {
        let count = list.names.len();
        if list.is_added {
            let newcomers = self.members(context).newcomers(&list.names);
            let added = Status::Added {
                count: newcomers.len(),
                known: count - newcomers.len(),
            };
            return self.add(newcomers, context).err().unwrap_or(added);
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
        if let Place::Prizes(_) = self.shelf.place() {
            return self.edit(ListEdit::Replace(Members::of(names)), context);
        }
        self.note_displaced(None, context);
        if self.shelf.team().is_some() {
            self.shelf.move_to(Place::Unsaved, context);
        }
        self.roster = Roster::default();
        self.apply(ListEdit::Replace(Members::of(names)), context);
        self.read(context);
    }

    pub(super) fn add(&mut self, names: Vec<Name>, context: &mut Context) -> Result<(), Status> {
        self.refuse_winners_among(&names)?;
        let listed = self.roster.members.iter().map(|member| &member.name);
        let everyone = listed.chain(&names).map(Name::as_str);
        Name::parse_all((1..).zip(everyone), DRAW_NAME_LENGTH).map_err(Status::Names)?;
        self.edit(ListEdit::append(Members::of(names)), context);
        Ok(())
    }

    pub(super) fn remove_selected(&mut self, context: &mut Context) -> Option<Status> {
        let name = self.roster.selected_name()?.clone();
        if let Err(refusal) = self.refuse_winner(&name) {
            return Some(refusal);
        }
        self.edit(ListEdit::Remove(vec![name.clone()]), context);
        Some(Status::Removed(name))
    }

    pub(super) fn rename_selected(&mut self, text: &str, context: &mut Context) -> Result<(), Status> {
        let Some(from) = self.roster.selected_name().cloned() else {
            return Ok(());
        };
        let refusal = |fault| Status::Fault(Lang::name_heading, text.to_owned(), fault);
        let to = Name::parse(text, DRAW_NAME_LENGTH).map_err(refusal)?;
        self.refuse_winner(&from)?;
        self.refuse_winners_among(slice::from_ref(&to))?;
        if self.members(context).has_namesake(&from, &to) {
            return Err(refusal(NameFault::Repeated));
        }
        self.edit(ListEdit::Rename { from, to }, context);
        Ok(())
    }

    /// Replaces the members of a team that has the name already.
    pub(super) fn save_as_team(&mut self, name: Name, context: &mut Context) {
        let known = self.shelf.find(&name).cloned();
        let name = known.as_ref().map_or(name, |known| known.name.clone());
        self.note_displaced(known, context);
        if *self.shelf.place() == Place::Unsaved {
            context.remember(|settings| settings.draw_names = None);
        }
        let team = Team::new(name.clone(), self.roster.names());
        context.store.stage(Change::Team(team));
        self.shelf.move_to(Place::Team(name), context);
        self.read(context);
    }

    pub(super) fn rename_team(&mut self, to: Name, context: &mut Context) -> Result<(), Status> {
        let Some(from) = self.shelf.team().map(|team| team.name.clone()) else {
            return Ok(());
        };
        if self.shelf.find(&to).is_some_and(|team| team.name != from) {
            return Err(Status::NameTaken);
        }
        let renaming = Edit::RenameTeam {
            from: from.clone(),
            to: to.clone(),
        };
        if context.edit(&renaming) {
            self.follow_renaming(&from, &to);
            self.shelf.move_to(Place::Team(to), context);
        }
        self.read(context);
        Ok(())
    }

    /// The team's draws stay on record, so Undo only has to save the team again.
    pub(super) fn delete_team(&mut self, context: &mut Context) {
        let Some(team) = self.shelf.team().cloned() else { return };
        if context.edit(&Edit::DeleteTeam(team.name.clone())) {
            self.note_displaced(Some(team), context);
            self.shelf.move_to(Place::Unsaved, context);
        }
        self.read(context);
    }

    pub(super) fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let Some((place, undoing)) = self.past.pop() else {
            return;
        };
        match undoing {
            Undoing::Edit { edits, absent } => {
                if *self.shelf.place() != place {
                    self.switch_to(place.clone(), context);
                }
                // Another copy of the program may have deleted the team.
                if *self.shelf.place() == place {
                    edits.into_iter().for_each(|edit| self.apply(edit, context));
                    for name in absent {
                        self.set_presence(name, false, context);
                    }
                }
            }
            Undoing::Displaced {
                roster,
                unsaved_names,
                team,
            } => {
                context.remember(|settings| settings.draw_names = unsaved_names);
                if let Some(team) = team {
                    context.store.stage(Change::EarlierTeam(team));
                }
                self.shelf.move_to(place, context);
                self.roster = roster;
                self.read(context);
            }
        }
    }

    fn edit(&mut self, edit: ListEdit, context: &mut Context) {
        let mut absent: HashSet<Name> = self.roster.absent().into_iter().collect();
        let (place, mut edits) = (self.shelf.place().clone(), vec![self.members(context).undoing(&edit)]);
        // A name with picks of its own must not leave them with the member who bore it for a moment.
        if let ListEdit::Rename { to, .. } = &edit
            && self.shelf.remembers(to)
        {
            edits.push(ListEdit::Forget(to.clone()));
        }
        self.apply(edit, context);
        for member in &self.roster.members {
            absent.remove(&member.name);
        }
        self.past.push((place, Undoing::Edit { edits, absent }));
    }

    fn apply(&mut self, edit: ListEdit, context: &mut Context) {
        self.roster.apply(&edit);
        match self.shelf.place() {
            Place::Unsaved => context.remember(|settings| settings.draw_names = Some(self.roster.names())),
            Place::Team(name) => {
                context.store.stage(Change::Members(name.clone(), edit));
                self.read(context);
            }
            Place::Prizes(id) => {
                context.store.stage(Change::Guests(*id, GuestEdit::List(edit)));
                self.read(context);
            }
            Place::Borrowed => {}
        }
    }

    fn note_displaced(&mut self, team: Option<Team>, context: &Context) {
        let undoing = Undoing::Displaced {
            roster: self.roster.clone(),
            unsaved_names: context.settings().draw_names.clone(),
            team,
        };
        self.past.push((self.shelf.place().clone(), undoing));
    }

    fn follow_renaming(&mut self, from: &Name, to: &Name) {
        for (place, undoing) in &mut self.past {
            if matches!(place, Place::Team(name) if name == from) {
                *place = Place::Team(to.clone());
            }
            if let Undoing::Displaced { team: Some(team), .. } = undoing
                && team.name == *from
            {
                team.name = to.clone();
            }
        }
    }

    fn members(&self, context: &Context) -> Members {
        match (self.shelf.team(), self.shelf.place()) {
            (Some(team), _) => team.members.clone(),
            (None, Place::Prizes(_)) => self.prizes.guests.members.clone(),
            (None, Place::Borrowed) => Members::of(self.roster.names()),
            (None, _) => Members::of(context.settings().draw_names.clone().unwrap_or_default()),
        }
    }
}

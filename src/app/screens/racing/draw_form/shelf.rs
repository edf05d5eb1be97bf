//! Where the form's list is kept, and the teams that it can switch to.

use std::mem::replace;

use super::{DrawForm, Focus, Status};
use crate::app::controls::field::Field;
use crate::app::controls::roster::Roster;
use crate::app::controls::teams::Teams;
use crate::app::{Context, Lookup};
use crate::domain::racing::{DRAW_NAME_LENGTH, Name, Team};
use crate::domain::records::{Change, Edit, Setting, Settings};
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The one list that is remembered without a name.
    Unsaved,
    Team(Name),
    /// From a command line's file. It is not kept, so it pushes no other list out.
    Borrowed,
}

impl Shelf {
    pub(super) fn remembered(settings: &Settings) -> Self {
        settings
            .get(Setting::DrawTeam)
            .and_then(Name::from_record)
            .map_or(Self::Unsaved, Self::Team)
    }
}

/// What the form waits to be told.
pub enum Prompt {
    EditName(Field),
    SaveTeam(Field),
    RenameTeam(Field),
    DeleteTeam,
}

impl DrawForm {
    pub fn team(&self) -> Option<&Team> {
        match &self.shelf {
            Shelf::Team(name) => self.teams.named(name),
            Shelf::Unsaved | Shelf::Borrowed => None,
        }
    }

    /// As `Action::SwitchTo` counts.
    pub fn shelf_index(&self) -> usize {
        let teams = &self.teams.ledger.teams;
        teams
            .iter()
            .position(|team| Some(team) == self.team())
            .map_or(0, |index| index + 1)
    }

    /// Takes up what is stored now. Ticks stay unless the list itself has changed.
    pub(in crate::app) fn refresh(&mut self, teams: Teams, settings: &Settings) {
        self.teams = teams;
        if self.shelf == Shelf::Borrowed {
            return;
        }
        if self.team().is_none() {
            self.shelf = Shelf::Unsaved;
        }
        let stored = self.stored_roster(settings);
        if stored.names() != self.roster.names() {
            self.roster = stored;
            self.prompt = None;
            self.focus = Focus::Names;
        }
    }

    fn stored_roster(&self, settings: &Settings) -> Roster {
        match self.team() {
            Some(team) => Roster::of(team.members.clone()),
            None => Roster::restore(settings.get(Setting::DrawNames).unwrap_or_default()),
        }
    }

    pub(super) fn switch_to(&mut self, index: usize, context: &mut Context) {
        if index == self.shelf_index() {
            return;
        }
        let team = index
            .checked_sub(1)
            .and_then(|index| self.teams.ledger.teams.get(index));
        self.shelve(
            team.map_or(Shelf::Unsaved, |team| Shelf::Team(team.name.clone())),
            context,
        );
        self.roster = self.stored_roster(&context.settings);
        self.previous = None;
        self.origin.clear();
        let latest_title = self
            .team()
            .and_then(|team| *self.teams.ledger.titles(&team.name).first()?);
        self.options.title = latest_title.map(Field::new).unwrap_or_default();
    }

    fn shelve(&mut self, shelf: Shelf, context: &mut Context) {
        match &shelf {
            _ if shelf == self.shelf => {}
            Shelf::Team(name) => context.remember(Setting::DrawTeam, name),
            Shelf::Unsaved => context.remember(Setting::DrawTeam, ""),
            Shelf::Borrowed => {}
        }
        self.shelf = shelf;
    }

    /// Every change of the list comes through here, so that each is saved and can be undone.
    pub(super) fn change_list(&mut self, shelf: Shelf, roster: Roster, context: &mut Context) {
        let before = (self.shelf.clone(), replace(&mut self.roster, roster));
        // The title was that team's.
        if matches!(before.0, Shelf::Team(_)) && shelf != before.0 {
            self.options.title = Field::default();
        }
        self.previous = Some(before).filter(|(_, roster)| !roster.is_empty());
        self.shelve(shelf, context);
        self.store_list(context);
    }

    fn store_list(&mut self, context: &mut Context) {
        match &self.shelf {
            Shelf::Unsaved => context.remember(Setting::DrawNames, self.roster.written()),
            Shelf::Team(name) => {
                let members = self.roster.names();
                let team = match self.teams.named(name) {
                    Some(known) => known.with_members(members),
                    None => Team::new(name.clone(), members),
                };
                context.save(Change::Team(team.clone()));
                self.teams.ledger.put(team);
            }
            Shelf::Borrowed => {}
        }
    }

    /// A prompt that cannot be met stays open.
    pub(super) fn confirm(&mut self, prompt: Prompt, may_overwrite: bool, context: &mut Context) {
        let outcome = match &prompt {
            Prompt::EditName(field) => self.edit_name(field.text(), context),
            Prompt::SaveTeam(field) => self.save_team(field.text(), may_overwrite, context),
            Prompt::RenameTeam(field) => self.rename_team(field.text(), context),
            Prompt::DeleteTeam => return self.delete_team(context),
        };
        if let Err(status) = outcome {
            self.status = Some(status);
            self.prompt = Some(prompt);
        }
    }

    fn edit_name(&mut self, text: &str, context: &mut Context) -> Result<(), Status> {
        let mut roster = self.roster.clone();
        roster
            .rename_selected(text)
            .map_err(|fault| Status::Fault(Lang::name_heading, text.to_owned(), fault))?;
        if let Some(mut team) = self.team().cloned() {
            let name_in = |roster: &Roster| roster.members[roster.selected].name.clone();
            team.note_renaming(name_in(&self.roster), name_in(&roster));
            self.teams.ledger.put(team);
        }
        self.change_list(self.shelf.clone(), roster, context);
        Ok(())
    }

    fn save_team(&mut self, text: &str, may_overwrite: bool, context: &mut Context) -> Result<(), Status> {
        let name = match self.teams.ledger.team(text) {
            Some(_) if !may_overwrite => return Err(Status::NameTaken(true)),
            Some(team) => team.name.clone(),
            None => team_name(text)?,
        };
        let overwritten = self.teams.named(&name).map(|team| Roster::of(team.members.clone()));
        self.previous = overwritten.map(|roster| (Shelf::Team(name.clone()), roster));
        if self.shelf == Shelf::Unsaved {
            context.remember(Setting::DrawNames, "");
        }
        self.shelve(Shelf::Team(name), context);
        self.store_list(context);
        self.status = self.team().cloned().map(Status::TeamSaved);
        Ok(())
    }

    fn rename_team(&mut self, text: &str, context: &mut Context) -> Result<(), Status> {
        let to = team_name(text)?;
        let Shelf::Team(from) = self.shelf.clone() else {
            return Ok(());
        };
        if self.teams.ledger.team(text).is_some_and(|team| team.name != from) {
            return Err(Status::NameTaken(false));
        }
        self.shelve(Shelf::Team(to.clone()), context);
        self.previous = None;
        context.edit(Edit::RenameTeam { from, to });
        context.load(vec![Lookup::Teams]);
        Ok(())
    }

    /// Undo saves it again, and its draws were never touched.
    fn delete_team(&mut self, context: &mut Context) {
        let Shelf::Team(name) = self.shelf.clone() else { return };
        self.previous = Some((self.shelf.clone(), self.roster.clone()));
        self.shelve(Shelf::Unsaved, context);
        self.focus = Focus::Names;
        context.edit(Edit::DeleteTeam(name));
        context.load(vec![Lookup::Teams]);
    }
}

fn team_name(text: &str) -> Result<Name, Status> {
    Name::parse(text, DRAW_NAME_LENGTH).map_err(|fault| Status::Fault(Lang::team_name, text.to_owned(), fault))
}

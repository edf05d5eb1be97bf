//! Editing a name, and saving, renaming and deleting a team.

use std::mem::replace;

use super::{DrawForm, Focus, Shelf, Status};
use crate::app::controls::field::Field;
use crate::app::controls::roster::Roster;
use crate::app::{Context, Lookup};
use crate::domain::racing::{DRAW_NAME_LENGTH, Name};
use crate::records::{Edit, Setting};
use crate::text::Lang;

/// What the form waits to be told.
pub enum Prompt {
    EditName(Field),
    SaveTeam(Field),
    RenameTeam(Field),
    DeleteTeam,
}

impl DrawForm {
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
        self.keep_for_undo(context);
        if let Some(mut team) = self.team().cloned() {
            let name_in = |roster: &Roster| roster.members[roster.selected].name.clone();
            team.note_renaming(name_in(&self.roster), name_in(&roster));
            self.teams.put(team);
        }
        self.roster = roster;
        self.store_list(context);
        Ok(())
    }

    fn save_team(&mut self, text: &str, may_overwrite: bool, context: &mut Context) -> Result<(), Status> {
        let name = match self.teams.ledger.team(text) {
            Some(_) if !may_overwrite => return Err(Status::WouldOverwrite),
            Some(team) => team.name.clone(),
            None => team_name(text)?,
        };
        self.previous = None;
        if let Some(overwritten) = self.teams.named(&name) {
            let roster = replace(&mut self.roster, Roster::of(overwritten.members.clone()));
            self.shelve(Shelf::Team(name.clone()), context);
            self.change_list(roster, context);
        }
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
            return Err(Status::NameTaken);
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
        self.keep_for_undo(context);
        self.shelve(Shelf::Unsaved, context);
        self.focus = Focus::Names;
        context.edit(Edit::DeleteTeam(name));
        context.load(vec![Lookup::Teams]);
    }
}

fn team_name(text: &str) -> Result<Name, Status> {
    Name::parse(text, DRAW_NAME_LENGTH).map_err(|fault| Status::Fault(Lang::team_name, text.to_owned(), fault))
}

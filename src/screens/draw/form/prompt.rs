//! A name that the form is waiting to be given.

use super::kept_list::KeptList;
use super::status::Status;
use crate::app::controls::field::Field;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name};
use crate::screens::Context;
use crate::text::Lang;

pub struct Prompt {
    pub subject: Subject,
    pub field: Field,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    /// Another spelling for the selected member.
    Member,
    NewTeam,
    /// A new team, whose draws are to have no repeats.
    TeamForTurns,
    RenamedTeam,
}

impl Prompt {
    pub(super) fn new(subject: Subject, offered: impl ToString) -> Self {
        Self {
            subject,
            field: match subject {
                Subject::NewTeam | Subject::TeamForTurns => Field::offering(offered),
                Subject::Member | Subject::RenamedTeam => Field::new(offered),
            },
        }
    }

    /// The team whose members would be replaced. It may have been saved elsewhere while the form was open.
    pub(super) fn team_to_replace(&self, list: &mut KeptList, context: &mut Context) -> Option<Name> {
        let name = self
            .team_name()
            .ok()
            .filter(|_| matches!(self.subject, Subject::NewTeam | Subject::TeamForTurns))?;
        list.shelf.read(context);
        Some(list.shelf.find(&name)?.name.clone())
    }

    /// Gives the list the name that was typed, and then whatever there is to say about it.
    pub(super) fn answer(&self, list: &mut KeptList, context: &mut Context) -> Result<Option<Status>, Status> {
        match self.subject {
            Subject::Member => list.rename_selected(self.field.text(), context)?,
            Subject::RenamedTeam => list.rename_team(self.team_name()?, context)?,
            Subject::NewTeam | Subject::TeamForTurns => {
                list.save_as_team(self.team_name()?, context);
                return Ok(list.shelf.team().cloned().map(Status::TeamSaved));
            }
        }
        Ok(None)
    }

    fn team_name(&self) -> Result<Name, Status> {
        let text = self.field.text();
        Name::parse(text, DRAW_NAME_LENGTH).map_err(|fault| Status::Fault(Lang::team_name, text.to_owned(), fault))
    }
}

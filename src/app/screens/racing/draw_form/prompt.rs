//! A name that the form is waiting to be given.

use super::status::Status;
use crate::app::controls::field::Field;
use crate::domain::racing::{DRAW_NAME_LENGTH, Name};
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
    RenamedTeam,
}

impl Prompt {
    pub(super) fn new(subject: Subject, offered: impl ToString) -> Self {
        Self {
            subject,
            field: Field::new(offered),
        }
    }

    pub(super) fn team_name(&self) -> Result<Name, Status> {
        let text = self.field.text();
        Name::parse(text, DRAW_NAME_LENGTH).map_err(|fault| Status::Fault(Lang::team_name, text.to_owned(), fault))
    }
}

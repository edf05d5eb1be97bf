//! The field through which names come in: typed, pasted, or as the path of a file.

use super::status::Status;
use crate::app::controls::field::Field;
use crate::domain::lists::{self, ListOptions, Reading, Source};
use crate::domain::racing::Name;
use crate::screens::Context;
use crate::system::files::list_file::{self, is_a_path};

#[derive(Default)]
pub struct NameInput {
    pub field: Field,
    /// What the command line said about how to read a list.
    pub(super) list_options: ListOptions,
}

pub(super) enum Incoming {
    /// Typed between commas, to add to the list.
    Names(Vec<Name>),
    /// A whole list, with the name of its file or an empty one.
    List(Box<Reading>, String),
}

impl NameInput {
    /// What the field holds. It is left there until the names are known to fit the list.
    pub(super) fn submit(&mut self, context: &Context) -> Result<Incoming, Status> {
        let text = self.field.text();
        if !is_a_path(text) {
            return lists::literal(text, None).map(Incoming::Names).map_err(Status::List);
        }
        let (origin, source) = list_file::open_written(text, context.lang).map_err(Status::File)?;
        let reading = self.read(source)?;
        self.field = Field::default();
        Ok(Incoming::List(Box::new(reading), origin))
    }

    /// Gives `None` for a single name, which waits in the field as if it had been typed.
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) -> Result<Option<Incoming>, Status> {
        if is_one_line(text) && is_a_path(text) {
            self.field.paste(text, context);
            return self.submit(context).map(Some);
        }
        let reading = self.read(Source::text(text))?;
        if is_one_line(text) && reading.entries.len() <= 1 {
            self.field.paste(text, context);
            return Ok(None);
        }
        Ok(Some(Incoming::List(Box::new(reading), String::new())))
    }

    /// The command line's options were for another list, and need not fit this one.
    fn read(&self, source: Source) -> Result<Reading, Status> {
        Reading::propose(source.clone(), &self.list_options)
            .or_else(|_| Reading::propose(source, &ListOptions::default()))
            .map_err(Status::List)
    }
}

pub(super) fn is_one_line(text: &str) -> bool {
    !text.trim().contains(['\r', '\n'])
}

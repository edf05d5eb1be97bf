//! Where a list of names comes from, and how it is read.

use std::path::PathBuf;

use clap::Args;

use super::lang;
use super::shared::{Escaping, exact_names, one_of};
use crate::cli::NamesSource;
use crate::domain::lists::{self, Condition, Doubts, ListOptions, Repeats};
use crate::domain::racing::{DRAW_NAME_LENGTH, Name};

#[derive(Args)]
#[group(id = "list")]
pub struct ListArguments {
    #[arg(help = lang().option_draw_names())]
    names: Option<String>,
    #[arg(long, value_name = "PATH", conflicts_with = "names", help = lang().option_file())]
    file: Option<PathBuf>,
    #[arg(long, value_name = "NAME|N", help = lang().option_sheet(), help_heading = lang().list_options_heading())]
    sheet: Option<String>,
    #[arg(long, value_name = "NAME|N,...", help = lang().option_column(), help_heading = lang().list_options_heading())]
    column: Option<String>,
    #[arg(long = "where", value_name = "HEADING=VALUE", value_parser = condition)]
    #[arg(help = lang().option_where(), help_heading = lang().list_options_heading())]
    only: Vec<Condition>,
    #[arg(long, value_parser = one_of([Repeats::Merge, Repeats::Number]))]
    #[arg(help = lang().option_repeats(), help_heading = lang().list_options_heading())]
    repeats: Option<Repeats>,
    #[arg(long, value_name = "NAME|N", conflicts_with = "repeats")]
    #[arg(help = lang().option_namesakes(), help_heading = lang().list_options_heading())]
    namesakes: Option<String>,
    #[arg(long, value_parser = one_of([Doubts::Keep, Doubts::Drop]))]
    #[arg(help = lang().option_doubts(), help_heading = lang().list_options_heading())]
    doubts: Option<Doubts>,
}

impl ListArguments {
    pub fn source(&self, escaping: Escaping) -> Result<Option<NamesSource>, String> {
        Ok(Some(match (&self.file, &self.names, escaping.escaped) {
            (Some(path), _, true) => NamesSource::Exact(escaping.names_in(path, DRAW_NAME_LENGTH)?),
            (Some(path), _, false) => NamesSource::File(path.clone()),
            (None, Some(text), true) => NamesSource::Exact(escaped_names(text, escaping)?),
            (None, Some(text), false) => NamesSource::Argument(text.clone()),
            (None, None, _) => return Ok(None),
        }))
    }

    pub fn options(&self) -> ListOptions {
        ListOptions {
            sheet: self.sheet.clone(),
            column: self.column.clone(),
            only: self.only.clone(),
            repeats: self.repeats,
            namesakes: self.namesakes.clone(),
            doubts: self.doubts,
        }
    }
}

fn condition(text: &str) -> Result<Condition, &'static str> {
    text.parse().map_err(|()| lang().condition_needs_both())
}

/// Reads an option that names some of the list.
pub fn some_names(option: &str, text: Option<&str>, escaping: Escaping) -> Result<Vec<Name>, String> {
    let names = match text.unwrap_or_default() {
        text if escaping.escaped && !text.is_empty() => escaped_names(text, escaping),
        text => lists::literal(text, Some(Repeats::Merge)).map_err(|error| lang().list_refusal(&error)),
    };
    names.map_err(|cause| format!("{option}: {cause}"))
}

fn escaped_names(text: &str, escaping: Escaping) -> Result<Vec<Name>, String> {
    let entries: Vec<String> = text
        .split(',')
        .map(|entry| escaping.undo(entry))
        .collect::<Result<_, _>>()?;
    exact_names(&entries, DRAW_NAME_LENGTH)
}

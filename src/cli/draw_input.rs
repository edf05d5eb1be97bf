//! From `homestretch draw`'s arguments to a draw, for either front end.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::{DrawNames, DrawOptions};
use crate::domain::racing::name_list::{self, ListError, MAX_FILE_BYTES, NameList};
use crate::domain::racing::{Entry, Name, Rounds, Stake, check_draw_size};
use crate::domain::seed::Seed;
use crate::failure::{RunFailure, tell};
use crate::text::Lang;

pub const STANDARD_INPUT: &str = "-";

/// The list in the arguments or the file, if there is one.
pub fn given_list(options: &DrawOptions, lang: Lang) -> Result<Option<NameList>, RunFailure> {
    match (&options.names, &options.file) {
        (Some(DrawNames::List(text)), _) => {
            checked(name_list::read(text, options.column.as_deref()), options, lang).map(Some)
        }
        (Some(DrawNames::Exact(names)), _) => {
            let list = NameList {
                names: names.clone(),
                heading_row: None,
            };
            checked(Ok(list), options, lang).map(Some)
        }
        (None, Some(path)) => read_file(path, options, lang).map(Some),
        (None, None) => Ok(None),
    }
}

pub fn read_file(path: &Path, options: &DrawOptions, lang: Lang) -> Result<NameList, RunFailure> {
    // One byte beyond the limit is enough to refuse the rest unread.
    let read = |source: &mut dyn Read| {
        let mut bytes = Vec::new();
        source
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map(|_| bytes)
    };
    let bytes = if path == Path::new(STANDARD_INPUT) {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| read(&mut file))
    };
    let bytes = bytes.map_err(|error| RunFailure::BadInput(lang.unreadable_file(path, &error)))?;
    checked(name_list::read_bytes(&bytes, options.column.as_deref()), options, lang)
}

pub fn checked(list: Result<NameList, ListError>, options: &DrawOptions, lang: Lang) -> Result<NameList, RunFailure> {
    let list = list.map_err(|error| RunFailure::BadInput(lang.list_error(&error)))?;
    check_draw_size(list.names.len()).map_err(|error| RunFailure::BadInput(lang.names_error(&error)))?;
    if options.column.is_some() && list.heading_row.is_none() {
        tell(&lang.first_row_is_a_name(list.names[0].as_str()));
    }
    Ok(list)
}

pub fn entry(options: &DrawOptions, names: Vec<Name>, seed: Seed, lang: Lang) -> Result<Entry, RunFailure> {
    let stake = Stake::parse(options.pick.unwrap_or_default(), options.count.as_deref(), names.len());
    let stake = stake.map_err(|error| RunFailure::BadInput(lang.count_error(error)))?;
    Ok(Entry::seeded(
        names,
        options.rounds.unwrap_or(Rounds::DRAW_DEFAULT),
        seed,
        Some(stake),
    ))
}

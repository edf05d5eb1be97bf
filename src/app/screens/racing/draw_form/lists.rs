//! How names get onto the form: typed, pasted, or from a file.

use super::{DrawForm, Focus, Options, Shelf, Status};
use crate::app::controls::field::Field;
use crate::app::controls::roster::Roster;
use crate::app::route::Route;
use crate::app::screens::racing::preview::{ChosenList, ListPreview};
use crate::app::{Context, Lookup, Prefill};
use crate::lists::{self, Reading, Source, Wishes};
use crate::records::Settings;

impl DrawForm {
    /// Fills in what the command line gave, and may ask for a preview of its file.
    pub(in crate::app) fn fill_in(&mut self, prefill: Prefill, context: &mut Context) -> Option<Route> {
        if prefill.file.is_some() {
            // A whole command means the same on every machine.
            self.options = Options::remembered(&Settings::default());
            self.shelf = Shelf::Borrowed;
            self.roster = Roster::default();
        }
        if let Some((name, is_without_repeats)) = prefill.team {
            self.switch_to(self.index_of(&name), context);
            self.options.is_without_repeats = is_without_repeats;
            self.options.title = Field::default();
        }
        let options = &mut self.options;
        options.wanted = prefill.wanted.unwrap_or(options.wanted);
        if let Some(count) = prefill.count {
            *options.count_mut() = Field::new(count);
        }
        if let Some(rounds) = prefill.rounds {
            options.rounds = Field::new(rounds);
        }
        if let Some(title) = prefill.title {
            options.title = Field::new(title);
        }
        self.wishes = prefill.wishes;
        let (origin, reading) = prefill.file?;
        self.offer(reading, origin, context)
    }

    pub(super) fn add_typed(&mut self, context: &mut Context) {
        if self.names.is_blank() {
            return;
        }
        self.focus = Focus::Names;
        let text = self.names.text().to_owned();
        if is_a_path(&text) {
            return context.load(vec![Lookup::ListFile(text, context.lang)]);
        }
        let mut roster = self.roster.clone();
        let names = lists::literal(&text, None).map_err(Status::List);
        match names.and_then(|names| roster.add(names).map_err(Status::Names)) {
            Ok(()) => {
                self.names = Field::default();
                self.change_list(roster, context);
            }
            Err(status) => self.status = Some(status),
        }
    }

    /// A list is taken wherever the focus is. Anything less is left to the field.
    pub(super) fn paste(&mut self, text: &str, context: &mut Context) -> Option<Route> {
        if text.trim().is_empty() {
            return None;
        }
        let is_one_line = !text.trim().contains(['\r', '\n']);
        let starts_a_list = self.prompt.is_none() && self.focus == Focus::Names && self.names.is_blank();
        if is_one_line
            && !starts_a_list
            && let Some(field) = self.field()
        {
            field.paste(text, context);
            return None;
        }
        self.status = None;
        self.prompt = None;
        let reading = self.read(Source::text(text))?;
        if is_one_line && (is_a_path(text) || reading.entries.len() <= 1) {
            self.focus = Focus::Names;
            self.names.paste(text, context);
            if is_a_path(text) {
                self.add_typed(context);
            }
            return None;
        }
        self.offer(reading, String::new(), context)
    }

    pub(super) fn open_file(&mut self, file: Result<(String, Source), String>, context: &mut Context) -> Option<Route> {
        let (origin, source) = match file {
            Ok(file) => file,
            Err(message) => {
                self.status = Some(Status::File(message));
                return None;
            }
        };
        let reading = self.read(source)?;
        self.names = Field::default();
        self.offer(reading, origin, context)
    }

    /// What the command line wished for need not fit this list.
    fn read(&mut self, source: Source) -> Option<Reading> {
        let reading =
            Reading::propose(source.clone(), &self.wishes).or_else(|_| Reading::propose(source, &Wishes::default()));
        self.status = reading.as_ref().err().cloned().map(Status::List);
        reading.ok()
    }

    fn offer(&mut self, reading: Reading, origin: String, context: &mut Context) -> Option<Route> {
        let preview = ListPreview::new(reading, origin, self.roster.members.len());
        if let Some(list) = preview
            .chosen()
            .filter(|_| self.roster.is_empty() && preview.reading.is_plain())
        {
            self.take_list(list, context);
            return None;
        }
        self.has_preview = true;
        Some(Route::Preview(Box::new(preview)))
    }

    /// A list that replaces a team's leaves the team as it was.
    pub(in crate::app) fn take_list(&mut self, list: ChosenList, context: &mut Context) {
        let count = list.names.len();
        self.focus = Focus::Pick;
        if list.is_added {
            let mut roster = self.roster.clone();
            let newcomers = roster.newcomers(list.names);
            self.status = Some(Status::Added {
                count: newcomers.len(),
                known: count - newcomers.len(),
            });
            match roster.add(newcomers) {
                Ok(()) => self.change_list(roster, context),
                Err(error) => self.status = Some(Status::Names(error)),
            }
            return;
        }
        let replaced = if self.team().is_some() {
            0
        } else {
            self.roster.members.len()
        };
        self.status = Some(Status::Read {
            count,
            heading_row: list.heading_row,
            replaced,
        });
        self.origin = list.origin;
        self.start_list(Roster::of(list.names), context);
    }
}

/// Whether a line reads as the path of a file rather than as names.
fn is_a_path(line: &str) -> bool {
    const STARTS: [&str; 5] = ["/", "~/", "./", "../", "file://"];
    const ENDINGS: [&str; 7] = [".xlsx", ".xlsm", ".xls", ".csv", ".tsv", ".txt", ".md"];
    let path = line.trim().trim_matches(['"', '\'']).to_lowercase();
    let has_a_drive = path.get(1..3) == Some(":\\");
    has_a_drive
        || STARTS.iter().any(|start| path.starts_with(start))
        || ENDINGS.iter().any(|ending| path.ends_with(ending))
}

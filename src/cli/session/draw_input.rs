//! From a command line's names to a list, and from there to a draw, for either front end.

use std::collections::HashSet;
use std::io;
use std::path::Path;

use jiff::Timestamp;

use super::Session;
use crate::cli::{DrawOptions, NamesSource};
use crate::domain::lists::{self, ListError, ListOptions, Reading, Source};
use crate::domain::racing::{
    Cause, Circumstances, Draw, Members, Name, Race, RaceSetup, Replacement, Seal, Team, check_draw_size,
};
use crate::domain::seed::Seed;
use crate::system::environment;
use crate::system::failure::{RunFailure, tell};
use crate::system::files::list_file;
use crate::text::Lang;

pub const STANDARD_INPUT: &str = "-";

#[derive(Default)]
pub struct List {
    pub names: Vec<Name>,
    /// The row that was taken as the heading.
    pub heading_row: Option<usize>,
    pub team: Option<Name>,
}

pub fn list(
    names: &NamesSource,
    list_options: &ListOptions,
    without: &[Name],
    session: &mut Session,
) -> Result<List, RunFailure> {
    let lang = session.lang;
    let mut list = List::default();
    match names {
        NamesSource::File(path) => return read(open(path, list_options, lang)?, list_options, without, lang),
        NamesSource::Argument(text) if text.trim().contains(['\r', '\n']) || list_options.need_a_table() => {
            return read(Source::text(text), list_options, without, lang);
        }
        NamesSource::Argument(line) => {
            list.names = lists::literal(line, list_options.repeats).map_err(refusal(lang))?
        }
        NamesSource::Exact(names) => list.names = names.clone(),
        NamesSource::Team(name) => {
            let teams = teams(session)?;
            let team = team(&teams, name, lang)?;
            list.names = team.members.names.clone();
            list.team = Some(team.name.clone());
        }
    }
    for absent in without {
        let index = position_of(absent, &list.names);
        list.names
            .remove(index.ok_or_else(|| RunFailure::BadInput(lang.not_listed(absent.as_str())))?);
    }
    Ok(list)
}

pub fn teams(session: &mut Session) -> Result<Vec<Team>, RunFailure> {
    let saved = session.store.teams();
    if let Some(fault) = &saved.fault {
        return Err(RunFailure::Unable(session.lang.read_fault(fault)));
    }
    if saved.damaged > 0 {
        tell(&session.lang.damaged_records(saved.damaged));
    }
    Ok(saved.into_records())
}

pub fn team<'a>(teams: &'a [Team], name: &str, lang: Lang) -> Result<&'a Team, RunFailure> {
    let team = teams.iter().find(|team| team.name.is_written(name));
    team.ok_or_else(|| RunFailure::BadInput(lang.no_such_team(name, teams)))
}

pub fn open(path: &Path, list_options: &ListOptions, lang: Lang) -> Result<Source, RunFailure> {
    let (column, is_standard_input) = (list_options.column.as_deref(), path == Path::new(STANDARD_INPUT));
    let source = if is_standard_input {
        list_file::read(io::stdin(), column, lang)
    } else {
        list_file::open(path, column, lang)
    };
    match source.map_err(|error| RunFailure::BadInput(error.message(path, lang)))? {
        Source::Text(text)
            if is_standard_input && text.lines().any(|line| environment::may_have_been_cut(line.len())) =>
        {
            Err(refusal(lang)(ListError::MayBeCut))
        }
        source => Ok(source),
    }
}

pub fn refusal(lang: Lang) -> impl Fn(ListError) -> RunFailure {
    move |error| RunFailure::BadInput(lang.list_refusal(&error))
}

pub fn propose(
    source: Source,
    list_options: &ListOptions,
    without: &[Name],
    lang: Lang,
) -> Result<Reading, RunFailure> {
    let mut reading = Reading::propose(source, list_options).map_err(refusal(lang))?;
    if let Some(unknown) = reading
        .leave_out(without)
        .filter(|_| reading.selection.question.is_none() && !reading.has_far_too_many)
    {
        return Err(RunFailure::BadInput(lang.not_listed(unknown.as_str())));
    }
    Ok(reading)
}

pub fn read(source: Source, list_options: &ListOptions, without: &[Name], lang: Lang) -> Result<List, RunFailure> {
    let reading = propose(source, list_options, without, lang)?;
    let names = reading
        .sure_names()
        .map_err(|error| RunFailure::BadInput(lang.unsure_reading(&reading, &error)))?;
    let heading_row = reading.heading_row();
    lang.left_out_unseen(&reading, without).inspect(|note| tell(note));
    if reading.may_miss_hidden_rows() {
        tell(lang.hidden_rows_are_unknown());
    }
    Ok(List {
        names,
        heading_row,
        ..List::default()
    })
}

pub fn check_size(list: &List, lang: Lang) -> Result<(), RunFailure> {
    check_draw_size(list.names.len()).map_err(|error| RunFailure::BadInput(lang.names_error(&error)))
}

/// Returns the draw to hold, and the winners to strike from it. Whatever can be refused is refused here, before anything
/// is stored.
pub fn draw(
    options: &DrawOptions,
    list: List,
    seed: Seed,
    session: &mut Session,
) -> Result<(RaceSetup, Vec<Replacement>), RunFailure> {
    let lang = session.lang;
    let mut setup = owing(setup(options, list, seed, lang)?, &options.owed, lang)?;
    if let Some(sealed) = &options.sealed {
        setup = sealed.clone().deciding(&session.narrowed(&setup)?);
    }
    if options.seal.is_some() && options.seal != Seal::of_held(&setup) {
        return Err(RunFailure::Unable(lang.seal_is_broken().to_owned()));
    }
    let replacements = replacements(&setup, &options.replacements, lang)?;
    Ok((setup, replacements))
}

fn owing(setup: RaceSetup, owed: &[Name], lang: Lang) -> Result<RaceSetup, RunFailure> {
    if owed.is_empty() {
        return Ok(setup);
    }
    if !setup.picks_some() || setup.stake().is_some_and(|stake| stake.count <= owed.len()) {
        return Err(RunFailure::BadInput(lang.too_many_owed().to_owned()));
    }
    let listed = |name: &Name| match position_of(name, &setup.names) {
        Some(index) => Ok(&setup.names[index]),
        None => Err(RunFailure::BadInput(lang.owed_is_not_listed(name))),
    };
    let owed: HashSet<&Name> = owed.iter().map(listed).collect::<Result<_, _>>()?;
    Ok(setup.owing(|name| owed.contains(name)))
}

fn replacements(setup: &RaceSetup, absent: &[Name], lang: Lang) -> Result<Vec<Replacement>, RunFailure> {
    if absent.is_empty() {
        return Ok(Vec::new());
    }
    let mut trial = Race::run(0, setup.clone(), Timestamp::UNIX_EPOCH).record;
    let entrants: Vec<Name> = setup.entrants().cloned().collect();
    for name in absent {
        let replaced = position_of(name, &entrants).and_then(|car| trial.replacing(car, Cause::Unstated, |_| None));
        trial = replaced.ok_or_else(|| RunFailure::BadInput(lang.cannot_replace(name)))?;
    }
    Ok(trial.replacements)
}

/// The exact spelling comes first, since two names may differ only in letter case.
fn position_of(written: &Name, names: &[Name]) -> Option<usize> {
    let exactly = names.iter().position(|name| name == written);
    exactly.or_else(|| names.iter().position(|name| name.is_written(written.as_str())))
}

pub fn setup(options: &DrawOptions, list: List, seed: Seed, lang: Lang) -> Result<RaceSetup, RunFailure> {
    check_size(&list, lang)?;
    let circumstances = Circumstances {
        team: list.team,
        left_out: Members::of(list.names.clone()).newcomers(&options.without),
        ..Circumstances::default()
    };
    RaceSetup::draw(options.draw.over(Draw::default()), list.names, circumstances, || seed)
        .map_err(|error| RunFailure::BadInput(lang.draw_error(error)))
}

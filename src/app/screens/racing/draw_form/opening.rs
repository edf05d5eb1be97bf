//! The ways onto the form: from the menu, from a command line, and from a draw that is to be held again.

use super::form::DrawForm;
use super::kept_list::KeptList;
use super::options::Options;
use super::shelf::Place;
use crate::app::Context;
use crate::app::controls::field::Field;
use crate::app::screen::Screen;
use crate::domain::racing::{Name, RaceSetup, Rounds, Wanted};
use crate::lists::{Reading, Wishes};
use crate::settings::Settings;

/// What a command line said about a draw that it leaves to the form.
pub struct Prefill {
    pub wanted: Option<Wanted>,
    pub count: Option<String>,
    pub rounds: Option<Rounds>,
    pub title: Option<Name>,
    pub wishes: Wishes,
    /// The name of the file that was given, and its list.
    pub file: Option<(String, Reading)>,
}

impl DrawForm {
    pub(in crate::app) fn open(context: &mut Context) -> Self {
        context.drafts.take().unwrap_or_else(|| {
            let place = context.settings().draw_team.clone().map_or(Place::Unsaved, Place::Team);
            Self::new(KeptList::open(place, context), Options::remembered(context.settings()))
        })
    }

    /// The form, and above it a preview of the file if that needs one.
    pub(in crate::app) fn given(prefill: Prefill, context: &mut Context) -> Vec<Screen> {
        let mut form = match prefill.file {
            // A whole command means the same on every machine.
            Some(_) => Self::new(
                KeptList::open(Place::Borrowed, context),
                Options::remembered(&Settings::default()),
            ),
            None => Self::open(context),
        };
        let options = &mut form.options;
        options.wanted = prefill.wanted.unwrap_or(options.wanted);
        if let Some(count) = prefill.count {
            *options.count_mut() = Field::offering(count);
        }
        if let Some(rounds) = prefill.rounds {
            options.rounds = Field::offering(rounds);
        }
        if let Some(title) = prefill.title {
            options.title = Field::offering(title);
        }
        form.input.wishes = prefill.wishes;
        let preview = prefill
            .file
            .and_then(|(origin, reading)| form.offer(reading, origin, context));
        [form.into()].into_iter().chain(preview).collect()
    }

    /// The form, set for another draw like that one.
    pub(in crate::app) fn like(draw: &RaceSetup, context: &mut Context) -> Screen {
        let mut form = Self::open(context);
        form.list.read(context);
        let (purpose, shelf) = (&draw.purpose, &form.list.shelf);
        let team = purpose.team.as_ref().and_then(|name| shelf.find(name));
        let place = team.map_or(Place::Unsaved, |team| Place::Team(team.name.clone()));
        if place != *shelf.place() {
            form.list.switch_to(place, context);
        }
        let options = &mut form.options;
        if let Some(stake) = draw.stake() {
            options.wanted = Wanted::Places(stake.pick);
            // A walkover's count is only how many were left.
            if !draw.is_walkover() {
                *options.count_mut() = Field::offering(stake.count);
            }
        }
        options.rounds = Field::offering(draw.rounds);
        options.title = Field::of(purpose.title.as_ref());
        options.is_without_repeats = purpose.cycle.is_some();
        form.into()
    }
}

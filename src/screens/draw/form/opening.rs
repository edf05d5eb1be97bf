//! The ways onto the form: from the menu, from a command line, from a draw that is to be held again, and from an
//! evening of prizes.

use std::collections::HashSet;

use super::kept_list::KeptList;
use super::options::Options;
use super::roster::Roster;
use super::shelf::Place;
use super::state::DrawForm;
use crate::domain::lists::{ListOptions, Reading};
use crate::domain::racing::{Draw, DrawChoice, Name, RaceSetup};
use crate::screens::racing::result::Beneath;
use crate::screens::{Context, Screen};

/// What a command line said about a draw that it leaves to the form.
pub struct Prefill {
    pub draw: DrawChoice,
    pub list_options: ListOptions,
    pub without: Vec<Name>,
    /// The name of the file that was given, and its list.
    pub file: Option<(String, Reading)>,
}

impl DrawForm {
    pub(super) fn beneath(&self) -> Beneath {
        if self.options.first_prize.is_some() {
            Beneath::PrizeForm
        } else {
            Beneath::Form
        }
    }

    /// The evening's guests, with the title and the count of the last prize ready to be typed over.
    pub fn for_prize(id: i64, context: &mut Context) -> Self {
        let prizes = context.store.prizes(id);
        let mut options = Options::new(&Draw::default());
        options.first_prize = Some(id);
        if let Some(last) = prizes.drawn.last() {
            options.set_like(&last.setup);
        }
        let mut form = Self::new(KeptList::open(Place::Prizes(id), context), options);
        form.opens_waiting_seal = true;
        form
    }

    pub fn open(context: &mut Context) -> Self {
        context.drafts.draw_form.take().unwrap_or_else(|| {
            let place = context.settings().draw_team.clone().map_or(Place::Unsaved, Place::Team);
            let mut form = Self::new(KeptList::open(place, context), Options::remembered(context.settings()));
            form.follow_latest_draw();
            form
        })
    }

    /// The form, or else the sealed draw that waits for its word, above the form.
    pub fn open_from_menu(context: &mut Context) -> Self {
        let mut form = Self::open(context);
        form.opens_waiting_seal = true;
        form
    }

    /// The form, and above it a preview of the file if that needs one.
    pub fn given(prefill: Prefill, context: &mut Context) -> Vec<Screen> {
        let mut form = match prefill.file {
            // A whole command means the same on every machine.
            Some(_) => Self::new(KeptList::open(Place::Borrowed, context), Options::new(&Draw::default())),
            None => Self::open(context),
        };
        if let Some(usual) = form
            .list
            .shelf
            .team()
            .and_then(|team| team.usual_draw(Some(prefill.draw.title.as_ref()?)))
        {
            form.options.follow(usual);
        }
        let shown = form.options.draw().unwrap_or_default();
        form.options.show(&prefill.draw.over(shown));
        form.input.list_options = prefill.list_options;
        form.list
            .roster
            .untick(|name| prefill.without.iter().any(|absent| absent.is_written(name.as_str())));
        let preview = prefill
            .file
            .and_then(|(origin, reading)| form.offer(reading, origin, context));
        [form.into()].into_iter().chain(preview).collect()
    }

    /// Where the list that the draw was made from is kept, if it still is.
    fn place_of(draw: &RaceSetup, context: &mut Context) -> Place {
        if let Some(team) = draw.circumstances.own_team().and_then(|name| context.store.team(name)) {
            return Place::Team(team.name);
        }
        let unsaved: HashSet<&Name> = context.settings().draw_names.iter().flatten().collect();
        if unsaved == draw.listed().collect() {
            Place::Unsaved
        } else {
            Place::Borrowed
        }
    }

    /// This form has a draft of its own, so the list that Draw remembers stays as it is.
    fn with_the_list_of(draw: &RaceSetup, context: &mut Context) -> Self {
        let draft = context.drafts.usual_draw_form.take();
        let draft = draft
            .filter(|form| form.borrowed_from.as_ref() == Some(draw) && *form.list.shelf.place() == Place::Borrowed);
        draft.unwrap_or_else(|| {
            let mut list = KeptList::open(Place::Borrowed, context);
            list.roster = Roster::of(draw.listed().cloned().collect());
            let mut form = Self::new(list, Options::remembered(context.settings()));
            form.borrowed_from = Some(draw.clone());
            form
        })
    }

    /// The form, set for another draw like that one.
    pub fn like(draw: &RaceSetup, context: &mut Context) -> Screen {
        let mut form = match Self::place_of(draw, context) {
            Place::Borrowed => Self::with_the_list_of(draw, context),
            place => {
                let mut form = Self::open(context);
                form.list.read(context);
                if place != *form.list.shelf.place() {
                    form.list.switch_to(place, context);
                }
                form
            }
        };
        form.options.set_like(draw);
        if let Some(usual_draw) = form.list.shelf.team().and_then(|team| team.usual_draw(draw.title())) {
            form.options.follow(usual_draw);
        }
        form.into()
    }
}

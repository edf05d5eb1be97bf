//! The saved teams, and which of them the form is showing.

use std::collections::HashSet;

use crate::app::keys::{self, Binding, Direction};
use crate::domain::racing::{Name, PickCount, Team};
use crate::screens::Context;
use crate::screens::draw::teams::TeamTally;
use crate::store::Listing;
use crate::text::Lang;

/// Where the form's list is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Place {
    /// In the settings, as the one list that is remembered without a name.
    Unsaved,
    Team(Name),
    /// With the evening of that id.
    Prizes(i64),
    /// Nowhere. It came from an earlier draw or a command line's file, and must not replace the list that is remembered.
    Borrowed,
}

pub struct Shelf {
    pub teams: Listing<Team>,
    /// Of the team that is shown.
    tally: Option<TeamTally>,
    place: Place,
    /// The title that the two fields below were counted for. Counting walks all of the team's draws.
    title: Option<Name>,
    /// In the order of the team's members.
    pub picks: Vec<PickCount>,
    pub(super) had_a_turn: HashSet<Name>,
}

#[derive(Clone, Copy)]
pub enum ShelfAction {
    /// 0 is the unsaved list, and the teams follow.
    SwitchTo(usize),
    Rename,
    AskToDelete,
    Delete,
}

impl Shelf {
    /// It holds no teams until it is read.
    pub(super) fn new(place: Place) -> Self {
        Self {
            teams: Listing::default(),
            tally: None,
            place,
            title: None,
            picks: Vec::new(),
            had_a_turn: HashSet::new(),
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding<ShelfAction>> {
        let switch = |turn: Direction| ShelfAction::SwitchTo(turn.from(self.index(), self.teams.records.len() + 1));
        let mut bindings = vec![keys::left_right(Lang::change, switch)];
        if self.team().is_some() {
            bindings.push(Binding::new(Lang::rename).on(keys::EDIT, ShelfAction::Rename));
            bindings.push(keys::remove(ShelfAction::AskToDelete));
        }
        bindings
    }

    pub(super) fn place(&self) -> &Place {
        &self.place
    }

    pub fn team(&self) -> Option<&Team> {
        self.teams.iter().nth(self.index().checked_sub(1)?)
    }

    /// As `ShelfAction::SwitchTo` counts.
    pub fn index(&self) -> usize {
        let Place::Team(name) = &self.place else { return 0 };
        let position = self.teams.iter().position(|team| team.name == *name);
        position.map_or(0, |position| position + 1)
    }

    pub(super) fn place_at(&self, index: usize) -> Place {
        let team = index.checked_sub(1).and_then(|index| self.teams.iter().nth(index));
        team.map_or(Place::Unsaved, |team| Place::Team(team.name.clone()))
    }

    /// The team that someone means by that name.
    pub(super) fn find(&self, name: &Name) -> Option<&Team> {
        self.teams.iter().find(|team| team.name.is_written(name.as_str()))
    }

    pub(super) fn latest_title(&self) -> Option<&Name> {
        *self.tally.as_ref()?.ledger.titles().first()?
    }

    /// Whether someone who has left the team was picked under that name.
    pub(super) fn remembers(&self, name: &Name) -> bool {
        self.tally.as_ref().is_some_and(|tally| tally.ledger.has_picked(name))
    }

    pub(super) fn move_to(&mut self, place: Place, context: &mut Context) {
        match &place {
            Place::Team(name) => context.remember(|settings| settings.draw_team = Some(name.clone())),
            Place::Unsaved => context.remember(|settings| settings.draw_team = None),
            Place::Prizes(_) | Place::Borrowed => {}
        }
        self.place = place;
    }

    /// Takes up what is stored now. If the team has gone, the unsaved list is shown instead.
    pub(super) fn read(&mut self, context: &mut Context) {
        self.teams = context.store.teams();
        self.tally = self.team().map(|team| TeamTally::read(team, context));
        if matches!(self.place, Place::Team(_)) && self.team().is_none() {
            self.place = Place::Unsaved;
        }
        self.count();
    }

    pub(super) fn count_for(&mut self, title: Option<Name>) {
        if title != self.title {
            self.title = title;
            self.count();
        }
    }

    fn count(&mut self) {
        let title = self.title.as_ref();
        let counted = self.tally.as_ref().map(|tally| {
            let had_a_turn = tally.ledger.had_a_turn(title);
            (tally.picks(title), had_a_turn.into_iter().cloned().collect())
        });
        (self.picks, self.had_a_turn) = counted.unwrap_or_default();
    }
}

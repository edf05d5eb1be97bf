//! Where the form's list is kept, and the teams that it can switch to.

use super::{DrawForm, Focus};
use crate::app::Context;
use crate::app::controls::field::Field;
use crate::app::controls::roster::Roster;
use crate::app::controls::teams::Teams;
use crate::domain::racing::{Name, Team, TeamEdit};
use crate::records::{Change, Setting, Settings};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shelf {
    /// The one list that is remembered without a name.
    Unsaved,
    Team(Name),
    /// From a command line's file. It is not kept, so it pushes no other list out.
    Borrowed,
}

impl Shelf {
    pub(super) fn remembered(settings: &Settings) -> Self {
        settings
            .get(Setting::DrawTeam)
            .and_then(Name::from_record)
            .map_or(Self::Unsaved, Self::Team)
    }
}

/// All that a change of the list can displace.
pub(super) struct Earlier {
    shelf: Shelf,
    roster: Roster,
    /// With its members' former names.
    team: Option<Team>,
    unsaved_names: String,
}

impl DrawForm {
    pub fn team(&self) -> Option<&Team> {
        match &self.shelf {
            Shelf::Team(name) => self.teams.named(name),
            Shelf::Unsaved | Shelf::Borrowed => None,
        }
    }

    /// As `Action::SwitchTo` counts.
    pub fn shelf_index(&self) -> usize {
        self.team().map_or(0, |team| self.index_of(&team.name))
    }

    pub(super) fn index_of(&self, team: &Name) -> usize {
        let position = self.teams.ledger.teams.iter().position(|known| known.name == *team);
        position.map_or(0, |position| position + 1)
    }

    /// Takes up what is stored now. Ticks stay unless the list itself has changed.
    pub(in crate::app) fn refresh(&mut self, teams: Teams, settings: &Settings) {
        self.teams = teams;
        if self.shelf == Shelf::Borrowed {
            return;
        }
        if self.team().is_none() {
            self.shelf = Shelf::Unsaved;
        }
        let stored = self.stored_roster(settings);
        if stored.names() != self.roster.names() {
            self.roster = stored;
            self.prompt = None;
            self.focus = Focus::Names;
        }
    }

    fn stored_roster(&self, settings: &Settings) -> Roster {
        match self.team() {
            Some(team) => Roster::of(team.members.clone()),
            None => Roster::restore(settings.get(Setting::DrawNames).unwrap_or_default()),
        }
    }

    pub(super) fn switch_to(&mut self, index: usize, context: &mut Context) {
        if index == self.shelf_index() {
            return;
        }
        let team = index
            .checked_sub(1)
            .and_then(|index| self.teams.ledger.teams.get(index));
        self.shelve(
            team.map_or(Shelf::Unsaved, |team| Shelf::Team(team.name.clone())),
            context,
        );
        self.roster = self.stored_roster(&context.settings);
        self.previous = None;
        self.origin.clear();
        let latest_title = self
            .team()
            .and_then(|team| *self.teams.ledger.titles(&team.name).first()?);
        self.options.title = latest_title.map(Field::new).unwrap_or_default();
    }

    pub(super) fn shelve(&mut self, shelf: Shelf, context: &mut Context) {
        match &shelf {
            _ if shelf == self.shelf => {}
            Shelf::Team(name) => context.remember(Setting::DrawTeam, name),
            Shelf::Unsaved => context.remember(Setting::DrawTeam, ""),
            Shelf::Borrowed => {}
        }
        self.shelf = shelf;
    }

    pub(super) fn keep_for_undo(&mut self, context: &Context) {
        self.previous = (!self.roster.is_empty()).then(|| Earlier {
            shelf: self.shelf.clone(),
            roster: self.roster.clone(),
            team: self.team().cloned(),
            unsaved_names: context.settings.get(Setting::DrawNames).unwrap_or_default().to_owned(),
        });
    }

    pub(super) fn undo(&mut self, context: &mut Context) {
        let Some(earlier) = self.previous.take() else { return };
        self.keep_for_undo(context);
        context.remember(Setting::DrawNames, earlier.unsaved_names);
        if let Some(team) = earlier.team {
            context.save(Change::Team(TeamEdit {
                wanted: team.clone(),
                seen: None,
            }));
            self.teams.put(team);
        }
        self.roster = earlier.roster;
        self.shelve(earlier.shelf, context);
        self.store_list(context);
    }

    /// Saves the change, which can be undone.
    pub(super) fn change_list(&mut self, roster: Roster, context: &mut Context) {
        self.keep_for_undo(context);
        self.roster = roster;
        self.store_list(context);
    }

    /// A team stays as it was, and keeps its title.
    pub(super) fn start_list(&mut self, roster: Roster, context: &mut Context) {
        self.keep_for_undo(context);
        if self.team().is_some() {
            self.options.title = Field::default();
            self.shelve(Shelf::Unsaved, context);
        }
        self.roster = roster;
        self.store_list(context);
    }

    pub(super) fn store_list(&mut self, context: &mut Context) {
        match &self.shelf {
            Shelf::Unsaved => context.remember(Setting::DrawNames, self.roster.written()),
            Shelf::Team(name) => {
                let stored = self.teams.named(name).cloned();
                let mut team = stored.clone().unwrap_or(Team::new(name.clone(), Vec::new()));
                team.members = self.roster.names();
                context.save(Change::Team(TeamEdit {
                    wanted: team.clone(),
                    seen: stored.map(|team| team.members),
                }));
                self.teams.put(team);
            }
            Shelf::Borrowed => {}
        }
    }
}

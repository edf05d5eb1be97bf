//! The lists of games, races and duels, newest first, the statistics of each rule set, and the teams' tallies.

mod loading;

use std::rc::Rc;

use crossterm::event::KeyCode::{self, BackTab, Char, F};
use jiff::tz::TimeZone;

use crate::app::controls::scroll::Scroll;
use crate::app::controls::summary::Summary;
use crate::app::controls::teams::Teams;
use crate::app::keys::{self, Binding, Step, Turn};
use crate::app::route::{OpenedFrom, Route};
use crate::app::screen::{Contract, Input};
use crate::app::{Context, Found, SolverAnswer, Wants};
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::{Game, Rules};
use crate::domain::racing::{Race, RaceRecord};
use crate::records::{Edit, Fault, Listing, Record};
use crate::text::{Label, Lang};

/// More rows than any screen shows. So many are read beyond the selected one.
const READ_AHEAD: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Races,
    Duels,
    Teams,
}

impl Tab {
    pub const ALL: [Self; 4] = [Self::Games, Self::Races, Self::Duels, Self::Teams];
}

pub struct Records {
    /// Newest first. Only the list of the open tab is read.
    pub games: Listing<Game>,
    pub races: Listing<RaceRecord>,
    pub duels: Listing<DuelRecord>,
    pub teams: Teams,
    /// An index into the teams' tallies.
    pub shown_tally: usize,
    pub zone: TimeZone,
    pub summaries: Vec<Summary>,
    shown_rules: Option<Rules>,
    pub tab: Tab,
    pub selected: usize,
    pub scroll: Scroll,
    can_undo: bool,
    /// The number of a record that is on its way back, to select when it has come.
    awaited: Option<i64>,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Open,
    /// Selects the row, or opens it if it is selected.
    ClickRow(usize),
    Show(Tab),
    OtherRules(Turn),
    OtherTally(Turn),
    Delete,
    Undo,
    Back,
}

impl Contract for Records {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let (opening, next_name): (Label, Label) = match self.tab {
            Tab::Games => (Lang::open, Lang::races),
            Tab::Races => (Lang::replay, Lang::duels),
            Tab::Duels => (Lang::open, Lang::teams),
            Tab::Teams => (Lang::open, Lang::baseball),
        };
        let show = |turn: Turn| Action::Show(turn.among(&Tab::ALL, self.tab));
        let has_rows = self.rows() > 0;
        let mut bindings = Vec::new();
        if self.can_undo {
            bindings.push(Binding::new(Lang::undo).on(&[Char('u'), F(2)], Action::Undo));
        }
        if has_rows {
            bindings.push(keys::enter(opening, Action::Open));
        }
        bindings.push(Binding::new(next_name).on(&[KeyCode::Tab], show(Turn::Forward)));
        bindings.push(
            Binding::new(Lang::previous_tab)
                .on(&[BackTab], show(Turn::Backward))
                .quietly(),
        );
        bindings.push(keys::back(Action::Back));
        if self.tab == Tab::Teams {
            if self.teams.tallies().len() > 1 {
                bindings.push(keys::left_right(Lang::team_or_title, Action::OtherTally));
            }
            bindings.extend(keys::scrolling(Action::Move));
        }
        if has_rows {
            bindings.push(keys::remove(Action::Delete));
            if self.tab == Tab::Games && self.summaries.len() > 1 {
                bindings.push(keys::left_right(Lang::rules, Action::OtherRules));
            }
            bindings.extend([
                keys::up_down(Lang::choose, Action::Move),
                keys::pages(Lang::page, Action::Move).quietly(),
                keys::ends(Action::Move).quietly(),
            ]);
        }
        bindings
    }

    fn wants(&self) -> Wants {
        Wants {
            solver: self.summary().and_then(Summary::task),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(step) => return self.act(Action::Move(step), context),
            Input::Answer(SolverAnswer::Par(par)) => {
                let index = self.shown_summary();
                self.summaries.get_mut(index)?.par = Some(par);
            }
            Input::Answer(SolverAnswer::Losses(losses)) => {
                let index = self.shown_summary();
                self.summaries.get_mut(index)?.rate(losses, context);
            }
            Input::Found(found) => self.receive(*found, context),
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl Records {
    pub(in crate::app) fn new(found: Found, context: &mut Context) -> Self {
        let mut records = Self {
            games: Listing::default(),
            races: Listing::default(),
            duels: Listing::default(),
            teams: Teams::default(),
            shown_tally: 0,
            zone: found.zone(),
            summaries: Vec::new(),
            shown_rules: None,
            tab: Tab::Games,
            selected: 0,
            scroll: Scroll::default(),
            can_undo: false,
            awaited: None,
        };
        records.receive(found, context);
        records
    }

    /// How many rows have been read.
    pub fn rows(&self) -> usize {
        match self.tab {
            Tab::Games => self.games.records.len(),
            Tab::Races => self.races.records.len(),
            Tab::Duels => self.duels.records.len(),
            Tab::Teams => 0,
        }
    }

    pub fn total(&self) -> usize {
        match self.tab {
            Tab::Games => self.rows() + self.games.unread,
            Tab::Races => self.rows() + self.races.unread,
            Tab::Duels | Tab::Teams => self.rows(),
        }
    }

    /// How many rows of the open tab are damaged, and why it could not be read at all.
    pub fn trouble(&self) -> (usize, Option<&Fault>) {
        match self.tab {
            Tab::Games => (self.games.damaged, self.games.fault.as_ref()),
            Tab::Races => (self.races.damaged, self.races.fault.as_ref()),
            Tab::Duels => (self.duels.damaged, self.duels.fault.as_ref()),
            Tab::Teams => (self.teams.damaged, self.teams.fault.as_ref()),
        }
    }

    fn shown_summary(&self) -> usize {
        let shown = self
            .summaries
            .iter()
            .position(|summary| Some(summary.rules) == self.shown_rules);
        shown.unwrap_or(0)
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summaries.get(self.shown_summary())
    }

    fn selected_record(&self) -> Option<Record> {
        match self.tab {
            Tab::Games => self.games.records.get(self.selected).cloned().map(Record::Game),
            Tab::Races => self.races.records.get(self.selected).cloned().map(Record::Race),
            Tab::Duels => self.duels.records.get(self.selected).cloned().map(Record::Duel),
            Tab::Teams => None,
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.scroll.settle(context.viewport);
        match action {
            Action::Move(step) if self.tab == Tab::Teams => self.scroll.step(step, context.viewport),
            Action::OtherTally(turn) => {
                self.shown_tally = turn.from(self.shown_tally, self.teams.tallies().len());
                self.scroll = Scroll::default();
            }
            Action::Move(step) => self.select(step.from(self.selected, self.total().saturating_sub(1)), context),
            Action::Open => return self.open(),
            Action::ClickRow(row) if row == self.selected => return self.open(),
            Action::ClickRow(row) => self.select(row, context),
            Action::Show(tab) => {
                self.tab = tab;
                self.scroll = Scroll::default();
                self.selected = 0;
                context.load(self.lookups());
            }
            Action::OtherRules(turn) => {
                let next = turn.from(self.shown_summary(), self.summaries.len());
                self.shown_rules = Some(self.summaries[next].rules);
                self.selected = 0;
                context.load(self.lookups());
            }
            Action::Delete => {
                context.edit(Edit::Delete(self.selected_record()?));
                context.load(self.lookups());
            }
            Action::Undo => self.undo(context),
            Action::Back => return Some(Route::Menu),
        }
        None
    }

    fn select(&mut self, row: usize, context: &mut Context) {
        self.selected = row;
        if row + READ_AHEAD > self.rows() && self.rows() < self.total() {
            context.load(self.lookups());
        }
    }

    fn open(&self) -> Option<Route> {
        Some(match self.selected_record()? {
            Record::Game(game) => Route::OpenGame(game),
            Record::Duel(duel) => Route::OpenDuel(duel.record),
            Record::Race(race) => Route::Replay(Rc::new(Race::replay(&race.record)), OpenedFrom::Records),
        })
    }

    fn undo(&mut self, context: &mut Context) {
        let Some(record) = context.deleted.last().cloned() else {
            return;
        };
        match &record {
            Record::Game(game) => {
                self.tab = Tab::Games;
                self.shown_rules = Some(game.record.rules);
                self.awaited = Some(game.number);
            }
            Record::Duel(duel) => {
                self.tab = Tab::Duels;
                self.awaited = Some(duel.number);
            }
            Record::Race(race) => {
                self.tab = Tab::Races;
                self.awaited = Some(race.number);
            }
        }
        context.edit(Edit::Restore(record));
        context.load(self.lookups());
    }
}

//! The lists of games and of races, newest first, and the statistics of each rule set.

use std::mem::take;
use std::rc::Rc;

use crossterm::event::KeyCode::{self, BackTab, Char, F};
use jiff::tz::TimeZone;

use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step, Turn};
use crate::app::route::{OpenedFrom, Route};
use crate::app::screen::{Contract, Input};
use crate::app::solver_task::Topic;
use crate::app::{Context, Effect, Found, Lookup, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::progress::Rated;
use crate::domain::baseball::{Game, Rules, Statistics};
use crate::domain::racing::{Race, RaceRecord};
use crate::domain::records::{Edit, Fault, Listing, Record};
use crate::domain::solver::Par;
use crate::text::{Label, Lang};

/// More rows than any screen shows. So many are read beyond the selected one.
const READ_AHEAD: usize = 200;
/// How many of the latest scored wins show progress.
const TREND: usize = 60;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tab {
    Games,
    Races,
}

impl Tab {
    pub const ALL: [Self; 2] = [Self::Games, Self::Races];
}

pub struct Summary {
    pub rules: Rules,
    pub statistics: Statistics,
    /// The latest scored wins, oldest first.
    pub trend: Vec<Rated>,
    pub par: Option<Par>,
}

pub struct Records {
    /// Newest first. Only the list of the open tab is read.
    pub games: Listing<Game>,
    pub races: Listing<RaceRecord>,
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

impl Summary {
    /// The games to rate next: the newest, and few enough for the solver's time limit.
    fn unrated(&self) -> Vec<usize> {
        let batch = if self.rules.digits() == 3 { 20 } else { 1 };
        let unrated = (0..self.trend.len())
            .rev()
            .filter(|&index| self.trend[index].loss.is_none());
        unrated.take(batch).collect()
    }

    fn task(&self) -> Option<SolverTask> {
        let games: Vec<Game> = self
            .unrated()
            .into_iter()
            .map(|index| self.trend[index].game.clone())
            .collect();
        let topic = match self.par {
            None => Topic::Par,
            Some(_) if games.is_empty() => return None,
            Some(_) => Topic::Losses(games),
        };
        Some(SolverTask {
            rules: self.rules,
            topic,
        })
    }

    fn rate(&mut self, losses: Vec<f64>, context: &mut Context) {
        let mut rated = Vec::new();
        for (index, loss) in self.unrated().into_iter().zip(losses) {
            self.trend[index].loss = Some(loss);
            rated.push(self.trend[index].clone());
        }
        context.effects.push(Effect::KeepLosses(rated));
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Open,
    /// Selects the row, or opens it if it is selected.
    ClickRow(usize),
    Show(Tab),
    OtherRules(Turn),
    Delete,
    Undo,
    Back,
}

impl Contract for Records {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let (opening, other_name, other_tab): (Label, Label, Tab) = match self.tab {
            Tab::Games => (Lang::open, Lang::races, Tab::Races),
            Tab::Races => (Lang::replay, Lang::baseball, Tab::Games),
        };
        let has_rows = self.rows() > 0;
        let mut bindings = Vec::new();
        if self.can_undo {
            bindings.push(Binding::new(Lang::undo).on(&[Char('u'), F(2)], Action::Undo));
        }
        if has_rows {
            bindings.push(keys::enter(opening, Action::Open));
        }
        bindings.push(Binding::new(other_name).on(&[KeyCode::Tab, BackTab], Action::Show(other_tab)));
        bindings.push(keys::back(Action::Back));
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
    pub(in crate::app) fn first_lookups() -> Vec<Lookup> {
        vec![
            Lookup::LatestGames(None, 2 * READ_AHEAD),
            Lookup::Tally,
            Lookup::Trends(TREND),
            Lookup::Zone,
        ]
    }

    pub(in crate::app) fn new(found: Found, context: &mut Context) -> Self {
        let mut records = Self {
            games: Listing::default(),
            races: Listing::default(),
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

    /// What the open tab shows. Reading twice as far each time keeps a long scroll linear.
    pub(in crate::app) fn lookups(&self) -> Vec<Lookup> {
        let count = 2 * (self.selected + READ_AHEAD);
        match self.tab {
            Tab::Games => vec![
                Lookup::LatestGames(self.shown_rules, count),
                Lookup::Tally,
                Lookup::Trends(TREND),
            ],
            Tab::Races => vec![Lookup::LatestRaces(count)],
        }
    }

    fn receive(&mut self, mut found: Found, context: &mut Context) {
        let numbers: Vec<i64> = match self.tab {
            Tab::Games => {
                self.games = found.games;
                // The tally knows of damage beyond the rows that were read.
                self.games.damaged = self.games.damaged.max(found.tally.damaged);
                let asked = take(&mut self.shown_rules);
                self.shown_rules = self.games.records.first().map(|game| game.record.rules);
                let statistics = self.shown_rules.and_then(|rules| found.tally.by_rules.get(&rules));
                self.games.unread = statistics
                    .map_or(0, |statistics| statistics.games)
                    .saturating_sub(self.rows());
                // The last game under those rules has gone.
                if asked.is_some() && self.shown_rules.is_none() {
                    context.load(self.lookups());
                }
                let known = take(&mut self.summaries);
                for (rules, statistics) in found.tally.by_rules {
                    self.summaries.push(Summary {
                        rules,
                        statistics,
                        trend: found.trends.remove(&rules).unwrap_or_default(),
                        par: known
                            .iter()
                            .find(|known| known.rules == rules)
                            .and_then(|known| known.par),
                    });
                }
                self.games.records.iter().map(|game| game.number).collect()
            }
            Tab::Races => {
                self.races = found.races;
                self.races.records.iter().map(|race| race.number).collect()
            }
        };
        let awaited = self.awaited.take();
        let restored = numbers.iter().position(|&number| Some(number) == awaited);
        self.selected = restored.unwrap_or(self.selected).min(numbers.len().saturating_sub(1));
        self.can_undo = !context.deleted.is_empty();
    }

    /// How many rows have been read.
    pub fn rows(&self) -> usize {
        match self.tab {
            Tab::Games => self.games.records.len(),
            Tab::Races => self.races.records.len(),
        }
    }

    pub fn total(&self) -> usize {
        match self.tab {
            Tab::Games => self.rows() + self.games.unread,
            Tab::Races => self.rows() + self.races.unread,
        }
    }

    /// How many rows of the open tab are damaged, and why it could not be read at all.
    pub fn trouble(&self) -> (usize, Option<&Fault>) {
        match self.tab {
            Tab::Games => (self.games.damaged, self.games.fault.as_ref()),
            Tab::Races => (self.races.damaged, self.races.fault.as_ref()),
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
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.scroll.settle(context.viewport);
        match action {
            Action::Move(step) => self.select(step.from(self.selected, self.total().saturating_sub(1)), context),
            Action::Open => return self.open(),
            Action::ClickRow(row) if row == self.selected => return self.open(),
            Action::ClickRow(row) => self.select(row, context),
            Action::Show(tab) => {
                self.tab = tab;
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
            Record::Race(race) => {
                self.tab = Tab::Races;
                self.awaited = Some(race.number);
            }
        }
        context.edit(Edit::Restore(record));
        context.load(self.lookups());
    }
}

//! The lists of games and of races, newest first, and the statistics of each rule set.

use std::rc::Rc;

use crossterm::event::KeyCode::{self, BackTab, Char, Delete};
use jiff::tz::TimeZone;

use crate::app::controls::scroll::Scroll;
use crate::app::keys::{self, Binding, Step, Turn};
use crate::app::route::{OpenedFrom, Route};
use crate::app::screen::{Contract, Input};
use crate::app::solver_task::Topic;
use crate::app::{Context, Found, Lookup, SolverAnswer, SolverTask, Wants};
use crate::domain::baseball::{Game, Rules, Statistics};
use crate::domain::racing::{Race, RaceRecord};
use crate::domain::records::{Change, Numbered};
use crate::domain::solver::Par;
use crate::text::{Label, Lang};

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
    pub par: Option<Par>,
}

pub struct Records {
    pub games: Vec<Numbered<Game>>,
    pub races: Vec<Numbered<RaceRecord>>,
    pub zone: TimeZone,
    pub summaries: Vec<Summary>,
    pub shown_summary: usize,
    pub tab: Tab,
    /// Counted from the newest.
    pub selected: usize,
    pub scroll: Scroll,
    pub is_confirming: bool,
}

#[derive(Clone, Copy)]
pub enum Action {
    Move(Step),
    Open,
    /// Selects the row, or opens it if it is selected.
    ClickRow(usize),
    Show(Tab),
    OtherRules(Turn),
    AskToClear,
    Clear,
    Keep,
    Back,
}

impl Contract for Records {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        if self.is_confirming {
            return keys::confirming(Action::Clear, Action::Keep);
        }
        let (opening, other_name, other_tab): (Label, Label, Tab) = match self.tab {
            Tab::Games => (Lang::open, Lang::races, Tab::Races),
            Tab::Races => (Lang::replay, Lang::baseball, Tab::Games),
        };
        let switch = Binding::new(other_name).on(&[KeyCode::Tab, BackTab], Action::Show(other_tab));
        if self.rows() == 0 {
            return vec![switch, keys::back(Action::Back)];
        }
        let mut bindings = vec![keys::enter(opening, Action::Open), switch, keys::back(Action::Back)];
        if self.tab == Tab::Games && self.summaries.len() > 1 {
            bindings.push(keys::left_right(Lang::rules, Action::OtherRules));
        }
        bindings.extend([
            Binding::new(Lang::clear).on(&[Delete, Char('c')], Action::AskToClear),
            keys::up_down(Lang::choose, Action::Move),
            keys::pages(Lang::page, Action::Move).quietly(),
            keys::ends(Action::Move).quietly(),
        ]);
        bindings
    }

    fn wants(&self) -> Wants {
        let lacking = self.summary().filter(|summary| summary.par.is_none());
        Wants {
            solver: lacking.map(|summary| SolverTask {
                rules: summary.rules,
                topic: Topic::Par,
            }),
            ..Wants::NOTHING
        }
    }

    fn update(&mut self, input: Input<Action>, context: &mut Context) -> Option<Route> {
        match input {
            Input::Action(action) => return self.act(action, context),
            Input::Wheel(_) if self.is_confirming => {}
            Input::Wheel(step) => return self.act(Action::Move(step), context),
            Input::Answer(SolverAnswer::Par(par)) => self.summaries.get_mut(self.shown_summary)?.par = Some(par),
            Input::Found(found) => self.races = found.races,
            Input::Key(_) | Input::Paste(_) | Input::Tick(_) | Input::Answer(_) => {}
        }
        None
    }
}

impl Records {
    pub(in crate::app) fn new(found: Found) -> Self {
        let games = found.games;
        let by_rules = Statistics::by_rules(games.iter().map(|game| &game.record));
        let summary = |(rules, statistics)| Summary {
            rules,
            statistics,
            par: None,
        };
        let summaries: Vec<Summary> = by_rules.into_iter().map(summary).collect();
        let latest_rules = games.last().map(|game| game.record.rules);
        let latest = summaries.iter().position(|summary| Some(summary.rules) == latest_rules);
        Self {
            games,
            races: Vec::new(),
            zone: found.zone,
            summaries,
            shown_summary: latest.unwrap_or(0),
            tab: Tab::Games,
            selected: 0,
            scroll: Scroll::default(),
            is_confirming: false,
        }
    }

    pub fn rows(&self) -> usize {
        match self.tab {
            Tab::Games => self.games.len(),
            Tab::Races => self.races.len(),
        }
    }

    pub fn summary(&self) -> Option<&Summary> {
        self.summaries.get(self.shown_summary)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        self.scroll.settle(context.viewport);
        match action {
            Action::Move(step) => self.selected = step.from(self.selected, self.rows().saturating_sub(1)),
            Action::Open => return self.open(),
            Action::ClickRow(row) if row == self.selected => return self.open(),
            Action::ClickRow(row) => self.selected = row,
            Action::Show(tab) => {
                self.tab = tab;
                self.selected = 0;
                if tab == Tab::Races {
                    context.load(vec![Lookup::Races]);
                }
            }
            Action::OtherRules(turn) => self.shown_summary = turn.from(self.shown_summary, self.summaries.len()),
            Action::AskToClear => self.is_confirming = true,
            Action::Clear => {
                context.save(Change::ClearRecords);
                *self = Self {
                    tab: self.tab,
                    zone: self.zone.clone(),
                    ..Self::new(Found::nothing())
                };
            }
            Action::Keep => self.is_confirming = false,
            Action::Back => return Some(Route::Menu),
        }
        None
    }

    fn open(&self) -> Option<Route> {
        match self.tab {
            Tab::Games => self.games.iter().nth_back(self.selected).cloned().map(Route::OpenGame),
            Tab::Races => {
                let race = self.races.iter().nth_back(self.selected)?;
                Some(Route::Replay(Rc::new(Race::replay(&race.record)), OpenedFrom::Records))
            }
        }
    }
}

//! The lists of games and of races, newest first, and the statistics of each rule set.

use std::rc::Rc;

use crossterm::event::KeyCode::{BackTab, Char, Delete, Tab};
use jiff::tz::TimeZone;

use super::event::Topic;
use super::field::{Scroll, moved};
use super::keys::{self, Action, Binding, bind};
use super::screen::Route;
use super::{Context, Query, Question};
use crate::domain::baseball::{Game, Rules, Statistics};
use crate::domain::racing::{Race, RaceRecord};
use crate::domain::records::{Change, Numbered};
use crate::domain::solver::Par;
use crate::text::Lang;

pub struct Summary {
    pub rules: Rules,
    pub statistics: Statistics,
    pub par: Option<Par>,
}

#[derive(Default)]
pub struct Records {
    pub games: Vec<Numbered<Game>>,
    pub races: Vec<Numbered<RaceRecord>>,
    pub zone: Option<TimeZone>,
    pub summaries: Vec<Summary>,
    pub shown_summary: usize,
    pub on_races: bool,
    /// Counted from the newest.
    pub selected: usize,
    pub scroll: Scroll,
    pub is_confirming: bool,
}

impl Records {
    pub(super) fn new(games: Vec<Numbered<Game>>, zone: TimeZone) -> Self {
        let by_rules = Statistics::by_rules(games.iter().map(|game| &game.record));
        let summaries: Vec<_> = by_rules
            .into_iter()
            .map(|(rules, statistics)| Summary {
                rules,
                statistics,
                par: None,
            })
            .collect();
        let latest_rules = games.last().map(|game| game.record.rules);
        let shown_summary = summaries
            .iter()
            .position(|summary| Some(summary.rules) == latest_rules)
            .unwrap_or(0);
        Self {
            games,
            zone: Some(zone),
            summaries,
            shown_summary,
            ..Self::default()
        }
    }

    pub fn rows(&self) -> usize {
        if self.on_races {
            self.races.len()
        } else {
            self.games.len()
        }
    }

    pub(super) fn bindings(&self) -> Vec<Binding> {
        if self.is_confirming {
            return keys::CONFIRMING.to_vec();
        }
        let other_tab = if self.on_races { Lang::baseball } else { Lang::races };
        let mut bindings = vec![
            bind(&[(Tab, Action::Next), (BackTab, Action::Next)], other_tab),
            keys::BACK,
        ];
        if self.rows() > 0 {
            bindings.insert(
                0,
                bind(keys::ENTER, if self.on_races { Lang::replay } else { Lang::open }),
            );
            bindings
                .extend((!self.on_races && self.summaries.len() > 1).then_some(bind(keys::LEFT_RIGHT, Lang::rules)));
            bindings.push(bind(
                &[(Delete, Action::Clear), (Char('c'), Action::Clear)],
                Lang::clear,
            ));
            bindings.extend([bind(keys::UP_DOWN, Lang::choose), keys::PAGE, keys::ENDS]);
        }
        bindings
    }

    pub(super) fn act(&mut self, action: Action, context: &mut Context) -> Option<Route> {
        if std::mem::take(&mut self.is_confirming) {
            if action == Action::Confirm {
                context.save(Change::ClearRecords);
                *self = Self {
                    on_races: self.on_races,
                    zone: self.zone.take(),
                    ..Self::default()
                };
            }
            return None;
        }
        let summaries = self.summaries.len().max(1);
        match action {
            Action::Back => return Some(Route::Menu),
            Action::Confirm if self.on_races => {
                let race = self.races.iter().nth_back(self.selected)?;
                return Some(Route::Replay(Rc::new(Race::replay(&race.record)), true));
            }
            Action::Confirm => {
                return self
                    .games
                    .iter()
                    .nth_back(self.selected)
                    .map(|game| Route::OpenGame(game.record.clone(), game.number));
            }
            Action::Next => {
                (self.on_races, self.selected) = (!self.on_races, 0);
                if self.on_races {
                    context.load(Query::Races);
                }
            }
            Action::Clear => self.is_confirming = true,
            Action::Left | Action::Right => {
                self.shown_summary = keys::wrapped(self.shown_summary, summaries, action == Action::Right)
            }
            _ => self.selected = moved(self.selected, action, self.rows().saturating_sub(1)),
        }
        None
    }

    pub(super) fn question(&self) -> Option<Question> {
        let summary = self
            .summaries
            .get(self.shown_summary)
            .filter(|summary| summary.par.is_none())?;
        Some(Question {
            rules: summary.rules,
            topic: Topic::Par,
        })
    }

    pub(super) fn set_par(&mut self, par: Par) {
        if let Some(summary) = self.summaries.get_mut(self.shown_summary) {
            summary.par = Some(par);
        }
    }
}

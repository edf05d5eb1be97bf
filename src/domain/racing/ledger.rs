//! Who in each team has been picked how often, and whose turn is still to come.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::name::Name;
use super::purpose::{Cycle, DrawPurpose};
use super::race::{RaceRecord, RaceSetup};
use super::team::Team;

/// The teams and their draws.
#[derive(Default)]
pub struct Ledger {
    pub teams: Vec<Team>,
    /// The draws that picked someone, in the order held. They are filed under the folded name of their team, since
    /// `fe` and `FE` are one team.
    draws: HashMap<String, Vec<(RaceRecord, Showing)>>,
}

/// How often a member was picked.
pub struct PickCount {
    pub name: Name,
    pub lately: usize,
    pub ever: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    First,
    Again,
}

impl Ledger {
    /// `draws` are in the order held.
    pub fn new(teams: Vec<Team>, draws: Vec<RaceRecord>) -> Self {
        let mut by_team: HashMap<String, Vec<_>> = HashMap::new();
        let mut seen = HashSet::new();
        for draw in draws.into_iter().filter(|draw| !draw.setup.is_order()) {
            let Some(team) = &draw.setup.purpose.team else { continue };
            let team = Name::folded(team.as_str());
            let is_new = draw
                .setup
                .identity()
                .is_none_or(|identity| seen.insert((team.clone(), identity)));
            let showing = if is_new { Showing::First } else { Showing::Again };
            by_team.entry(team).or_default().push((draw, showing));
        }
        Self { teams, draws: by_team }
    }

    pub fn team(&self, name: &str) -> Option<&Team> {
        self.teams.iter().find(|team| team.name.is_written(name))
    }

    fn draws_of(&self, team: &Name) -> &[(RaceRecord, Showing)] {
        self.draws.get(&Name::folded(team.as_str())).map_or(&[], Vec::as_slice)
    }

    /// What the team's draws were for, each title once, from the latest.
    pub fn titles(&self, team: &Name) -> Vec<Option<&Name>> {
        let mut seen = HashSet::new();
        let draws = self.draws_of(team).iter().rev();
        draws
            .map(|(draw, _)| draw.setup.purpose.title.as_ref())
            .filter(|title| seen.insert(title.map(|title| Name::folded(title.as_str()))))
            .collect()
    }

    /// In the order of the members, with `lately` counted from `since`. With no title, every draw counts.
    pub fn picks(&self, team: &Team, title: Option<&Name>, since: Option<Timestamp>) -> Vec<PickCount> {
        let mut counts: HashMap<&Name, (usize, usize)> = HashMap::new();
        for (draw, showing) in self.draws_of(&team.name) {
            if *showing == Showing::Again || (title.is_some() && !is_titled(draw, title)) {
                continue;
            }
            let is_recent = since.is_none_or(|since| draw.started_at >= since);
            for car in draw.picked() {
                let (lately, ever) = counts
                    .entry(team.members.current_name(&draw.setup.names[car]))
                    .or_default();
                *lately += usize::from(is_recent);
                *ever += 1;
            }
        }
        let picks_of = |member: &Name| {
            let (lately, ever) = counts.get(member).copied().unwrap_or_default();
            PickCount {
                name: member.clone(),
                lately,
                ever,
            }
        };
        team.members.names.iter().map(picks_of).collect()
    }

    /// Those picked so far in the cycle, by any draw of that title.
    pub fn had_a_turn<'a>(&'a self, team: &'a Team, title: Option<&Name>) -> HashSet<&'a Name> {
        let mut picked = HashSet::new();
        for (draw, showing) in self
            .draws_of(&team.name)
            .iter()
            .filter(|(draw, _)| is_titled(draw, title))
        {
            let names: Vec<&Name> = draw
                .setup
                .names
                .iter()
                .map(|name| team.members.current_name(name))
                .collect();
            let starts_a_cycle = match draw.setup.purpose.cycle {
                Some(cycle) => cycle == Cycle::Starts,
                None if *showing == Showing::Again => continue,
                None => names.iter().all(|name| picked.contains(name)),
            };
            if starts_a_cycle {
                picked.clear();
            }
            picked.extend(draw.picked().into_iter().map(|car| names[car]));
        }
        picked
    }

    /// Narrows a draw without repeats to those whose turn is still to come, and gives any other draw back as it is.
    ///
    /// Once everyone present has had a turn, a new cycle starts.
    pub fn without_repeats(&self, setup: &RaceSetup) -> RaceSetup {
        let purpose = &setup.purpose;
        let (Some(team), Some(_)) = (&purpose.team, purpose.cycle) else {
            return setup.clone();
        };
        // A team that was deleted has its turns until another takes its name.
        let deleted = Team::new(team.clone(), Vec::new());
        let team = self.team(team.as_str()).unwrap_or(&deleted);
        let picked = self.had_a_turn(team, purpose.title.as_ref());
        let mut waiting = setup.names.clone();
        waiting.retain(|name| !picked.contains(team.members.current_name(name)));
        let (names, cycle) = if waiting.is_empty() || picked.is_empty() {
            (setup.names.clone(), Cycle::Starts)
        } else {
            (waiting, Cycle::GoesOn)
        };
        setup.among(names).with(DrawPurpose {
            cycle: Some(cycle),
            ..purpose.clone()
        })
    }
}

fn is_titled(draw: &RaceRecord, title: Option<&Name>) -> bool {
    match (&draw.setup.purpose.title, title) {
        (Some(own), Some(title)) => own.is_written(title.as_str()),
        (own, title) => own.is_none() && title.is_none(),
    }
}

//! Saved lists, who has been picked how often, and whose turn is still to come.

use std::collections::{BTreeMap, HashMap, HashSet};

use jiff::Timestamp;

use super::{CountError, Name, Pick, RaceRecord, Stake};
use crate::domain::seed::Seed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: Name,
    pub members: Vec<Name>,
    /// Earlier spellings, each with the member whose picks it counts for.
    pub former_names: BTreeMap<Name, Name>,
}

impl Team {
    pub fn new(name: Name, members: Vec<Name>) -> Self {
        Self {
            name,
            members,
            former_names: BTreeMap::new(),
        }
    }

    fn with_members(&self, members: Vec<Name>) -> Self {
        let mut former_names = self.former_names.clone();
        former_names.retain(|former, current| members.contains(current) && !members.contains(former));
        Self {
            name: self.name.clone(),
            members,
            former_names,
        }
    }

    pub fn note_renaming(&mut self, from: Name, to: Name) {
        for current in self.former_names.values_mut().filter(|current| **current == from) {
            *current = to.clone();
        }
        self.former_names.insert(from, to);
    }

    fn current_name<'a>(&'a self, name: &'a Name) -> &'a Name {
        self.former_names.get(name).unwrap_or(name)
    }
}

/// A draw's place in a cycle in which nobody is picked twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cycle {
    Starts,
    GoesOn,
}

/// What a draw is for. None of it changes the dice.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Purpose {
    /// What is at stake.
    pub title: Option<Name>,
    pub team: Option<Name>,
    pub cycle: Option<Cycle>,
    /// How many groups a full order is dealt into.
    pub groups: Option<usize>,
}

/// The teams, and their draws in the order held.
#[derive(Clone, Default)]
pub struct Ledger {
    pub teams: Vec<Team>,
    pub draws: Vec<RaceRecord>,
}

/// How often a member was picked.
pub struct Picks {
    pub name: Name,
    pub lately: usize,
    pub ever: usize,
}

/// Who races in a draw without repeats.
pub struct Rota {
    pub names: Vec<Name>,
    pub stake: Stake,
    pub cycle: Cycle,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Showing {
    First,
    Again,
}

impl Ledger {
    pub fn team(&self, name: &str) -> Option<&Team> {
        self.teams.iter().find(|team| team.name.is_written(name))
    }

    /// Those that picked someone. The same seed and names are the same draw, shown again.
    fn draws_of<'a>(&'a self, team: &Name) -> Vec<(&'a RaceRecord, Showing)> {
        let mut seen = HashSet::new();
        let mut draws = Vec::new();
        for draw in &self.draws {
            if draw.entry.purpose.team.as_ref() == Some(team) && !draw.entry.is_order() {
                let mut names: Vec<&Name> = draw.entry.names.iter().collect();
                names.sort_unstable();
                let is_new = seen.insert((draw.entry.dice().seed().map(Seed::as_str), names));
                draws.push((draw, if is_new { Showing::First } else { Showing::Again }));
            }
        }
        draws
    }

    /// The team of that name as it would be with those members.
    pub fn team_with(&self, name: &Name, members: Vec<Name>) -> Team {
        match self.team(name.as_str()) {
            Some(known) => known.with_members(members),
            None => Team::new(name.clone(), members),
        }
    }

    /// Adds the team, or gives the one of that name its members.
    pub fn put(&mut self, team: Team) {
        self.teams.retain(|known| known.name != team.name);
        self.teams.push(team);
        self.teams.sort_by(|a, b| a.name.cmp(&b.name));
    }

    /// What its draws were for, each once, from the latest.
    pub fn titles<'a>(&'a self, team: &'a Name) -> Vec<Option<&'a Name>> {
        let mut seen = HashSet::new();
        let titles = self
            .draws_of(team)
            .into_iter()
            .rev()
            .map(|(draw, _)| draw.entry.purpose.title.as_ref());
        titles
            .filter(|title| seen.insert(title.map(|title| Name::folded(title.as_str()))))
            .collect()
    }

    /// In the order of the members, with `lately` counted from `since`. With no title, every draw counts.
    pub fn picks(&self, team: &Team, title: Option<&Name>, since: Option<Timestamp>) -> Vec<Picks> {
        let mut counts: HashMap<&Name, (usize, usize)> = HashMap::new();
        for (draw, showing) in self.draws_of(&team.name) {
            if showing == Showing::Again || (title.is_some() && !is_titled(draw, title)) {
                continue;
            }
            let is_recent = since.is_none_or(|since| draw.started_at >= since);
            for &car in &draw.winners {
                let (lately, ever) = counts.entry(team.current_name(&draw.entry.names[car])).or_default();
                *lately += usize::from(is_recent);
                *ever += 1;
            }
        }
        let picks_of = |member: &Name| {
            let (lately, ever) = counts.get(member).copied().unwrap_or_default();
            Picks {
                name: member.clone(),
                lately,
                ever,
            }
        };
        team.members.iter().map(picks_of).collect()
    }

    /// Those picked so far in the cycle, by any draw of that title.
    pub fn had_a_turn<'a>(&'a self, team: &'a Team, title: Option<&Name>) -> HashSet<&'a Name> {
        let mut picked = HashSet::new();
        for (draw, showing) in self
            .draws_of(&team.name)
            .into_iter()
            .filter(|(draw, _)| is_titled(draw, title))
        {
            let names: Vec<&Name> = draw.entry.names.iter().map(|name| team.current_name(name)).collect();
            let starts_a_cycle = match draw.entry.purpose.cycle {
                Some(cycle) => cycle == Cycle::Starts,
                None if showing == Showing::Again => continue,
                None => names.iter().all(|name| picked.contains(name)),
            };
            if starts_a_cycle {
                picked.clear();
            }
            picked.extend(draw.winners.iter().map(|&car| names[car]));
        }
        picked
    }

    /// Once everyone present has had a turn, a new cycle starts. Where no more are left than are wanted, all are picked.
    pub fn rota(
        &self,
        team: &Name,
        title: Option<&Name>,
        present: Vec<Name>,
        stake: Stake,
    ) -> Result<Rota, CountError> {
        if stake.pick == Pick::Order {
            return Err(CountError::NoRepeatWithOrder);
        }
        let team = self.team(team.as_str());
        let picked = team.map(|team| self.had_a_turn(team, title)).unwrap_or_default();
        let waiting: Vec<Name> = present.iter().filter(|name| !picked.contains(name)).cloned().collect();
        let (names, cycle) = if waiting.is_empty() || picked.is_empty() {
            (present, Cycle::Starts)
        } else {
            (waiting, Cycle::GoesOn)
        };
        let stake = Stake {
            count: stake.count.min(names.len()),
            ..stake
        };
        Ok(Rota { names, stake, cycle })
    }
}

fn is_titled(draw: &RaceRecord, title: Option<&Name>) -> bool {
    match (&draw.entry.purpose.title, title) {
        (Some(own), Some(title)) => own.is_written(title.as_str()),
        (own, title) => own.is_none() && title.is_none(),
    }
}

/// Deals a full order like cards, so that sizes differ by one at most.
pub fn deal<T: Clone>(order: &[T], groups: usize) -> Vec<Vec<T>> {
    let members = |group: usize| order.iter().skip(group).step_by(groups).cloned().collect();
    (0..groups).map(members).collect()
}

//! Saved lists, who has been picked how often, and whose turn is still to come.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::{CountError, Name, Pick, RaceRecord, Stake};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Team {
    pub name: Name,
    pub members: Vec<Name>,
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

/// Who races in a draw without repeats.
pub struct Rota {
    pub names: Vec<Name>,
    pub stake: Stake,
    pub cycle: Cycle,
}

impl Ledger {
    pub fn team(&self, name: &str) -> Option<&Team> {
        self.teams.iter().find(|team| team.name.is_written(name))
    }

    fn draws_of<'a>(&'a self, team: &'a Name) -> impl DoubleEndedIterator<Item = &'a RaceRecord> {
        let is_of_team = |draw: &&RaceRecord| draw.entry.purpose.team.as_ref() == Some(team);
        self.draws
            .iter()
            .filter(is_of_team)
            .filter(|draw| !draw.entry.is_order())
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
        let titles = self.draws_of(team).rev().map(|draw| draw.entry.purpose.title.as_ref());
        titles
            .filter(|title| seen.insert(title.map(|title| Name::likeness(title.as_str()).to_lowercase())))
            .collect()
    }

    /// How often each member was picked. With no title, every draw counts.
    pub fn tally(&self, team: &Team, title: Option<&Name>, since: Option<Timestamp>) -> Vec<usize> {
        let mut seen = HashSet::new();
        let mut counts: HashMap<&Name, usize> = HashMap::new();
        for draw in self.draws_of(&team.name) {
            let mut names: Vec<&Name> = draw.entry.names.iter().collect();
            names.sort_unstable();
            // The same seed and names are the same draw, shown again.
            let is_new = seen.insert((draw.entry.dice().seed().map(|seed| seed.as_str()), names));
            let has_title = title.is_none_or(|title| is_titled(draw, Some(title)));
            if is_new && has_title && since.is_none_or(|since| draw.started_at >= since) {
                for &car in &draw.winners {
                    *counts.entry(&draw.entry.names[car]).or_default() += 1;
                }
            }
        }
        team.members
            .iter()
            .map(|member| counts.get(member).copied().unwrap_or(0))
            .collect()
    }

    /// Those picked so far in the cycle. Each title has a cycle of its own.
    pub fn had_a_turn<'a>(&'a self, team: &'a Name, title: Option<&Name>) -> HashSet<&'a Name> {
        let mut picked = HashSet::new();
        for draw in self.draws_of(team).rev().filter(|draw| is_titled(draw, title)) {
            let Some(cycle) = draw.entry.purpose.cycle else {
                continue;
            };
            picked.extend(draw.winners.iter().map(|&car| &draw.entry.names[car]));
            if cycle == Cycle::Starts {
                break;
            }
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
        let picked = self.had_a_turn(team, title);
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

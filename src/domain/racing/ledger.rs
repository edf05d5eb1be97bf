//! Who in each team has been picked how often, and whose turn is still to come.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::name::Name;
use super::purpose::Cycle;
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
                    .entry(team.members.current_name(draw.setup.name(car)))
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
            // Those who were owed a turn have no car. Their pick ends the old cycle, and is no turn in the new one.
            picked.extend(draw.picked().into_iter().filter_map(|car| names.get(car)));
        }
        picked
    }

    /// Narrows a draw without repeats to those whose turn is still to come, and gives any other draw back as it is.
    ///
    /// Once everyone present has had a turn, a new cycle starts. So it does when too few are left to fill the places:
    /// they are picked outright, and the others race for the rest.
    pub fn without_repeats(&self, setup: &RaceSetup) -> RaceSetup {
        let purpose = &setup.purpose;
        let (Some(team), Some(_)) = (purpose.own_team(), purpose.cycle) else {
            return setup.clone();
        };
        // A team that was deleted has its turns until another takes its name.
        let deleted = Team::new(team.clone(), Vec::new());
        let team = self.team(team.as_str()).unwrap_or(&deleted);
        let picked = self.had_a_turn(team, purpose.title.as_ref());
        let is_waiting = |name: &Name| !picked.contains(team.members.current_name(name));
        let setup = setup.with_everyone_racing();
        let waiting = setup.names.iter().filter(|name| is_waiting(name)).count();
        let (mut setup, cycle) = if picked.is_empty() {
            (setup, Cycle::Starts)
        } else if setup.stake().is_some_and(|stake| waiting < stake.count) {
            (setup.owing(is_waiting), Cycle::Starts)
        } else {
            (setup.without(|name| !is_waiting(name)), Cycle::GoesOn)
        };
        setup.purpose.cycle = Some(cycle);
        setup
    }
}

fn is_titled(draw: &RaceRecord, title: Option<&Name>) -> bool {
    match (&draw.setup.purpose.title, title) {
        (Some(own), Some(title)) => own.is_written(title.as_str()),
        (own, title) => own.is_none() && title.is_none(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::racing::{DrawPurpose, Pick, Race, Rounds, Stake};
    use crate::domain::seed::Seed;

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(100))]

        #[test]
        fn every_draw_picks_as_many_as_were_asked_for_and_the_turns_stay_level(
            size in 2..8usize, counts in proptest::collection::vec(1..8usize, 1..20),
        ) {
            let names: Vec<Name> = (0..size).map(|number| Name::from_record(&number.to_string()).unwrap()).collect();
            let team = Team::new(Name::from_record("fe").unwrap(), names.clone());
            let purpose = DrawPurpose { team: Some(team.name.clone()), cycle: Some(Cycle::GoesOn), ..DrawPurpose::default() };
            let mut draws = Vec::new();
            for count in counts.into_iter().map(|count| count.min(size - 1)) {
                let stake = Some(Stake { pick: Pick::Last, count });
                let asked = RaceSetup::seeded(names.clone(), Rounds::DRAW_DEFAULT, Seed::made_of("same"), stake);
                let setup = Ledger::new(vec![team.clone()], draws.clone()).without_repeats(&asked.with(purpose.clone()));
                let draw = Race::run(0, setup, Timestamp::UNIX_EPOCH).record;
                prop_assert_eq!(draw.winner_names().into_iter().collect::<HashSet<_>>().len(), count);
                draws.push(draw);
                let picks = Ledger::new(Vec::new(), draws.clone()).picks(&team, None, None);
                let turns = || picks.iter().map(|picks| picks.ever);
                prop_assert!(turns().max().unwrap() - turns().min().unwrap() <= 1);
            }
        }
    }
}

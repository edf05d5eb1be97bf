//! Who in a team has been picked how often, and whose turn is still to come.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::circumstances::Cycle;
use super::name::Name;
use super::race::RaceRecord;
use super::setup::RaceSetup;
use super::team::Team;

/// A team and its draws.
pub struct Ledger {
    pub team: Team,
    /// The draws that picked someone, in the order held.
    draws: Vec<(RaceRecord, Showing)>,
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
    pub fn new(team: Team, draws: Vec<RaceRecord>) -> Self {
        let mut seen = HashSet::new();
        let with_showing = |draw: RaceRecord| {
            let is_new = draw.setup.identity().is_none_or(|identity| seen.insert(identity));
            (draw, if is_new { Showing::First } else { Showing::Again })
        };
        let draws = draws
            .into_iter()
            .filter(|draw| draw.setup.picks_some())
            .map(with_showing)
            .collect();
        Self { team, draws }
    }

    /// What the team's draws were for, each title once, from the latest.
    pub fn titles(&self) -> Vec<Option<&Name>> {
        let mut seen = HashSet::new();
        let draws = self.draws.iter().rev();
        draws
            .filter(|(draw, _)| seen.insert(draw.setup.folded_title()))
            .map(|(draw, _)| draw.setup.title())
            .collect()
    }

    /// In the order of the members, with `lately` counted from `since`. With no title, every draw counts.
    pub fn picks(&self, title: Option<&Name>, since: Option<Timestamp>) -> Vec<PickCount> {
        let mut counts: HashMap<&Name, (usize, usize)> = HashMap::new();
        let team = &self.team;
        for (draw, showing) in &self.draws {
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

    pub fn has_picked(&self, name: &Name) -> bool {
        self.draws
            .iter()
            .any(|(draw, _)| draw.picked_names().any(|picked| picked == name))
    }

    /// Those picked so far in the cycle, by any draw of that title.
    pub fn had_a_turn(&self, title: Option<&Name>) -> HashSet<&Name> {
        let team = &self.team;
        let mut picked = HashSet::new();
        for (draw, showing) in self.draws.iter().filter(|(draw, _)| is_titled(draw, title)) {
            let names: Vec<&Name> = draw
                .setup
                .names
                .iter()
                .map(|name| team.members.current_name(name))
                .collect();
            let starts_a_cycle = match draw.setup.circumstances.cycle {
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

    /// Narrows a draw without repeats to those whose turn is still to come.
    ///
    /// Once everyone present has had a turn, a new cycle starts. So it does when too few are left to fill the places:
    /// they are picked outright, and the others race for the rest.
    pub fn without_repeats(&self, setup: &RaceSetup) -> RaceSetup {
        let (team, picked) = (&self.team, self.had_a_turn(setup.title()));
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
        setup.circumstances.cycle = Some(cycle);
        setup
    }
}

fn is_titled(draw: &RaceRecord, title: Option<&Name>) -> bool {
    draw.setup.as_draw().is_some_and(|draw| draw.is_for(title))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::domain::racing::{Pick, Race, Rounds, Stake};
    use crate::domain::seed::Seed;

    proptest! {
        #![proptest_config(crate::domain::seeded_cases(100))]

        #[test]
        fn every_draw_picks_as_many_as_were_asked_for_and_the_turns_stay_level(
            size in 2..8usize, counts in proptest::collection::vec(1..8usize, 1..20),
        ) {
            let names: Vec<Name> = (0..size).map(|number| Name::from_record(&number.to_string()).unwrap()).collect();
            let team = Team::new(Name::from_record("fe").unwrap(), names.clone());
            let mut draws = Vec::new();
            for count in counts.into_iter().map(|count| count.min(size)) {
                let stake = Some(Stake { pick: Pick::Last, count });
                let asked = RaceSetup::seeded(names.clone(), Rounds::DRAW_DEFAULT, Seed::made_of("same"), stake);
                let setup = Ledger::new(team.clone(), draws.clone()).without_repeats(&asked.changed(|draw| draw.no_repeats = true));
                let draw = Race::run(0, setup, Timestamp::UNIX_EPOCH).record;
                prop_assert_eq!(draw.winner_names().into_iter().collect::<HashSet<_>>().len(), count);
                draws.push(draw);
                let picks = Ledger::new(team.clone(), draws.clone()).picks( None, None);
                let turns = || picks.iter().map(|picks| picks.ever);
                prop_assert!(turns().max().unwrap() - turns().min().unwrap() <= 1);
            }
        }
    }
}

//! Who on the list will race, and why the others will not.

use super::roster::Member;
use super::state::DrawForm;
use crate::domain::racing::Name;
use crate::domain::typed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Races,
    /// They are picked outright, since no more are owed a turn than there are places.
    IsOwed,
    HadATurn,
    HasWon,
    IsAway,
}

impl DrawForm {
    /// For each member of the roster.
    pub fn parts(&self) -> Vec<Part> {
        let (members, winners) = (&self.list.roster.members, self.list.prizes.winners());
        let part = |member: &Member| {
            if winners.contains(&member.name) {
                Part::HasWon
            } else if !member.is_present {
                Part::IsAway
            } else if self.options.avoids_repeats() && self.list.shelf.had_a_turn.contains(&member.name) {
                Part::HadATurn
            } else {
                Part::Races
            }
        };
        let mut parts: Vec<Part> = members.iter().map(part).collect();
        let places = self
            .options
            .count()
            .and_then(|count| typed::whole_number(count.text()))
            .unwrap_or(1);
        let waiting = parts.iter().filter(|&&part| part == Part::Races).count();
        if parts.contains(&Part::HadATurn) && waiting <= places {
            for part in &mut parts {
                match part {
                    Part::Races => *part = Part::IsOwed,
                    Part::HadATurn if waiting < places => *part = Part::Races,
                    _ => {}
                }
            }
        }
        parts
    }

    pub fn those_who(&self, is_wanted: impl Fn(Part) -> bool) -> Vec<Name> {
        let members = self.list.roster.members.iter().zip(self.parts());
        members
            .filter(|&(_, part)| is_wanted(part))
            .map(|(member, _)| member.name.clone())
            .collect()
    }
}

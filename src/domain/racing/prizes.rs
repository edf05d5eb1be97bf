//! Several prizes drawn one after another, of which nobody wins two.

use std::collections::{BTreeSet, HashSet};

use super::members::{ListEdit, Members};
use super::name::Name;
use super::race::{Cause, RaceRecord};
use super::setup::RaceSetup;

#[derive(Clone, Debug, Default)]
pub struct Prizes {
    /// In the order drawn.
    pub drawn: Vec<RaceRecord>,
    pub guests: GuestList,
}

/// Everyone who may win, or has won.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GuestList {
    /// The id of the evening's first prize.
    pub first_prize: i64,
    pub members: Members,
    pub absent: BTreeSet<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GuestEdit {
    List(ListEdit),
    Arrives(Name),
    Leaves(Name),
}

impl GuestList {
    /// Everyone who was listed for any prize. Whoever did not race for the last one, or was struck from it, is absent.
    fn shown_by(first_prize: i64, prizes: &[RaceRecord]) -> Self {
        let mut seen = HashSet::new();
        let listed = prizes.iter().flat_map(|prize| prize.setup.listed());
        let names: Vec<Name> = listed.filter(|&name| seen.insert(name)).cloned().collect();
        let mut absent: BTreeSet<Name> = names.iter().cloned().collect();
        if let Some(last) = prizes.last() {
            last.setup.entrants().for_each(|name| _ = absent.remove(name));
            let replaced = last
                .replacements
                .iter()
                .filter(|replacement| replacement.cause == Cause::Absent);
            absent.extend(replaced.map(|replacement| last.setup.name(replacement.car).clone()));
        }
        Self {
            first_prize,
            members: Members::of(names),
            absent,
        }
    }
}

impl Prizes {
    /// The guests are stored only once they have been changed.
    pub fn new(id: i64, prizes: Vec<RaceRecord>, stored: Option<GuestList>) -> Self {
        let guests = stored.unwrap_or_else(|| GuestList::shown_by(id, &prizes));
        let mut prizes = Self { drawn: prizes, guests };
        let winners = Members::of(prizes.winners_in_order().cloned().collect());
        prizes.guests.members.apply(&ListEdit::append(winners));
        prizes
    }

    /// As the guest list spells them now.
    pub fn winners(&self) -> HashSet<&Name> {
        self.winners_in_order().collect()
    }

    fn winners_in_order(&self) -> impl Iterator<Item = &Name> {
        let winners = self.drawn.iter().flat_map(RaceRecord::picked_names);
        winners.map(|name| self.guests.members.current_name(name))
    }

    /// Everyone who raced for any prize, in the order in which they were first listed.
    pub fn entrants(&self) -> Vec<Name> {
        let mut seen = HashSet::new();
        let entrants = self.drawn.iter().flat_map(|prize| prize.setup.entrants());
        entrants.filter(|&name| seen.insert(name)).cloned().collect()
    }

    /// Whoever has won stays on the list under one name, so no edit lets them pass for someone else.
    pub fn edit_guests(&mut self, edit: &GuestEdit) {
        let winners = self.winners();
        let winners = self.guests.members.only(|name| winners.contains(name));
        let is_a_winners = |name: &Name| winners.names.contains(winners.current_name(name));
        let GuestList { members, absent, .. } = &mut self.guests;
        match edit {
            GuestEdit::Arrives(name) => _ = absent.remove(members.current_name(name)),
            GuestEdit::Leaves(name) => _ = absent.insert(members.current_name(name).clone()),
            GuestEdit::List(ListEdit::Rename { from, to }) if is_a_winners(from) || is_a_winners(to) => {}
            GuestEdit::List(edit) => {
                members.apply(edit);
                members.names.retain(|name| !winners.former_names.contains_key(name));
                members.apply(&ListEdit::append(winners.clone()));
            }
        }
        let still_absent: HashSet<&Name> = absent.iter().map(|name| members.current_name(name)).collect();
        *absent = members
            .names
            .iter()
            .filter(|name| still_absent.contains(name))
            .cloned()
            .collect();
    }

    /// Narrows a prize to those who have not won yet, if they are enough.
    pub fn without_winners(&self, prize: &RaceSetup) -> Option<RaceSetup> {
        let winners = self.winners();
        let narrowed = prize.without(|name| winners.contains(self.guests.members.current_name(name)));
        (narrowed.names.len() >= prize.stake()?.count).then_some(narrowed)
    }

    /// Whether one of the prize's winners holds another prize of the evening.
    pub fn clashes_with(&self, prize: &RaceRecord) -> bool {
        self.second_win_in(prize).is_some()
    }

    /// For a prize whose list was sealed before some on it had won. Each of them gives way to the next in the order, and
    /// `None` means that there were too few to do that.
    pub fn passing_over_winners(&self, mut prize: RaceRecord) -> Option<RaceRecord> {
        while let Some(car) = self.second_win_in(&prize) {
            prize = prize.replacing(car, Cause::HadWon, self.obstacles())?;
        }
        Some(prize)
    }

    /// Gives an absent winner's place to the next who can take it, and returns the prize as it is then.
    pub fn replace_winner(&mut self, prize: usize, car: usize) -> Option<&RaceRecord> {
        let replaced = self.drawn[prize].replacing(car, Cause::Absent, self.obstacles())?;
        let absent = replaced.setup.name(car).clone();
        self.drawn[prize] = replaced;
        self.edit_guests(&GuestEdit::Leaves(absent));
        Some(&self.drawn[prize])
    }

    fn second_win_in(&self, prize: &RaceRecord) -> Option<usize> {
        let others = self.drawn.iter().filter(|other| other.id != prize.id);
        let current = |name| self.guests.members.current_name(name);
        let winners: HashSet<&Name> = others.flat_map(RaceRecord::picked_names).map(current).collect();
        prize
            .picked()
            .into_iter()
            .find(|&car| winners.contains(current(prize.setup.name(car))))
    }

    /// Gives the function that says why someone cannot be a stand-in.
    fn obstacles(&self) -> impl Fn(&Name) -> Option<Cause> {
        let (winners, guests) = (self.winners(), &self.guests);
        let present: HashSet<&Name> = guests
            .members
            .names
            .iter()
            .filter(|name| !guests.absent.contains(name))
            .collect();
        move |name| {
            let name = guests.members.current_name(name);
            if winners.contains(name) {
                Some(Cause::HadWon)
            } else {
                (!present.contains(name)).then_some(Cause::Absent)
            }
        }
    }
}

//! Races and draws as rows. The dice are not stored when a seed gives them again.

use std::num::NonZeroUsize;

use jiff::Timestamp;
use rusqlite::Connection;

use super::error::Result;
use super::merge::{Arrival, Columns, Mergeable, columns};
use super::rows::{Row, Stored, spaced};
use crate::domain::racing::{
    Circumstances, Dice, Draw, KeyAndWord, Method, Name, Pick, RaceRecord, RaceSetup, Replacement, Rounds, Try,
};
use crate::domain::seed::Seed;

impl Mergeable for RaceRecord {
    fn id(&self) -> i64 {
        self.id
    }

    /// A draw has one version only, so where two files replaced its winners differently, the first one stands.
    fn continues(&self, earlier: &Self) -> bool {
        let is_behind =
            self.replacements != earlier.replacements && earlier.replacements.starts_with(&self.replacements);
        self.id == earlier.id && !is_behind
    }

    /// Once a draw is held, only its replacements can change.
    fn settled(&self, _: &Connection, earlier: Option<&Self>, _: Arrival) -> Result<Self> {
        Ok(Self {
            replacements: self.replacements.clone(),
            ..earlier.unwrap_or(self).clone()
        })
    }

    fn columns(&self) -> Columns<'_> {
        let (setup, sealed) = (&self.setup, self.setup.circumstances.sealed.as_ref());
        let line =
            |replaced: &Replacement| format!("{} {} {}\n", replaced.car, replaced.stand_in, replaced.cause.into_str());
        let replacements: String = self.replacements.iter().map(line).collect();
        let mut row = setup_columns(setup);
        row.extend(columns! {
            "id": self.id,
            "seed": setup.dice().seed().map(Seed::as_str),
            "rolls": setup.dice().written_rolls(),
            "distances": spaced(&self.distances),
            "winners": spaced(&self.winners),
            "started_at": self.started_at.as_second(),
            "strikes": Some(replacements).filter(|lines| !lines.is_empty()),
            "key": sealed.map(|sealed| sealed.key.as_str()),
            "word": sealed.map(|sealed| sealed.word.as_str()),
            "is_of_earlier_team": setup.circumstances.is_of_earlier_team.then_some(true),
            "try": self.which_try.number as u32,
            "is_replay": self.which_try.is_replay,
        });
        row
    }
}

/// The columns that races and seals have in common.
pub fn setup_columns(setup: &RaceSetup) -> Columns<'_> {
    let circumstances = &setup.circumstances;
    // Every field is named, so that a new one cannot be forgotten. A draw without repeats is known by its cycle.
    let (group_size, title) = match setup.as_draw() {
        Some(Draw {
            method,
            count,
            title,
            rounds: _,
            no_repeats: _,
        }) => (
            (*method == Method::GroupSize).then(|| i64::try_from(count.get()).unwrap_or(i64::MAX)),
            title.as_ref(),
        ),
        None => (None, None),
    };
    columns! {
        "names": lines(&setup.names),
        "rounds": setup.rounds().count() as u32,
        "pick": setup.stake().map(|stake| stake.pick.into_str()),
        "groups": setup.groups().map(|groups| groups as u32),
        "group_size": group_size,
        "title": title.map(Name::as_str),
        "team": circumstances.team.as_ref().map(Name::as_str),
        "cycle": circumstances.cycle.map(<&str>::from),
        "evening": circumstances.first_prize,
        "owed": lines(&circumstances.owed),
        "left_out": lines(&circumstances.left_out),
    }
}

/// A name a line, or nothing if there are none.
pub fn lines<'a>(names: impl IntoIterator<Item = &'a Name>) -> Option<String> {
    let names: Vec<&str> = names.into_iter().map(Name::as_str).collect();
    (!names.is_empty()).then(|| names.join("\n"))
}

impl Row<'_> {
    pub fn names(&self) -> Option<Vec<Name>> {
        self.text("names")?.split('\n').map(Name::from_record).collect()
    }

    pub fn rounds(&self) -> Option<Rounds> {
        Rounds::try_from(usize::from(self.get::<u16>("rounds")?)).ok()
    }

    /// Reads what `setup_columns` wrote of a draw. `places` were raced for.
    pub fn draw(&self, places: usize, seed: Seed) -> Option<RaceSetup> {
        let circumstances = Circumstances {
            team: self.optional_text("team", Name::from_record)?,
            cycle: self.optional_text("cycle", |word| word.parse().ok())?,
            owed: self.lines("owed", Name::from_record)?,
            left_out: self.lines("left_out", Name::from_record)?,
            first_prize: self.get("evening")?,
            ..Circumstances::default()
        };
        let (names, pick) = (self.names()?, self.text("pick")?.parse::<Pick>().ok()?);
        let group_size = self.get::<Option<i64>>("group_size")?;
        let (method, count) = match (pick, self.get::<Option<u16>>("groups")?) {
            (Pick::Order, Some(_)) if let Some(size) = group_size => (Method::GroupSize, size.try_into().ok()?),
            (Pick::Order, None) => (Method::Order, 1),
            (Pick::Order, Some(groups)) => (Method::Groups, groups.into()),
            (_, None) => (pick.into(), places + circumstances.owed.len()),
            (_, Some(_)) => return None,
        };
        let draw = Draw {
            method,
            count: NonZeroUsize::new(count)?,
            rounds: self.rounds()?,
            title: self.optional_text("title", Name::from_record)?,
            no_repeats: circumstances.cycle.is_some(),
        };
        RaceSetup::from_record(draw, names, circumstances, seed).filter(RaceSetup::has_sound_names)
    }

    fn race(&self) -> Option<RaceSetup> {
        let dice = match self.optional_text("seed", Seed::from_record)? {
            Some(seed) => Dice::Seeded(seed),
            None => Dice::parse_rolls(self.text("rolls")?).ok()?,
        };
        RaceSetup::race(self.names()?, self.rounds()?, dice)
            .ok()
            .filter(RaceSetup::has_sound_names)
    }

    fn key_and_word(&self) -> Option<Option<KeyAndWord>> {
        let seed = |column| self.optional_text(column, Seed::from_record);
        match (seed("key")?, seed("word")?) {
            (Some(key), Some(word)) => Some(Some(KeyAndWord { key, word })),
            (None, None) => Some(None),
            _ => None,
        }
    }
}

fn read_replacement(line: &str, setup: &RaceSetup) -> Option<Replacement> {
    let mut words = line.split(' ');
    let mut below = |count: usize| words.next()?.parse().ok().filter(|&index| index < count);
    Some(Replacement {
        car: below(setup.entrants().count())?,
        stand_in: below(setup.names.len())?,
        cause: words.next()?.parse().ok()?,
    })
}

impl Stored for RaceRecord {
    const TABLE: &str = "races";

    fn decode(row: &Row) -> Option<Self> {
        let numbers =
            |column| -> Option<Vec<usize>> { row.text(column)?.split(' ').map(|number| number.parse().ok()).collect() };
        let distances = numbers("distances")?;
        let winners = numbers("winners")?;
        let mut setup = match row.text("pick") {
            Some(_) => row.draw(winners.len(), Seed::from_record(row.text("seed")?)?)?,
            None => row.race()?,
        };
        let cars = setup.names.len();
        let are_winners_cars = winners.len() <= cars && winners.iter().all(|&car| car < cars);
        if distances.len() != cars || !are_winners_cars {
            return None;
        }
        setup.circumstances.sealed = row.key_and_word()?;
        setup.circumstances.is_of_earlier_team = row.get::<Option<bool>>("is_of_earlier_team")?.unwrap_or(false);
        Some(Self {
            id: row.get("id")?,
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            distances,
            winners,
            replacements: row.lines("strikes", |line| read_replacement(line, &setup))?,
            setup,
            which_try: Try {
                number: row.get::<u32>("try")? as usize,
                is_replay: row.get("is_replay")?,
            },
        })
    }
}

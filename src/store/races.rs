//! Races and draws as rows. The dice are not stored when a seed gives them again.

use std::collections::HashSet;

use jiff::Timestamp;
use rusqlite::Connection;

use super::error::Result;
use super::merge::{Arrival, Columns, Mergeable, columns};
use super::rows::{Row, Stored, spaced};
use crate::domain::racing::{
    Dice, DrawPurpose, KeyAndWord, MAX_CARS, Name, Pick, RaceRecord, RaceSetup, Replacement, Rounds, Stake, Try,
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
        let (setup, sealed) = (&self.setup, self.setup.purpose.sealed.as_ref());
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
            "is_of_earlier_team": setup.purpose.is_of_earlier_team.then_some(true),
            "try": self.which_try.number as u32,
            "is_replay": self.which_try.is_replay,
        });
        row
    }
}

/// The columns that races and seals have in common.
pub fn setup_columns(setup: &RaceSetup) -> Columns<'_> {
    let purpose = &setup.purpose;
    columns! {
        "names": lines(&setup.names),
        "rounds": setup.rounds.count() as u32,
        "pick": setup.stake().map(|stake| stake.pick.into_str()),
        "groups": purpose.groups.map(|groups| groups as u32),
        "title": purpose.title.as_ref().map(Name::as_str),
        "team": purpose.team.as_ref().map(Name::as_str),
        "cycle": purpose.cycle.map(<&str>::from),
        "evening": purpose.first_prize,
        "owed": lines(&purpose.owed),
        "left_out": lines(&purpose.left_out),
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
        Rounds::new(self.get::<u16>("rounds")?.into()).ok()
    }

    /// Adds to the setup what the row says that it was for.
    pub fn with_purpose(&self, setup: RaceSetup) -> Option<RaceSetup> {
        let groups = |groups: u16| {
            Some(usize::from(groups)).filter(|groups| setup.is_order() && (1..=setup.names.len()).contains(groups))
        };
        let purpose = DrawPurpose {
            title: self.optional_text("title", Name::from_record)?,
            team: self.optional_text("team", Name::from_record)?,
            cycle: self.optional_text("cycle", |word| word.parse().ok())?,
            owed: self.lines("owed", Name::from_record)?,
            left_out: self.lines("left_out", Name::from_record)?,
            groups: self.optional("groups", groups)?,
            first_prize: self.get("evening")?,
            ..DrawPurpose::default()
        };
        let setup = setup.with(purpose);
        // Cars with one name would roll alike, and a replay's sudden death would never end.
        let are_distinct = setup.listed().collect::<HashSet<_>>().len() == setup.listed().count();
        (are_distinct && setup.entrants().count() <= MAX_CARS).then_some(setup)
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
        let names = row.names()?;
        let distances = numbers("distances")?;
        let winners = numbers("winners")?;
        let cars = names.len();
        let are_winners_cars = winners.len() <= cars && winners.iter().all(|&car| car < cars);
        if distances.len() != cars || !are_winners_cars {
            return None;
        }
        let rounds = row.rounds()?;
        let count = winners.len();
        let stake = row
            .optional_text("pick", |word: &str| word.parse::<Pick>().ok())?
            .map(|pick| Stake { pick, count });
        let setup = match (row.optional_text("seed", Seed::from_record)?, stake) {
            (Some(seed), _) => RaceSetup::seeded(names, rounds, seed, stake),
            (None, None) => RaceSetup::race(names, rounds, Dice::parse_rolls(row.text("rolls")?).ok()?).ok()?,
            (None, Some(_)) => return None,
        };
        let mut setup = row.with_purpose(setup)?;
        setup.purpose.sealed = row.key_and_word()?;
        setup.purpose.is_of_earlier_team = row.get::<Option<bool>>("is_of_earlier_team")?.unwrap_or(false);
        Some(Self {
            id: row.get("id")?,
            started_at: Timestamp::from_second(row.get("started_at")?).ok()?,
            distances,
            winners,
            replacements: row.lines("strikes", |line| read_replacement(line, &setup))?,
            setup,
            // A row that is rescued from a damaged file of an older format has no try.
            which_try: Try {
                number: row.get::<Option<u32>>("try")?.unwrap_or(1) as usize,
                is_replay: row.get::<Option<bool>>("is_replay")?.unwrap_or(false),
            },
        })
    }
}

//! What is kept between runs, and the ways in which keeping it can fail.

use std::path::PathBuf;

use jiff::civil::Date;

use super::Fault;
use crate::domain::baseball::Game;
use crate::domain::baseball::duel::DuelRecord;
use crate::domain::baseball::puzzle::Attempt;
use crate::domain::racing::{GuestEdit, ListEdit, Name, RaceRecord, Team, UsualDraw};

/// A record with its place in the list, from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Numbered<T> {
    pub number: i64,
    pub record: T,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Game(Game),
    Duel(DuelRecord),
    Puzzle(Attempt),
    Race(RaceRecord),
    /// It takes the place of the members of a team of that name.
    Team(Team),
    /// A team as it was before it was deleted or replaced.
    EarlierTeam(Team),
    /// A team's name, and a change to its members.
    Members(Name, ListEdit),
    /// An evening's id, and a change to its list.
    Guests(i64, GuestEdit),
    /// A team's name, and one of its usual draws.
    UsualDraw(Name, UsualDraw),
    /// A setting's key, and its value as text.
    Setting(String, String),
}

impl Change {
    /// Whether saving this makes it needless to save the earlier change.
    pub fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Game(game), Self::Game(earlier)) => game.continues(earlier),
            (Self::Duel(duel), Self::Duel(earlier)) => duel.continues(earlier),
            (Self::Puzzle(attempt), Self::Puzzle(earlier)) => attempt.continues(earlier),
            (Self::Setting(setting, _), Self::Setting(earlier, _)) => setting == earlier,
            _ => false,
        }
    }
}

/// Records as far as they could be read.
#[derive(Debug)]
pub struct Listing<T> {
    pub records: Vec<Numbered<T>>,
    /// Rows that made no sense, and were passed over.
    pub damaged: usize,
    /// Rows beyond those that were asked for.
    pub unread: usize,
    /// Why the file could not be read. Then the records are only those that wait to be saved.
    pub fault: Option<Fault>,
}

impl<T> Default for Listing<T> {
    fn default() -> Self {
        Self {
            records: Vec::new(),
            damaged: 0,
            unread: 0,
            fault: None,
        }
    }
}

impl<T> Listing<T> {
    /// Without the numbers.
    pub fn into_records(self) -> Vec<T> {
        self.records.into_iter().map(|listed| listed.record).collect()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &T> {
        self.records.iter().map(|listed| &listed.record)
    }

    pub fn position_of(&self, number: i64) -> Option<usize> {
        self.records.iter().position(|listed| listed.number == number)
    }

    /// How many rows are damaged, and why none could be read at all.
    pub fn trouble(&self) -> (usize, Option<&Fault>) {
        (self.damaged, self.fault.as_ref())
    }

    /// Whether there is nothing, as opposed to nothing that could be read.
    pub fn is_surely_empty(&self) -> bool {
        self.records.is_empty() && self.damaged == 0 && self.fault.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    Game(Numbered<Game>),
    Duel(Numbered<DuelRecord>),
    Puzzle(Numbered<Attempt>),
    Race(Numbered<RaceRecord>),
}

/// Unlike a `Change`, it happens at once or never.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Delete(Record),
    Restore(Record),
    RenameTeam {
        from: Name,
        to: Name,
    },
    DeleteTeam(Name),
    /// Every record, but no setting or team. `occasion` goes into the name of the backup.
    EraseAll {
        occasion: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edited {
    Deleted(Record),
    AlreadyGone,
    Restored(Record),
    /// The prize was not restored.
    WouldWinTwice,
    TeamRenamed(Name),
    TeamNameTaken,
    TeamDeleted(Name),
    /// There is no backup where there is no file.
    Erased {
        backup: Option<PathBuf>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameFilter {
    All,
    Unfinished,
    Daily,
    /// The games of one deal, or of one date's number.
    SameSecret {
        id: i64,
        daily: Option<Date>,
    },
}

impl GameFilter {
    pub fn same_secret_as(game: &Game) -> Self {
        Self::SameSecret {
            id: game.id,
            daily: game.daily_date(),
        }
    }
}

//! Holding a draw. Who races and which try it is depend on the records, so they are read, decided and written in one
//! transaction.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rusqlite::Connection;

use super::error::{self, DatabaseError};
use super::merge::{self};
use super::{Change, NotDrawn};
use super::{Store, prizes, rows, teams, tries};
use crate::domain::racing::{
    GuestList, KeyAndWord, Ledger, Prizes, Race, RaceRecord, RaceSetup, Replacement, SealState, SealedDraw, Team,
};
use crate::domain::seed::Seed;

/// What a race gets from the moment at which it is held.
pub struct Occasion<'a> {
    pub id: i64,
    /// It is read inside the transaction, which keeps the draws' dates in the order that they were decided.
    pub clock: &'a dyn Fn() -> Timestamp,
    pub zone: TimeZone,
}

/// Why a transaction came to no decision.
enum Stop {
    Failed(DatabaseError),
    Refused(NotDrawn),
}

impl From<DatabaseError> for Stop {
    fn from(error: DatabaseError) -> Self {
        Self::Failed(error)
    }
}

impl From<NotDrawn> for Stop {
    fn from(cause: NotDrawn) -> Self {
        Self::Refused(cause)
    }
}

type Decision<T> = Result<T, Stop>;

/// A refusal is an answer like any other, and no fault of the file.
fn answered<T>(decision: Decision<T>) -> error::Result<Result<T, NotDrawn>> {
    match decision {
        Ok(answer) => Ok(Ok(answer)),
        Err(Stop::Refused(cause)) => Ok(Err(cause)),
        Err(Stop::Failed(error)) => Err(error),
    }
}

impl Store {
    /// A draw that the next one depends on is held only if it can be saved. Any other waits to be saved later.
    pub fn hold(
        &mut self,
        setup: &RaceSetup,
        replacements: &[Replacement],
        occasion: &Occasion,
    ) -> Result<Race, NotDrawn> {
        let as_it_stands = || Race::run(occasion.id, setup.clone(), (occasion.clock)());
        let replaced = |mut race: Race| {
            race.record.replacements.extend(replacements);
            race
        };
        let race = if setup.stake().is_none() {
            as_it_stands()
        } else {
            match self.decide(|connection| keep(connection, replaced(run(connection, setup, occasion)?))) {
                Err(NotDrawn::Unsaved(_)) if !setup.needs_the_records() => {
                    let race = self.ask(|connection| run(connection, setup, occasion));
                    replaced(race.unwrap_or_else(|_| as_it_stands()))
                }
                decided => return decided,
            }
        };
        self.stage(Change::Race(race.record.clone()));
        Ok(race)
    }

    /// Returns the draw among those who would race if it were held now.
    pub fn narrowed(&mut self, setup: &RaceSetup) -> Result<RaceSetup, NotDrawn> {
        if !setup.needs_the_records() {
            return Ok(setup.clone());
        }
        self.decide(|connection| narrowed(connection, setup))
    }

    /// Seals the draw among those who would race now. The key is on the disk before anyone can see the seal. One seal
    /// waits at a time, so if there is one, that is returned instead.
    pub fn seal(&mut self, draw: &SealedDraw) -> Result<SealedDraw, NotDrawn> {
        self.decide(|connection| {
            if let Some(waiting) = waiting_seal(connection, draw.setup.circumstances.first_prize)? {
                return Ok(waiting);
            }
            let setup = narrowed(connection, &draw.setup)?;
            let sealed = SealedDraw { setup, ..draw.clone() };
            merge::save(connection, &sealed)?;
            Ok(sealed)
        })
    }

    pub fn hold_sealed(&mut self, id: i64, word: &Seed, occasion: &Occasion) -> Result<Race, NotDrawn> {
        self.decide(|connection| {
            let seal = still_waiting(connection, id)?;
            let (key, word) = (seal.key.clone(), word.clone());
            let setup = KeyAndWord { key, word }.deciding(&seal.setup);
            let race = keep(connection, run(connection, &setup, occasion)?)?;
            end(connection, seal, SealState::Drawn, race.record.started_at)?;
            Ok(race)
        })
    }

    pub fn abandon_seal(&mut self, id: i64, now: Timestamp) -> Result<(), NotDrawn> {
        self.decide(|connection| end(connection, still_waiting(connection, id)?, SealState::Abandoned, now))
    }

    /// The sealed draw that waits for its word, in that evening or outside any.
    pub fn waiting_seal(&mut self, first_prize: Option<i64>) -> Option<SealedDraw> {
        self.answer(|connection| waiting_seal(connection, first_prize))
    }

    /// Gives an absent winner's place to the next in the order.
    pub fn replace_winner(&mut self, draw: &RaceRecord, car: usize) -> Result<RaceRecord, NotDrawn> {
        let written = self.decide(|connection| {
            let (record, guests) = replaced(connection, draw, car)?;
            prizes::write_guests(connection, &guests)?;
            merge::save(connection, &record)?;
            Ok(record)
        });
        // No other copy of the program knows of a draw that still waits to be saved.
        let is_unsaved = |change: &Change| matches!(change, Change::Race(race) if race.id == draw.id);
        if !self.unsaved.iter().any(is_unsaved) {
            return written;
        }
        let (record, _) = self.ask(|connection| replaced(connection, draw, car))?;
        self.stage(Change::Race(record.clone()));
        Ok(record)
    }

    pub fn prizes(&mut self, id: i64) -> Prizes {
        self.answer(|connection| prizes::read(connection, id))
    }

    fn decide<T>(&mut self, decide: impl Fn(&Connection) -> Decision<T>) -> Result<T, NotDrawn> {
        self.database.renew_patience();
        self.write(|connection| answered(decide(connection)))
            .map_err(NotDrawn::Unsaved)?
    }

    /// Like `decide`, on whatever can be read.
    fn ask<T>(&mut self, decide: impl Fn(&Connection) -> Decision<T>) -> Result<T, NotDrawn> {
        let answer = self.answer(|connection| answered(decide(connection)).map(Some));
        answer.unwrap_or(Err(NotDrawn::DrawIsGone))
    }
}

/// Leaves out of the draw whoever has had their turn, or has won a prize that evening. A sealed draw was narrowed
/// before it was sealed, and must stay as it is.
fn narrowed(connection: &Connection, setup: &RaceSetup) -> Decision<RaceSetup> {
    let circumstances = &setup.circumstances;
    let is_sealed = circumstances.sealed.is_some();
    Ok(match (circumstances.first_prize, circumstances.own_team()) {
        (Some(id), _) if !is_sealed => prizes::read(connection, id)?
            .without_winners(setup)
            .ok_or(NotDrawn::TooFewLeft)?,
        (None, Some(name)) if setup.avoids_repeats() => {
            // A team that was deleted has its turns until another takes its name.
            let team = teams::find(connection, name)?.unwrap_or_else(|| Team::new(name.clone(), Vec::new()));
            let draws = teams::draws(connection, name)?.into_records();
            let narrowed = Ledger::new(team, draws).without_repeats(setup);
            if is_sealed && narrowed.names != setup.names {
                return Err(NotDrawn::TurnsHaveMoved.into());
            }
            narrowed
        }
        _ => setup.clone(),
    })
}

fn run(connection: &Connection, setup: &RaceSetup, occasion: &Occasion) -> Decision<Race> {
    let setup = narrowed(connection, setup)?;
    let now = (occasion.clock)();
    let which_try = tries::next(connection, &setup, now, &occasion.zone)?;
    let mut race = Race::run(occasion.id, setup, now);
    race.record.which_try = which_try;
    if let Some(id) = race.setup().circumstances.first_prize {
        let prize = prizes::read(connection, id)?.passing_over_winners(race.record);
        race.record = prize.ok_or(NotDrawn::TooFewLeft)?;
    }
    Ok(race)
}

fn keep(connection: &Connection, race: Race) -> Decision<Race> {
    merge::save(connection, &race.record)?;
    Ok(race)
}

/// The draw as it is stored now with that winner struck, and its guests with that one absent.
fn replaced(connection: &Connection, draw: &RaceRecord, car: usize) -> Decision<(RaceRecord, GuestList)> {
    let mut prizes = prizes::read(connection, draw.first_prize())?;
    let index = prizes.drawn.iter().position(|prize| prize.id == draw.id);
    let index = index.ok_or(NotDrawn::DrawIsGone)?;
    // Another copy of the program may have struck the same winner.
    let prize = match prizes.drawn[index].picked().contains(&car) {
        true => prizes.replace_winner(index, car).ok_or(NotDrawn::NoStandIn)?.clone(),
        false => prizes.drawn[index].clone(),
    };
    Ok((prize, prizes.guests))
}

fn waiting_seal(connection: &Connection, first_prize: Option<i64>) -> error::Result<Option<SealedDraw>> {
    let clauses = "WHERE state != 'drawn' AND state = 'waiting' AND evening IS ? ORDER BY number";
    Ok(rows::select(connection, clauses, [first_prize])?.into_records().pop())
}

/// Another copy of the program may have drawn or abandoned it meanwhile.
fn still_waiting(connection: &Connection, id: i64) -> Decision<SealedDraw> {
    let mut versions = rows::select::<SealedDraw>(connection, "WHERE id = ?", [id])?.into_records();
    let all_wait = versions.iter().all(|seal| seal.state == SealState::Waiting);
    Ok(versions.pop().filter(|_| all_wait).ok_or(NotDrawn::SealIsSpent)?)
}

fn end(connection: &Connection, seal: SealedDraw, state: SealState, now: Timestamp) -> Decision<()> {
    let ended_at = Some(now);
    Ok(merge::save(
        connection,
        &SealedDraw {
            state,
            ended_at,
            ..seal
        },
    )?)
}

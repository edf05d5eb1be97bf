//! What all the games add up to, cached in the file so that a result or Records need not read them all.
//!
//! Triggers empty the cache at any change to the games, whoever makes it. This program's own changes put it back.

use std::collections::BTreeMap;

use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};

use super::error::Result;
use super::rows::{self, Stored};
use crate::domain::baseball::{Game, Rules, Statistics, Tally, ZeroRule};

#[derive(Serialize, Deserialize)]
struct Cache {
    damaged: usize,
    rule_sets: Vec<RuleSet>,
}

#[derive(Serialize, Deserialize)]
struct RuleSet {
    digits: usize,
    zero: String,
    games: u32,
    wins: u32,
    give_ups: u32,
    scores: BTreeMap<u32, u32>,
}

pub fn cached(connection: &Connection) -> Result<Option<Tally>> {
    let json = connection.query_row("SELECT counts FROM tally", [], |row| {
        Ok(row.get::<_, String>("counts").ok())
    });
    Ok(json.optional()?.flatten().and_then(|json| decode(&json)))
}

/// Reads every game.
pub fn count(connection: &Connection) -> Result<Tally> {
    let mut tally = Tally::default();
    rows::each(&mut connection.prepare("SELECT * FROM games")?, [], |row| {
        match Game::decode(row) {
            Some(game) => tally.add(&game),
            None => tally.damaged += 1,
        }
        true
    })?;
    Ok(tally)
}

pub fn refresh(connection: &Connection) -> Result<Tally> {
    let tally = count(connection)?;
    store(connection, &tally)?;
    Ok(tally)
}

/// Runs a change to the games, which does the same to the tally that it is given.
pub fn keep_up<T>(connection: &Connection, change: impl FnOnce(&mut Tally) -> Result<T>) -> Result<T> {
    let Some(mut tally) = cached(connection)? else {
        return change(&mut Tally::default());
    };
    let outcome = change(&mut tally)?;
    store(connection, &tally)?;
    Ok(outcome)
}

pub fn forget(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("DELETE FROM tally")?)
}

fn store(connection: &Connection, tally: &Tally) -> Result<()> {
    let rule_set = |(rules, statistics): (&Rules, &Statistics)| RuleSet {
        digits: rules.digits(),
        zero: rules.zero().into_str().to_owned(),
        games: statistics.games as u32,
        wins: statistics.wins as u32,
        give_ups: statistics.give_ups as u32,
        scores: statistics
            .scores
            .iter()
            .map(|(&attempts, &wins)| (attempts as u32, wins as u32))
            .collect(),
    };
    let cache = Cache {
        damaged: tally.damaged,
        rule_sets: tally.by_rules.iter().map(rule_set).collect(),
    };
    forget(connection)?;
    if let Ok(json) = serde_json::to_string(&cache) {
        connection.execute("INSERT INTO tally (counts) VALUES (?)", [json])?;
    }
    Ok(())
}

fn decode(json: &str) -> Option<Tally> {
    let cache: Cache = serde_json::from_str(json).ok()?;
    let mut by_rules = BTreeMap::new();
    for set in cache.rule_sets {
        let rules = Rules::new(set.digits, set.zero.parse::<ZeroRule>().ok()?)?;
        let statistics = Statistics {
            games: set.games as usize,
            wins: set.wins as usize,
            give_ups: set.give_ups as usize,
            scores: set
                .scores
                .into_iter()
                .map(|(attempts, wins)| (attempts as usize, wins as usize))
                .collect(),
        };
        by_rules.insert(rules, statistics);
    }
    Some(Tally {
        by_rules,
        damaged: cache.damaged,
    })
}

mod edits;
mod formats;
mod import;
mod prizes;
mod rescue;
mod saving;

use std::fs;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::date;
use rusqlite::Connection;

use super::database::FILE_NAME;
use super::*;
use super::{Edit, Edited, FaultKind, GameFilter, Record};
use crate::domain::baseball::daily::Streak;
use crate::domain::baseball::progress::{Loss, Rated};
use crate::domain::baseball::{Dealer, Game, Outcome, Rules, Tally};
use crate::domain::seed::{Chance, Seed};

fn open(folder: &Path) -> Store {
    Store::new(Location::Folder(folder.to_owned()))
}

fn dealer(name: &str) -> Dealer {
    Dealer::new(Chance::named(&[name]), Seed::parse("coffee").ok(), vec![])
}

fn new_game() -> Game {
    dealer("test").deal(Rules::CLASSIC, Timestamp::UNIX_EPOCH)
}

fn play(store: &mut Store, game: &mut Game, guess: &str) {
    game.guess(guess).unwrap();
    store.stage(Change::Game(game.clone()));
    store.flush();
}

fn guesses(store: &mut Store) -> Vec<String> {
    store
        .played(GameFilter::All)
        .iter()
        .map(|game| rows::spaced(&game.guesses))
        .collect()
}

fn sql(file: &Path, sql: &str) {
    Connection::open(file).unwrap().execute_batch(sql).unwrap();
}

/// A store whose games were won on those days, in that order, each in as many attempts as its day's number.
fn with_wins(folder: &Path, name: &str, days: impl IntoIterator<Item = i64>) -> Store {
    let (mut store, mut dealer) = (open(folder), Dealer::new(Chance::named(&[name]), None, vec![]));
    for day in days {
        let mut game = dealer.deal(Rules::CLASSIC, Timestamp::from_second(day * 86_400).unwrap());
        (0..=(day - 1) % 9).for_each(|_| _ = game.play(game.secret));
        store.stage(Change::Game(game));
    }
    store.flush();
    store
}

fn numbers(store: &mut Store) -> Vec<i64> {
    store
        .games(GameFilter::All)
        .records
        .iter()
        .map(|game| game.number)
        .collect()
}

fn record(store: &mut Store, index: usize) -> Record {
    Record::Game(store.games(GameFilter::All).records.remove(index))
}

fn erase(store: &mut Store) -> Result<Edited, Fault> {
    store.edit(&Edit::EraseAll {
        occasion: "backup".into(),
    })
}

fn files(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

impl Store {
    pub fn settings(&mut self) -> Settings {
        Settings::from_rows(&self.answer(setting_rows::read))
    }
}

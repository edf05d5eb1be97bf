use std::fs;
use std::path::Path;

use jiff::Timestamp;
use jiff::civil::date;
use rusqlite::Connection;

use super::database::FILE_NAME;
use super::*;
use crate::domain::baseball::daily::Streak;
use crate::domain::baseball::{Dealer, Game, Outcome, Rules, Tally};
use crate::domain::seed::{Chance, Seed};
use crate::records::{Edit, Edited, FaultKind, GameFilter, Record, Setting};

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

#[test]
fn nothing_is_created_before_the_first_guess() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut game) = (open(&folder.path().join("data")), new_game());
    store.stage(Change::Game(game.clone()));
    store.flush();
    assert!(store.games(GameFilter::All).is_surely_empty() && !folder.path().join("data").exists());
    game.memo.cycle(7, Some(2));
    play(&mut store, &mut game, "123");
    assert_eq!(open(&folder.path().join("data")).played(GameFilter::Unfinished), [game]);
}

#[test]
fn two_copies_of_one_game_never_mix() {
    let folder = tempfile::tempdir().unwrap();
    let (mut first, mut second, mut ours) = (open(folder.path()), open(folder.path()), new_game());
    play(&mut first, &mut ours, "123");
    let mut theirs = second.played(GameFilter::Unfinished).remove(0);
    play(&mut first, &mut ours, "456");
    play(&mut second, &mut theirs, "789");
    play(&mut first, &mut ours, "135");
    play(&mut second, &mut theirs, "246");
    assert_eq!(guesses(&mut first), ["123 456 135", "123 789 246"]);

    let mut stale = Game {
        guesses: ours.guesses[..1].to_vec(),
        ..ours.clone()
    };
    stale.memo.cycle(1, None);
    first.stage(Change::Game(stale));
    first.flush();
    for game in [&mut theirs, &mut ours] {
        let secret = game.secret.to_string();
        play(&mut second, game, &secret);
    }
    let scored: Vec<_> = first
        .played(GameFilter::All)
        .iter()
        .map(|game| (game.outcome, !game.is_repeat))
        .collect();
    assert_eq!(scored, [(Outcome::Won, false), (Outcome::Won, true)]);
}

#[test]
fn only_one_copy_finishes_a_daily_first() {
    let (folder, today) = (tempfile::tempdir().unwrap(), date(2026, 12, 25));
    for copy in ["first", "second"] {
        let mut game = dealer(copy).daily(today, today, &[], Timestamp::UNIX_EPOCH);
        let secret = game.secret.to_string();
        play(&mut open(folder.path()), &mut game, &secret);
    }
    let played = open(folder.path()).played(GameFilter::Daily);
    let scored: Vec<_> = played.iter().map(|game| (game.outcome, game.is_scored())).collect();
    assert_eq!(scored, [(Outcome::Won, true), (Outcome::Won, false)]);
}

#[test]
fn a_save_that_met_a_lock_is_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let (mut store, mut game) = (open(folder.path()), new_game());
    play(&mut store, &mut game, "123");
    let other = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    play(&mut store, &mut game, "456");
    assert_eq!(store.fault().map(|fault| fault.kind.clone()), Some(FaultKind::Locked));
    assert_eq!(guesses(&mut store), ["123 456"]);
    drop(other);
    store.flush();
    assert_eq!(
        (store.fault(), guesses(&mut open(folder.path()))),
        (None, vec!["123 456".to_owned()])
    );
}

#[test]
fn a_file_that_cannot_be_trusted_is_left_untouched() {
    fn scribble(file: &Path) {
        let mut bytes = fs::read(file).unwrap();
        let races_page = 6 * 4096;
        bytes[races_page..races_page + 4096].fill(0xab);
        fs::write(file, bytes).unwrap();
    }
    let spoilers: [(fn(&Path), _); 5] = [
        (|file| fs::write(file, "x").unwrap(), FaultKind::Damaged),
        (
            |file| fs::write(file, "not a database ".repeat(99)).unwrap(),
            FaultKind::Damaged,
        ),
        (scribble, FaultKind::Damaged),
        (|file| sql(file, "PRAGMA user_version = 0"), FaultKind::Foreign),
        (|file| sql(file, "PRAGMA user_version = 99"), FaultKind::Newer),
    ];
    for (spoil, kind) in spoilers {
        let folder = tempfile::tempdir().unwrap();
        let (file, mut game) = (folder.path().join(FILE_NAME), new_game());
        play(&mut open(folder.path()), &mut game, "123");
        spoil(&file);
        let (before, mut store) = (fs::read(&file).unwrap(), open(folder.path()));
        play(&mut store, &mut game, "456");
        assert_eq!(
            (
                store.fault().map(|fault| fault.kind.clone()),
                fs::read(&file).unwrap() == before
            ),
            (Some(kind), true)
        );

        fs::rename(&file, folder.path().join("aside")).unwrap();
        store.flush();
        assert_eq!(guesses(&mut open(folder.path())), ["123 456"]);
    }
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

#[test]
fn a_deleted_game_comes_back_as_it_was_and_no_number_is_given_twice() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = with_wins(folder.path(), "a", 1..=3);
    let (before, newest) = (store.games(GameFilter::All).records, record(&mut store, 2));
    assert_eq!(
        store.edit(&Edit::Delete(newest.clone())),
        Ok(Edited::Deleted(newest.clone()))
    );
    assert_eq!(store.edit(&Edit::Delete(newest.clone())), Ok(Edited::AlreadyGone));
    play(&mut store, &mut new_game(), "123");
    assert_eq!(numbers(&mut store), [1, 2, 4]);
    store.edit(&Edit::Restore(newest)).unwrap();
    assert_eq!(store.games(GameFilter::All).records[..3], before);
}

#[test]
fn a_deletion_or_erase_that_failed_is_never_tried_again() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = with_wins(folder.path(), "a", 1..=2);
    let oldest = record(&mut store, 0);
    let other = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert!(store.edit(&Edit::Delete(oldest)).is_err() && erase(&mut store).is_err());
    drop(other);
    play(&mut store, &mut new_game(), "123");
    store.close();
    assert_eq!(
        (numbers(&mut store), files(folder.path())),
        (vec![1, 2, 3], vec![FILE_NAME.to_owned()])
    );
}

#[test]
fn a_replaced_file_is_picked_up_and_safe_from_what_was_meant_for_the_old_one() {
    let (folder, elsewhere) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut store = with_wins(folder.path(), "a", 1..=2);
    let oldest = record(&mut store, 0);
    with_wins(elsewhere.path(), "b", 1..=4);
    fs::rename(elsewhere.path().join(FILE_NAME), folder.path().join(FILE_NAME)).unwrap();
    assert_eq!(store.edit(&Edit::Delete(oldest)), Ok(Edited::AlreadyGone));
    play(&mut store, &mut new_game(), "123");
    assert_eq!(
        (store.fault(), numbers(&mut open(folder.path()))),
        (None, vec![1, 2, 3, 4, 5])
    );
}

#[test]
fn erasing_keeps_the_settings_and_every_backup() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = with_wins(folder.path(), "a", 1..=2);
    let before = store.games(GameFilter::All).records;
    store.stage(Change::Setting(Setting::Digits, "4".into()));
    let Ok(Edited::Erased { backup: Some(backup) }) = erase(&mut store) else {
        panic!()
    };
    assert_eq!((numbers(&mut store).len(), store.settings().rules().digits()), (0, 4));
    erase(&mut store).unwrap();
    assert_eq!(
        files(folder.path()),
        ["homestretch-backup-2.db", "homestretch-backup.db", FILE_NAME]
    );
    store.import(&backup).unwrap();
    assert_eq!(store.games(GameFilter::All).records, before);
}

#[test]
fn the_fault_stays_until_a_save_works() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE_NAME), "x").unwrap();
    let mut store = open(folder.path());
    assert!(!store.games(GameFilter::All).is_surely_empty());
    fs::remove_file(folder.path().join(FILE_NAME)).unwrap();
    assert!(store.games(GameFilter::All).is_surely_empty() && store.fault().is_some());
    play(&mut store, &mut new_game(), "123");
    assert_eq!(store.fault(), None);
}

#[test]
fn the_tally_always_equals_a_count_of_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    let mut store = with_wins(folder.path(), "a", 1..=1100);
    let check = |store: &mut Store, damaged| {
        assert_eq!(
            store.tally(),
            Tally {
                damaged,
                ..Tally::of(&store.played(GameFilter::All))
            }
        );
        assert!(tally::cached(&Connection::open(&file).unwrap()).is_ok_and(|cache| cache.is_some()));
    };
    check(&mut store, 0);
    let mut game = new_game();
    play(&mut store, &mut game, "123");
    game.play(game.secret);
    store.stage(Change::Game(game));
    check(&mut store, 0);
    let oldest = record(&mut store, 0);
    store.edit(&Edit::Delete(oldest)).unwrap();
    check(&mut store, 0);
    sql(&file, "UPDATE games SET guesses = '112' WHERE number = 7");
    check(&mut store, 1);
    sql(&file, "UPDATE tally SET counts = 'x'");
    check(&mut store, 1);
}

#[test]
fn an_import_follows_the_dates_played() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let mut store = with_wins(here.path(), "a", [2, 5]);
    with_wins(there.path(), "b", [1, 4]);
    assert_eq!(store.import(there.path()).unwrap().games.added, 2);
    let newest_first: Vec<i64> = store
        .latest_games(None, 9)
        .records
        .iter()
        .map(|game| game.number)
        .collect();
    let tally = store.tally();
    let mut trend = store.trends(&tally, 3).remove(&Rules::CLASSIC).unwrap();
    let attempts: Vec<usize> = trend.iter().map(|rated| rated.game.attempts()).collect();
    assert_eq!((newest_first, attempts), (vec![2, 4, 1, 3], vec![2, 4, 5]));

    trend[1].loss = Some(0.25);
    store.keep_losses(&trend);
    assert_eq!(open(here.path()).trends(&tally, 3)[&Rules::CLASSIC], trend);
}

#[test]
fn of_a_daily_played_on_two_computers_the_earlier_counts_whichever_way_they_merge() {
    let win = |folder: &Path, day: i8, hour: i64| {
        let date = date(2026, 12, day);
        let mut game =
            dealer(&format!("{day} {hour}")).daily(date, date, &[], Timestamp::from_second(hour * 3600).unwrap());
        let secret = game.secret.to_string();
        play(&mut open(folder), &mut game, &secret);
    };
    for (our_hour, their_hour) in [(9, 20), (20, 9)] {
        let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        win(here.path(), 25, our_hour);
        win(there.path(), 24, 1);
        win(there.path(), 25, their_hour);
        let mut store = open(here.path());
        for added in [2, 0] {
            let imported = store.import(there.path()).unwrap();
            assert_eq!(
                (imported.games.added, imported.new_repeats),
                (added, usize::from(added > 0 && our_hour == 20))
            );
            let played = store.played(GameFilter::Daily);
            let repeats: Vec<i64> = played
                .iter()
                .filter(|game| game.is_repeat)
                .map(|game| game.started_at.as_second() / 3600)
                .collect();
            assert_eq!(
                (repeats, Streak::of(&played, date(2026, 12, 25)).current),
                (vec![20], 2)
            );
        }
    }
}

#[test]
fn a_game_played_on_elsewhere_is_brought_up_to_date_and_never_set_back() {
    let (here, there) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut ours, mut theirs, mut game) = (open(here.path()), open(there.path()), new_game());
    play(&mut ours, &mut game, "123");
    play(&mut theirs, &mut game, "456");
    assert_eq!(theirs.import(here.path()).unwrap().games.skipped, 1);
    assert_eq!(ours.import(there.path()).unwrap().games.played_further, 1);
    assert_eq!([guesses(&mut ours), guesses(&mut theirs)], [["123 456"]; 2]);
}

#[test]
fn an_import_rescues_every_whole_page_of_a_scribbled_cut_or_headless_file() {
    let there = tempfile::tempdir().unwrap();
    let file = there.path().join(FILE_NAME);
    with_wins(there.path(), "a", 1..=1000);
    let leaves = "SELECT pageno, ncell FROM dbstat WHERE name = 'games' AND pagetype = 'leaf' ORDER BY pageno";
    let leaves: Vec<(u32, u32)> = Connection::open(&file)
        .unwrap()
        .prepare(leaves)
        .unwrap()
        .query_map([], |row| Ok((row.get(0)?, row.get(1)?)))
        .unwrap()
        .flatten()
        .collect();
    let (page, rows) = leaves[5];
    let start = (page as usize - 1) * 4096;
    let whole = fs::read(&file).unwrap();
    let mut scribbled = whole.clone();
    scribbled[start..start + 4096].fill(0xab);
    let before_the_cut: u32 = leaves[..5].iter().map(|(_, rows)| rows).sum();
    let mut headless = whole.clone();
    headless[..2 * 4096].fill(0);
    for (bytes, rescued) in [
        (&scribbled[..], 1000 - rows),
        (&whole[..start], before_the_cut),
        (&headless[..], 1000),
    ] {
        fs::write(&file, bytes).unwrap();
        let imported = Store::new(Location::Nowhere).import(&file).unwrap();
        assert_eq!(
            (imported.games.added, imported.has_damaged_pages),
            (rescued as usize, true)
        );
        assert_eq!(fs::read(&file).unwrap(), bytes);
    }
}

#[test]
fn a_format_1_file_reads_the_same_from_a_copy_and_once_it_is_migrated_after_a_backup() {
    let (folder, original) = (
        tempfile::tempdir().unwrap(),
        include_bytes!("../../tests/fixtures/format-1.db"),
    );
    let file = folder.path().join(FILE_NAME);
    fs::write(&file, original).unwrap();
    let read_all = |store: &mut Store| {
        let tally = store.tally();
        let lists = (
            store.games(GameFilter::Daily),
            store.races(),
            store.latest_games(None, 99),
            store.latest_races(99),
        );
        format!("{:?}", (lists, store.trends(&tally, 9), tally, store.fault()))
    };
    let other = Connection::open(&file).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    let mut store = open(folder.path());
    let before = read_all(&mut store);
    assert!(store.fault().is_none() && !store.tally().by_rules.is_empty() && fs::read(&file).unwrap() == original);
    drop(other);

    let format_of = |file: &Path| format::of(&Connection::open(file).unwrap()).ok();
    assert_eq!(
        (read_all(&mut open(folder.path())), format_of(&file)),
        (before.clone(), Some(format::LATEST))
    );
    fs::rename(folder.path().join("homestretch-format-1.db"), &file).unwrap();
    assert_eq!(format_of(&file), Some(1));
    assert_eq!(read_all(&mut open(folder.path())), before);
}

#[test]
fn a_migration_that_fails_halfway_leaves_format_1() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    fs::write(&file, include_bytes!("../../tests/fixtures/format-1.db")).unwrap();
    sql(&file, "CREATE TABLE tally (in_the_way)");
    let (before, mut store) = (fs::read(&file).unwrap(), open(folder.path()));
    play(&mut store, &mut new_game(), "123");
    assert!(store.has_unsaved() && fs::read(&file).unwrap() == before);
    assert!(matches!(&store.fault().unwrap().kind, FaultKind::Other(cause) if cause.contains("already exists")));
    assert_eq!(files(folder.path()), [FILE_NAME]);
}

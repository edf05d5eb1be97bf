use super::*;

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
    store.stage(Change::Setting("digits".into(), "4".into()));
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
fn the_tally_always_equals_a_count_of_the_games() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    let mut store = with_wins(folder.path(), "a", 1..=1100);
    let check = |store: &mut Store| assert_eq!(store.tally(), Tally::of(&store.played(GameFilter::All)));
    check(&mut store);
    let mut game = new_game();
    play(&mut store, &mut game, "123");
    game.play(game.secret);
    store.stage(Change::Game(game));
    check(&mut store);
    let oldest = record(&mut store, 0);
    store.edit(&Edit::Delete(oldest)).unwrap();
    check(&mut store);
    for (unscored, number) in [
        ("hints = 1", 7),
        ("is_repeat = 1", 8),
        ("origin = 'set-secret'", 9),
        ("origin = 'challenge'", 10),
    ] {
        sql(&file, &format!("UPDATE games SET {unscored} WHERE number = {number}"));
        check(&mut store);
    }
}

use super::*;

#[test]
fn a_format_1_file_reads_the_same_from_a_copy_and_once_it_is_migrated_after_a_backup() {
    let (folder, original) = (
        tempfile::tempdir().unwrap(),
        include_bytes!("../../../tests/fixtures/format-1.db"),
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
    fs::write(&file, include_bytes!("../../../tests/fixtures/format-1.db")).unwrap();
    sql(&file, "CREATE TABLE tally (in_the_way)");
    let (before, mut store) = (fs::read(&file).unwrap(), open(folder.path()));
    play(&mut store, &mut new_game(), "123");
    assert!(store.has_unsaved() && fs::read(&file).unwrap() == before);
    assert!(matches!(&store.fault().unwrap().kind, FaultKind::Other(cause) if cause.contains("already exists")));
    assert_eq!(files(folder.path()), [FILE_NAME]);
}

use super::*;
use crate::domain::racing::RaceRecord;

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
            store.latest::<RaceRecord>(99),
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

#[test]
fn the_settings_and_usual_draws_of_format_8_are_all_kept() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(FILE_NAME);
    fs::write(&file, include_bytes!("../../../tests/fixtures/format-8.db")).unwrap();
    let older = "DELETE FROM settings; DELETE FROM teams;
        INSERT INTO settings VALUES ('language', 'ko'), ('digits', '4'), ('zero', 'never'), ('auto-marks', 'off'),
            ('ascii', 'on'), ('mouse', 'off'), ('race-names', '12, b'), ('race-rounds', '7'), ('race-speed', '0.5'),
            ('draw-names', 'a\"' || char(10) || '12'), ('draw-pick', 'groups'), ('draw-count', '3'), ('draw-groups', '5'),
            ('draw-rounds', '20'), ('draw-title', '12'), ('draw-team', 'fe'), ('draw-no-repeat', 'on'),
            ('evening', '-9007199254740993'), ('solver-clues', 'never 123:1s1b'), ('duel-opponent', 'ace'), ('live-name', '');
        INSERT INTO teams (name, members, rituals) VALUES ('fe', 'a', replace('tea,last,2,1,4', ',', char(9)))";
    sql(&file, older);
    let mut store = open(folder.path());
    let expected = serde_json::json!({
        "language": "ko", "digits": 4, "zero": "never", "auto-marks": false, "ascii": true, "mouse": false,
        "race-names": "12, b", "race-rounds": 7, "race-speed": 0.5, "draw-names": ["a\"", "12"], "draw-team": "fe",
        "draw": {"method": "groups", "count": 5, "rounds": 20, "title": "12", "no_repeats": true},
        "first-prize": -9_007_199_254_740_993_i64, "solver-clues": "never 123:1s1b", "duel-opponent": "ace", "live-name": null,
    });
    let found = serde_json::json!(store.settings());
    for (key, value) in expected.as_object().unwrap() {
        assert_eq!(&found[key], value, "{key}");
    }
    let usual = serde_json::json!([{
        "draw": {"method": "last", "count": 2, "rounds": 20, "title": "tea", "no_repeats": true}, "speed": 4.0,
    }]);
    assert_eq!(serde_json::json!(store.teams().into_records()[0].usual_draws), usual);
}

#[test]
fn an_older_file_without_its_first_page_gives_the_same_records() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("other.db");
    let fixtures: [&[u8]; 2] = [
        include_bytes!("../../../tests/fixtures/format-1.db"),
        include_bytes!("../../../tests/fixtures/format-8.db"),
    ];
    for whole in fixtures {
        let imported = |bytes: &[u8]| {
            fs::write(&file, bytes).unwrap();
            let mut store = Store::new(Location::Nowhere);
            store.import(&file).unwrap();
            let draws: Vec<_> = store
                .races()
                .into_records()
                .into_iter()
                .map(|race| race.setup)
                .collect();
            (store.played(GameFilter::All), draws, store.teams().into_records())
        };
        assert_eq!(imported(&[&[0; 4096], &whole[4096..]].concat()), imported(whole));
    }
}

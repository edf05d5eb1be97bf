use super::*;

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

    trend[1].loss = Some(Loss {
        guesses: 0.25,
        is_proven: true,
    });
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
                (repeats, Streak::of(&played, &[], date(2026, 12, 25)).current),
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
fn a_record_with_a_field_that_cannot_be_accepted_is_skipped_whole() {
    let faults = [
        ("races", "title = 'a' || char(9) || 'b'"),
        ("races", "team = ''"),
        ("races", "cycle = 'spins'"),
        ("races", "groups = 9999"),
        ("races", "key = 'k', word = NULL"),
        ("races", "key = char(27), word = 'w'"),
        ("races", "strikes = '0 1 bored'"),
        ("seals", "title = 'a' || char(9) || 'b'"),
        ("teams", "rituals = 'coffee'"),
    ];
    for (table, fault) in faults {
        let there = tempfile::tempdir().unwrap();
        let file = there.path().join(FILE_NAME);
        fs::write(&file, include_bytes!("../../../tests/fixtures/format-8.db")).unwrap();
        let of_a_draw = if table == "races" { "WHERE pick IS NOT NULL" } else { "" };
        let first = format!("SELECT min(number) FROM {table} {of_a_draw}");
        sql(&file, &format!("UPDATE {table} SET {fault} WHERE number = ({first})"));
        let imported = Store::new(Location::Nowhere).import(&file).unwrap();
        let damaged = imported.races.damaged + imported.seals.damaged + imported.teams.damaged;
        assert_eq!(damaged, 1, "{table}: {fault}");
    }
}

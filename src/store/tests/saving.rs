use super::*;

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
fn a_lock_that_held_up_a_read_is_forgotten_once_it_has_gone() {
    let folder = tempfile::tempdir().unwrap();
    let mut store = with_wins(folder.path(), "a", [1]);
    store.set_patience(Patience::Screen);
    let other = Connection::open(folder.path().join(FILE_NAME)).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    assert!(numbers(&mut store).is_empty() && store.fault().is_some());
    drop(other);
    assert!(numbers(&mut store) == [1] && store.fault().is_none());
}

#[test]
fn a_review_that_was_cut_short_is_never_kept_as_exact() {
    let loss = |guesses, is_proven| Some(Loss { guesses, is_proven });
    for (digits, kept_estimate) in [(4, None), (5, loss(0.5, false))] {
        let rules = Rules::new(digits, Rules::CLASSIC.zero()).unwrap();
        let mut game = Dealer::new(Chance::named(&["a"]), None, vec![]).deal(rules, Timestamp::UNIX_EPOCH);
        let (mut store, secret) = (Store::new(Location::Nowhere), game.secret.to_string());
        play(&mut store, &mut game, &secret);
        let mut kept_after = |loss| {
            let game = game.clone();
            store.keep_losses(&[Rated { game, loss }]);
            let tally = store.tally();
            store.trends(&tally, 1)[&rules][0].loss
        };
        assert_eq!(kept_after(loss(0.5, false)), kept_estimate);
        assert_eq!(kept_after(loss(0.25, true)), loss(0.25, true));
        assert_eq!(kept_after(loss(0.5, false)), loss(0.25, true));
    }
}

use super::*;
use crate::domain::racing::{Name, Team, race_names};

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

fn team(name: &str) -> Change {
    Change::Team(Team::new(Name::from_record(name).unwrap(), race_names("a,b").unwrap()))
}

#[test]
fn whichever_page_is_lost_only_its_own_rows_go_and_nothing_is_invented() {
    let there = tempfile::tempdir().unwrap();
    let file = there.path().join(FILE_NAME);
    let mut source = with_wins(there.path(), "a", 1..=400);
    source.stage(team("fe"));
    source.flush();
    sql(&file, "DELETE FROM games WHERE number > 150");
    let games = source.played(GameFilter::All);
    let whole = fs::read(&file).unwrap();
    let intact = Connection::open(&file).unwrap();
    let lost = there.path().join("lost.db");
    for (page, start) in (1..).zip((0..whole.len()).step_by(4096)) {
        let rows_of = |table: &str| -> usize {
            let query = "SELECT total(ncell) FROM dbstat WHERE pageno = ? AND name = ? AND pagetype = 'leaf'";
            intact
                .query_row(query, (page, table), |row| row.get::<_, f64>(0))
                .unwrap() as usize
        };
        let mut bytes = whole.clone();
        bytes[start..start + 4096].fill(0xab);
        fs::write(&lost, bytes).unwrap();
        let mut store = Store::new(Location::Nowhere);
        let imported = store.import(&lost).unwrap();
        let rescued = store.played(GameFilter::All);
        assert_eq!(
            (
                rescued.iter().filter(|game| games.contains(game)).count(),
                imported.teams.added
            ),
            (150 - rows_of("games"), 1 - rows_of("teams")),
            "page {page}"
        );
        // Only the first page knows which pages hold deleted rows.
        assert!(
            page == 1 || rescued.iter().all(|game| games.contains(game)),
            "page {page}"
        );
    }
}

#[test]
fn another_programs_database_gives_no_teams_even_when_it_is_damaged() {
    let there = tempfile::tempdir().unwrap();
    let file = there.path().join("other.db");
    let people =
        "CREATE TABLE teams (number INTEGER PRIMARY KEY, name, members); INSERT INTO teams VALUES (1, 'a', 'b')";
    sql(&file, people);
    let is_refused = || {
        matches!(
            Store::new(Location::Nowhere).import(&file),
            Err(ImportError::NotADatabase)
        )
    };
    assert!(is_refused());
    sql(&file, "PRAGMA user_version = 5");
    assert!(is_refused());
    let mut headless = fs::read(&file).unwrap();
    headless[..4096].fill(0);
    fs::write(&file, headless).unwrap();
    assert!(is_refused());
}

#[test]
fn a_write_that_was_interrupted_is_left_out_of_an_import() {
    let (there, snatched) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    with_wins(there.path(), "a", 1..=1000);
    let writer = Connection::open(there.path().join(FILE_NAME)).unwrap();
    writer
        .execute_batch("PRAGMA cache_size = 1; BEGIN; DELETE FROM games WHERE number > 10")
        .unwrap();
    for name in files(there.path()) {
        fs::copy(there.path().join(&name), snatched.path().join(&name)).unwrap();
    }
    let imported = Store::new(Location::Nowhere).import(snatched.path()).unwrap();
    assert_eq!((imported.games.added, imported.has_damaged_pages), (1000, false));
    assert_eq!(files(snatched.path()), [FILE_NAME, "homestretch.db-journal"]);
}

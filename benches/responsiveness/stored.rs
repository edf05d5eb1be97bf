//! Data folders with many records in them.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use tempfile::TempDir;

use crate::measure::homestretch;

const GUESTS: usize = 2_000;

fn database(folder: &TempDir) -> Connection {
    Connection::open(folder.path().join("homestretch.db")).unwrap()
}

fn run(folder: &TempDir, arguments: &[&str], input: &str) -> Vec<u8> {
    let mut command = homestretch(folder);
    command.args(arguments);
    let mut command = assert_cmd::Command::from_std(command);
    command.write_stdin(input).output().unwrap().stdout
}

/// Lets the program store a team's draw, a duel and a puzzle, and copies each so many times.
pub fn each_of(count: u32) -> TempDir {
    let folder = TempDir::new().unwrap();
    run(&folder, &["team", "fe", "ann,bob,cy,dee,eve,fay"], "");
    run(&folder, &["draw", "--team", "fe", "--title", "coffee", "--json"], "");
    run(
        &folder,
        &["duel", "--against", "ace", "--seed", "coffee"],
        "472\n123\n456\n789\n135\n246\n357\n468\n579\n",
    );
    run(
        &folder,
        &["puzzle", "--level", "1", "--seed", "coffee"],
        "123\n456\n789\n",
    );
    let database = database(&folder);
    for table in ["races", "duels", "puzzles"] {
        let same = format!(
            "SELECT group_concat(name) FROM pragma_table_info('{table}') WHERE name NOT IN ('number', 'id', 'started_at')"
        );
        let same: String = database.query_row(&same, [], |row| row.get(0)).unwrap();
        let copy = format!(
            "WITH RECURSIVE copies(copy) AS (SELECT 2 UNION ALL SELECT copy + 1 FROM copies WHERE copy < ?1)
            INSERT INTO {table} (id, started_at, {same}) SELECT copy, started_at - copy, {same} FROM copies, {table}"
        );
        assert_eq!(database.execute(&copy, [count]).unwrap(), count as usize - 1);
    }
    folder
}

/// An open evening, in which nobody has won twice.
pub fn prizes(count: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut guests: Vec<String> = (0..GUESTS).map(|guest| format!("guest {guest}")).collect();
    let list = folder.path().join("guests.txt");
    for _ in 0..count {
        fs::write(&list, guests.join("\n")).unwrap();
        let winner = winner_among(&list, &folder);
        guests.retain(|guest| *guest != winner);
    }
    let as_an_evening = "UPDATE races SET evening = (SELECT id FROM races WHERE number = 1);
        INSERT INTO settings SELECT 'first-prize', CAST(id AS TEXT) FROM races WHERE number = 1";
    database(&folder).execute_batch(as_an_evening).unwrap();
    folder
}

fn winner_among(list: &Path, folder: &TempDir) -> String {
    let printed = run(
        folder,
        &["draw", "--escaped", "--file", list.to_str().unwrap(), "--plain"],
        "",
    );
    String::from_utf8(printed).unwrap().lines().last().unwrap().to_owned()
}

use std::{fs, thread};

use crate::home::{Home, Run};

#[test]
fn the_first_format_opens_whole() {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("../fixtures/format-1.db")).unwrap();
    let expected: serde_json::Value = serde_json::from_str(include_str!("../fixtures/format-1.json")).unwrap();
    let found = home.json("records --json");
    for table in ["baseball", "races"] {
        assert_eq!(
            found[table].as_array().unwrap().len(),
            expected[table].as_array().unwrap().len()
        );
        for (row, fields) in expected[table].as_array().unwrap().iter().enumerate() {
            fields
                .as_object()
                .unwrap()
                .iter()
                .for_each(|(field, value)| assert_eq!(&found[table][row][field], value));
        }
    }
    let run = home.run("baseball --secret 472", "472\n");
    assert!(
        run.out.starts_with("숫자 야구") && run.err.is_empty(),
        "the saved language applies: {run:?}"
    );
    assert_eq!(home.games().len(), expected["baseball"].as_array().unwrap().len() + 1);
}

#[test]
fn csv_has_a_bom_and_no_cell_that_a_spreadsheet_would_run() {
    let home = Home::new();
    home.run("race '=1+1,김' --rounds 1 --rolls 4,0", "");
    home.run("baseball --secret 472", "123\n472\n");
    let races = home.run("records races --csv", "").out;
    assert!(races.starts_with("\u{feff}number,kind,names,rounds,seed,distances,winners,started_at,pick,rolls\n"));
    assert!(races.contains("\n1,race,\"'=1+1, 김\",1,,1 0,'=1+1,"), "{races}");
    let games = home.run("records --csv", "").out;
    assert!(
        games.contains("\n1,3,not-first,472,123 472,2,won,0,,") && games == home.run("records --csv --lang ko", "").out
    );
}

#[test]
fn no_save_touches_no_file_but_remembers_until_exit() {
    let home = Home::new();
    assert!(
        home.run("--no-save --secret 472", "1\n472\n2\n")
            .out
            .contains("Game 1 : attempts - 1")
    );
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 0);
}

#[test]
fn eight_copies_on_an_empty_folder_lose_no_game() {
    let home = Home::new();
    let (arguments, input) = (
        format!("baseball --secret {}", ["472"; 5].join(",")),
        "123\n472\ny\n".repeat(5),
    );
    thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(|| assert_eq!(home.run(&arguments, &input).err, ""))));
    assert_eq!(
        home.games()
            .iter()
            .filter(|game| game["outcome"] == "won" && game["attempts"] == 2)
            .count(),
        40
    );
}

fn assert_plays_without_saving(run: &Run, cause: &str) {
    assert_eq!((run.status, run.err.lines().count()), (0, 1), "{run:?}");
    assert!(run.err.starts_with("Not saving") && run.err.contains(cause), "{run:?}");
    assert!(run.out.contains(" : attempts - 2"), "{run:?}");
}

const GAME: &str = "1\n123\n472\n2\n";

#[test]
fn a_damaged_or_newer_file_is_reported_once_and_left_alone() {
    let home = Home::new();
    rusqlite::Connection::open(home.database())
        .unwrap()
        .execute_batch("PRAGMA user_version = 99")
        .unwrap();
    for (bytes, cause) in [
        (fs::read(home.database()).unwrap(), "newer"),
        (b"garbage".repeat(999), "damaged"),
    ] {
        fs::write(home.database(), &bytes).unwrap();
        assert_plays_without_saving(&home.run("--secret 472", GAME), cause);
        assert_eq!(
            (
                home.run("records --json", "").status,
                fs::read(home.database()).unwrap() == bytes
            ),
            (1, true)
        );
    }
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_once() {
    let home = Home::new();
    fs::write(home.0.path().join("file"), "").unwrap();
    let mut command = home.command("--secret 472");
    command.env("HOMESTRETCH_DATA_DIR", home.0.path().join("file/data"));
    assert_plays_without_saving(&Run::of(command, GAME), "HOMESTRETCH_DATA_DIR");
}

#[test]
#[cfg(unix)]
fn a_read_only_folder_is_still_read() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::CommandExt;
    let home = Home::new();
    home.run("baseball --secret 472", "472\n");
    let mut command = std::process::Command::new(crate::home::PROGRAM);
    // Permissions do not bind root, and nobody else may be able to reach the build folder.
    if rustix::process::getuid().is_root() {
        let copied = std::process::Command::new("cp")
            .arg(crate::home::PROGRAM)
            .arg(home.0.path())
            .status();
        assert!(copied.unwrap().success());
        command = std::process::Command::new(home.0.path().join("homestretch"));
        command.uid(65534);
    }
    command
        .args(["--lang", "en", "--secret", "472"])
        .env("HOMESTRETCH_DATA_DIR", home.0.path());
    fs::set_permissions(home.0.path(), fs::Permissions::from_mode(0o555)).unwrap();
    let run = Run::of(command, GAME);
    fs::set_permissions(home.0.path(), fs::Permissions::from_mode(0o755)).unwrap();
    assert_plays_without_saving(&run, "read-only");
    assert!(run.out.contains("Game 1 : attempts - 1\nGame 2 : attempts - 2"));
}

#[test]
#[cfg(unix)]
fn a_full_disk_is_reported_once_and_spoils_nothing() {
    let home = Home::new();
    home.run("baseball --secret 472", "472\n");
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        "ulimit -f 1; exec \"$0\" --lang en --secret 472",
        crate::home::PROGRAM,
    ]);
    command.env("HOMESTRETCH_DATA_DIR", home.0.path());
    assert_plays_without_saving(&Run::of(command, GAME), "full");
    assert_eq!(home.games().len(), 1);
}

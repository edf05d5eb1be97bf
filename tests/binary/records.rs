use std::path::Path;
use std::{fs, thread};

use crate::docs::files_under;
use crate::home::{Home, Run};

#[test]
fn every_format_opens_whole() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    for format in 1..=files_under("assets/migrations").len() {
        // Format 3 added nothing that is exported.
        let export = if format == 3 { 2 } else { format };
        opens_whole(
            &fs::read(fixtures.join(format!("format-{format}.db"))).unwrap(),
            &fs::read_to_string(fixtures.join(format!("format-{export}.json"))).unwrap(),
        );
    }
}

fn opens_whole(database: &[u8], export: &str) {
    let (home, other) = (Home::new(), Home::new());
    fs::write(home.database(), database).unwrap();
    let expected: serde_json::Value = serde_json::from_str(export).unwrap();
    let found = home.json("records --json");
    assert_eq!(other.run(&format!("import {:?}", home.database()), "").status, 0);
    assert_eq!(other.json("records --json"), found);
    for table in expected.as_object().unwrap().keys() {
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
    assert!(races.starts_with(
        "\u{feff}number,kind,names,rounds,seed,distances,winners,started_at,pick,rolls,title,team,groups,seal,key,word,struck,try,owed\n"
    ));
    assert!(races.contains(r#"1,"race","'=1+1, 김",1,"","1 0","'=1+1","#), "{races}");
    let games = home.run("records --csv", "").out;
    assert!(
        games.contains(r#"1,3,"not-first",472,"123 472",2,"won",0,"","#)
            && games == home.run("records --csv --lang ko", "").out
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
fn records_that_cannot_be_reached_are_not_called_empty() {
    let home = Home::new();
    let path = |name| home.0.path().join(name);
    std::os::unix::fs::symlink(path("unmounted"), path("link")).unwrap();
    fs::write(path("file"), "").unwrap();
    fs::create_dir_all(path("folder/homestretch.db")).unwrap();
    for (folder, cause) in [
        ("link", "link leads to a place that is not there"),
        ("link/data", "link leads to a place that is not there"),
        ("file", "file is a file, not a folder"),
        ("file/data", "file is a file, not a folder"),
        ("folder", "is a folder, not a file"),
    ] {
        for arguments in ["records --json", "team --json", "team fe a,b"] {
            let mut command = home.command(arguments);
            command.env("HOMESTRETCH_DATA_DIR", path(folder));
            let run = Run::of(command, "");
            assert!(
                run.status == 1 && run.out.is_empty() && run.err.contains(cause),
                "{folder}, {arguments}: {run:?}"
            );
        }
    }
    assert!(!path("unmounted").exists());
}

#[test]
#[cfg(unix)]
fn a_folder_that_is_named_like_a_uri_is_a_folder() {
    let home = Home::new();
    let mut command = home.command("baseball --secret 472");
    command.env("HOMESTRETCH_DATA_DIR", "file:x?mode=memory");
    assert_eq!(Run::of(command, "472\n").err, "");
    assert!(home.0.path().join("file:x?mode=memory/homestretch.db").is_file());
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
        std::os::unix::fs::chown(home.database(), Some(65534), None).unwrap();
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

/// A format-1 file with that many won games.
fn with_many_games(games: u32) -> Home {
    let home = Home::new();
    fs::write(home.database(), include_bytes!("../fixtures/format-1.db")).unwrap();
    let fill = format!(
        "DELETE FROM games; DELETE FROM settings;
        WITH RECURSIVE copies(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM copies WHERE id < {games})
        INSERT INTO games SELECT id, id, 3, 'not-first', '472', 'random', 'x', NULL, NULL, id, '123 472', 'won', 0, x'', 0
        FROM copies"
    );
    rusqlite::Connection::open(home.database())
        .unwrap()
        .execute_batch(&fill)
        .unwrap();
    home
}

#[test]
fn one_bad_row_costs_one_warning_and_stays_as_it_is() {
    let home = with_many_games(1000);
    let database = rusqlite::Connection::open(home.database()).unwrap();
    database
        .execute_batch("UPDATE games SET guesses = '112' WHERE number = 999")
        .unwrap();
    for arguments in ["records", "records --csv", "records --json"] {
        let run = home.run(arguments, "");
        assert!(
            run.status == 0 && run.err.lines().count() == 1 && run.err.contains("1 damaged record "),
            "{run:?}"
        );
    }
    assert_eq!(home.games().len(), 999);
    assert_eq!(
        (home.run("baseball --secret 472", "472\n").err, home.games().len()),
        (String::new(), 1000)
    );
    let guesses: String = database
        .query_row("SELECT guesses FROM games WHERE number = 999", [], |row| row.get(0))
        .unwrap();
    assert_eq!(guesses, "112");
    #[cfg(unix)]
    crate::pty::Pty::start(home.command(""))
        .see("Quit")
        .send("2")
        .see("1/1000")
        .see("1 damaged record");

    let report = Home::new().run(&format!("import {:?}", home.database()), "").out;
    assert!(
        report.starts_with("Games: 1000 added, 0 skipped (already here), 1 skipped (damaged)\n"),
        "{report}"
    );
}

#[test]
fn importing_twice_adds_nothing_and_never_changes_the_source() {
    let (home, source) = (Home::new(), with_many_games(3));
    home.run("baseball --secret 472", "472\n");
    let before = fs::read(source.database()).unwrap();
    let import = format!("import {:?}", source.database());
    assert!(home.run(&import, "").out.starts_with("Games: 3 added, 0 skipped"));
    let merged = home.json("records --json");
    let again = home.run(&import, "");
    assert!(fs::read(source.database()).unwrap() == before && fs::read_dir(source.0.path()).unwrap().count() == 1);
    for run in [again, source.run(&import, "")] {
        assert!(
            run.out.starts_with("Games: 0 added, 3 skipped") && run.out.contains("draws: 0 added"),
            "{run:?}"
        );
    }
    assert_eq!((home.json("records --json"), home.games().len()), (merged, 4));
}

#[test]
fn an_import_makes_no_working_copy_to_leave_behind() {
    let (home, source) = (Home::new(), with_many_games(3));
    let mut command = home.command(&format!("import {:?}", source.database()));
    command.env("TMPDIR", home.0.path().join("missing"));
    assert!(Run::of(command, "").out.starts_with("Games: 3 added"));
}

#[test]
fn what_is_no_such_database_is_bad_input_and_changes_nothing() {
    let (home, things) = (Home::new(), Home::new());
    let path = |name| things.0.path().join(name);
    fs::write(path("empty"), "").unwrap();
    fs::write(path("text"), "number,secret\n".repeat(99)).unwrap();
    for (name, sql) in [
        ("other", "CREATE TABLE games (x); PRAGMA user_version = 1"),
        ("newer", "PRAGMA user_version = 99"),
    ] {
        rusqlite::Connection::open(path(name))
            .unwrap()
            .execute_batch(sql)
            .unwrap();
    }
    for (name, cause) in [
        ("empty", "not a Home"),
        ("text", "not a Home"),
        ("other", "not a Home"),
        ("", "not a Home"),
        ("newer", "newer release"),
        ("missing", "no such file"),
    ] {
        let run = home.run(&format!("import {:?}", path(name)), "");
        assert!(
            run.status == 2 && run.err.contains(cause) && run.err.lines().count() == 1,
            "{run:?}"
        );
    }
    assert_eq!(fs::read_dir(home.0.path()).unwrap().count(), 0);
}

#[test]
fn output_gets_the_export_and_never_replaces_a_database() {
    let home = Home::new();
    home.run("race 김,이 --rounds 1", "");
    for (arguments, file, same_as) in [("--csv", "a.txt", "--csv"), ("", "b.JSON", "--json"), ("", "c", "")] {
        let run = home.run(&format!("records races {arguments} --output {file}"), "");
        assert_eq!((run.status, run.out.as_str()), (0, ""));
        assert_eq!(
            fs::read_to_string(home.0.path().join(file)).unwrap(),
            home.run(&format!("records races {same_as}"), "").out
        );
    }
    for path in ["homestretch.db", "missing/a.csv", "."] {
        assert_eq!(home.run(&format!("records --output {path}"), "").status, 2);
    }
    assert_eq!(home.json("records --json")["races"][0]["names"][0], "김");
}

#[test]
fn output_neither_replaces_nor_makes_another_programs_file() {
    let home = Home::new();
    let path = |name| home.0.path().join(name);
    fs::write(path("thesis.docx"), "years of work").unwrap();
    for arguments in ["--output thesis.docx", "--csv --output thesis.docx", "--output x.xlsx"] {
        let run = home.run(&format!("records {arguments}"), "");
        assert!(run.status == 2 && run.err.contains(".csv"), "{arguments}: {run:?}");
    }
    assert_eq!(fs::read_to_string(path("thesis.docx")).unwrap(), "years of work");
    assert!(!path("x.xlsx").exists());
    assert_eq!(home.run("records --json --output new.bak", "").status, 0);
    assert!(fs::read_to_string(path("new.bak")).unwrap().starts_with('{'));
}

#[test]
#[cfg(unix)]
fn an_export_that_fails_leaves_the_earlier_file() {
    let home = with_many_games(100);
    home.run("records --output games.json", "");
    let export = home.0.path().join("games.json");
    let files = || fs::read_dir(home.0.path()).unwrap().count();
    let before = (fs::read(&export).unwrap(), files());
    let mut command = std::process::Command::new("sh");
    let script = "ulimit -f 1; exec \"$0\" records --lang en --output \"$1\"";
    command.args(["-c", script, crate::home::PROGRAM]).arg(&export);
    command.env("HOMESTRETCH_DATA_DIR", home.0.path());
    let run = Run::of(command, "");
    assert!(run.status == 1 && run.err.contains("Cannot write"), "{run:?}");
    assert!((fs::read(&export).unwrap(), files()) == before);
    assert_eq!(
        home.run("records --csv --output /dev/stdout", "").out,
        home.run("records --csv", "").out
    );
}

#[test]
fn a_kill_during_the_migration_loses_nothing() {
    let original = fs::read(with_many_games(20_000).database()).unwrap();
    for sign in ["homestretch-backup.partial", "homestretch.db-journal"] {
        let home = Home::new();
        fs::write(home.database(), &original).unwrap();
        let mut child = home
            .command("race a,b --rounds 1 --json")
            .stdout(std::process::Stdio::null())
            .spawn()
            .unwrap();
        while !home.0.path().join(sign).exists() && child.try_wait().unwrap().is_none() {}
        child.kill().unwrap();
        child.wait().unwrap();
        assert_eq!(
            (home.run("baseball --secret 472", "472\n").err, home.games().len()),
            (String::new(), 20_001)
        );
    }
}

#[test]
#[cfg(unix)]
fn an_unreadable_file_is_never_called_empty_and_quitting_says_what_was_lost() {
    let home = Home::new();
    fs::write(home.database(), b"garbage".repeat(999)).unwrap();
    assert!(!home.run("", "2\n").out.contains("No games"));
    let mut pty = crate::pty::Pty::start(home.command("--secret 472"));
    assert!(
        !pty.see("Not saving")
            .send("2")
            .see("Cannot read the records")
            .see("Tab Next tab")
            .screen()
            .contains("No games")
    );
    pty.send("\x1b").see("9 Settings").send("1472\r").see("Won in");
    assert_eq!(pty.send("\x03").status(), Some(0));
    assert!(pty.screen().contains("1 record was not saved"), "{}", pty.screen());
}

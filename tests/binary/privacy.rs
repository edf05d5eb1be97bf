//! What other users of the machine can read.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use crate::home::{Home, Run};

const FORMAT_1: &[u8] = include_bytes!("../fixtures/format-1.db");

fn mode(path: &Path) -> u32 {
    fs::metadata(path).unwrap().permissions().mode() & 0o777
}

fn write_for_everyone(path: &Path, content: &[u8]) {
    fs::write(path, content).unwrap();
    fs::set_permissions(path, Permissions::from_mode(0o644)).unwrap();
}

#[test]
fn new_folders_and_files_are_private_and_the_users_own_folder_is_left_alone() {
    let home = Home::new();
    fs::set_permissions(home.0.path(), Permissions::from_mode(0o755)).unwrap();
    let mut command = home.command("team fe a,b");
    command.env("HOMESTRETCH_DATA_DIR", home.0.path().join("new/data"));
    assert_eq!(Run::of(command, "").status, 0);
    let modes = ["", "new", "new/data", "new/data/homestretch.db"].map(|path| mode(&home.0.path().join(path)));
    assert_eq!(modes, [0o755, 0o700, 0o700, 0o600]);
}

#[test]
fn opening_an_older_database_makes_it_and_its_backups_private() {
    let home = Home::new();
    let path = |name| home.0.path().join(name);
    for name in ["homestretch.db", "homestretch-backup-1.db", "notes.db"] {
        write_for_everyone(&path(name), FORMAT_1);
    }
    assert_eq!(home.run("records", "").status, 0);
    for name in ["homestretch.db", "homestretch-backup-1.db", "homestretch-format-1.db"] {
        assert_eq!(mode(&path(name)), 0o600, "{name}");
    }
    assert_eq!(mode(&path("notes.db")), 0o644);
}

#[test]
fn a_foreign_file_and_the_source_of_an_import_keep_their_permissions() {
    let (home, other) = (Home::new(), Home::new());
    write_for_everyone(&other.database(), FORMAT_1);
    assert_eq!(home.run(&format!("import {:?}", other.database()), "").status, 0);
    assert_eq!(mode(&other.database()), 0o644);

    write_for_everyone(&other.database(), b"");
    let foreign = rusqlite::Connection::open(other.database()).unwrap();
    foreign.execute_batch("CREATE TABLE notes (text)").unwrap();
    assert_eq!(other.run("team fe a,b", "").status, 1);
    assert_eq!(mode(&other.database()), 0o644);
}

fn holds(file: &Path, text: &str) -> bool {
    String::from_utf8_lossy(&fs::read(file).unwrap()).contains(text)
}

#[test]
fn what_is_deleted_is_gone_from_the_file() {
    let home = Home::new();
    let names: Vec<String> = (0..900).map(|number| format!("employee{number}")).collect();
    home.run(&format!("team staff {}", names.join(",")), "");
    assert!(holds(&home.database(), "employee"));
    home.run("team staff --delete", "");
    assert!(!holds(&home.database(), "employee"));
}

#[test]
fn an_upgrade_clears_out_what_was_deleted_before_it() {
    let home = Home::new();
    fs::write(home.database(), FORMAT_1).unwrap();
    let add_and_delete = "INSERT INTO settings VALUES ('list', replace(hex(zeroblob(9000)), '00', 'employee'));
        DELETE FROM settings WHERE key = 'list'";
    let older = rusqlite::Connection::open(home.database()).unwrap();
    older.execute_batch(add_and_delete).unwrap();
    assert!(holds(&home.database(), "employee"));
    home.run("records", "");
    assert!(!holds(&home.database(), "employee"));
}

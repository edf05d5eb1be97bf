//! The tools that make the opening books. They are run as ignored tests, so that they are not in the shipped program.
//! docs/solver-method.md has the commands.

use std::path::{Path, PathBuf};
use std::{env, fs};

use super::files::whole_file::WholeFile;
use crate::domain::baseball::Rules;
use crate::domain::solver::{self, Control, Draft, Search};

/// The file that `BOOK` names, and the rules that its name gives, as in `5-never.txt`.
fn chosen_book() -> (PathBuf, Rules) {
    let path = PathBuf::from(env::var_os("BOOK").expect("BOOK names the file"));
    let name = path.file_stem().unwrap().to_str().unwrap();
    let (digits, zero) = name.split_once('-').expect("a book is named after its rules");
    let rules = Rules::new(digits.parse().unwrap(), zero.parse().unwrap()).unwrap();
    (path, rules)
}

/// Stopping it at any moment leaves a whole book.
fn improve(path: &Path, rules: Rules) -> String {
    let control = Control::default();
    let search = Search::from_scratch(rules, &control);
    let mut book = if path.exists() {
        fs::read_to_string(path).unwrap()
    } else {
        String::new()
    };
    let mut draft = Draft::read(&search, &book).expect("every line is a book's");
    while let Some(better) = draft.improve() {
        WholeFile::create(path).unwrap().finish(better.as_bytes()).unwrap();
        book = better;
    }
    book
}

#[test]
#[ignore = "rewrites the file that BOOK names"]
fn write_book() {
    let ((path, rules), control) = (chosen_book(), Control::default());
    let book = solver::write_book(&Search::from_scratch(rules, &control)).unwrap();
    fs::write(path, book).unwrap();
}

#[test]
#[ignore = "rewrites the file that BOOK names, and may take hours"]
fn improve_book() {
    let (path, rules) = chosen_book();
    improve(&path, rules);
}

#[test]
fn a_new_book_is_proven_by_search() {
    let folder = tempfile::tempdir().unwrap();
    let rules = Rules::new(3, "never".parse().unwrap()).unwrap();
    let book = improve(&folder.path().join("proof.txt"), rules);
    assert!(book.starts_with("504 2337 123 proven\n"), "{book}");
    assert!(book.lines().all(|line| line.contains(" proven")), "{book}");
}

#[test]
fn a_changed_total_is_proven_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("book.txt");
    // The guess is a poor one, so it does not reach the total that is claimed for it.
    fs::write(&path, "228 943 231 proven 123:0s1b\n").unwrap();
    let book = improve(&path, Rules::CLASSIC);
    assert!(book.starts_with("648 3151 123 proven\n"), "{book}");
    assert!(
        book.contains("\n228 943 ") && !book.contains(" 231 proven 123:0s1b\n"),
        "{book}"
    );
    assert_eq!(fs::read_to_string(&path).unwrap(), book);
}

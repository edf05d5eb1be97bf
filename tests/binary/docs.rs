//! Runs every `console` example in the manual.

use std::fs;
use std::path::{Path, PathBuf};

use crate::home::Home;

pub fn files_under(folder: &str) -> Vec<PathBuf> {
    fn walk(path: &Path) -> Vec<PathBuf> {
        fs::read_dir(path).map_or(vec![path.to_owned()], |entries| {
            entries.flat_map(|entry| walk(&entry.unwrap().path())).collect()
        })
    }
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

#[test]
fn documented_examples_print_what_the_docs_say() {
    let mut examples = 0;
    for page in [files_under("README.md"), files_under("docs")].concat() {
        let text = fs::read_to_string(&page).unwrap();
        for block in text
            .split("```console\n")
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap())
        {
            let home = Home::new();
            for example in block.split("$ homestretch ").skip(1) {
                let (arguments, expected) = example.split_once('\n').unwrap();
                let run = home.run(arguments, "");
                let printed = run.out + &run.err;
                let mut rest = printed.lines().map(str::trim_end).collect::<Vec<_>>().join("\n") + "\n";
                // `...` stands for anything.
                for (index, piece) in expected.split("...").enumerate() {
                    let at = rest.find(piece).filter(|&at| at == 0 || index > 0);
                    rest.drain(..at.unwrap_or_else(|| panic!("{page:?}: {arguments}\n{printed}")) + piece.len());
                }
                assert!(
                    rest.is_empty() || expected.ends_with("...\n"),
                    "{page:?}: {arguments}\n{printed}"
                );
                examples += 1;
            }
        }
    }
    assert!(examples >= 10, "{examples}");
}

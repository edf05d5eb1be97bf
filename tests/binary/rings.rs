//! No source files import each other in a ring.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::imports::{SourceFile, imports_by_file, source_files};

/// Returns the files on the shortest chain of imports that leads from `start` back to it, if there is one.
fn ring_through<'a>(start: &'a str, imports: &BTreeMap<&'a str, BTreeSet<&'a str>>) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::new();
    let mut chains = VecDeque::from([vec![start]]);
    while let Some(chain) = chains.pop_front() {
        for &next in &imports[chain.last()?] {
            if next == start {
                return Some(chain);
            }
            if seen.insert(next) {
                chains.push_back([&chain[..], &[next]].concat());
            }
        }
    }
    None
}

/// Returns the shortest ring through each file that is in one, written as `a.rs -> b.rs -> a.rs`.
fn rings(files: &[SourceFile]) -> Vec<String> {
    let imports = imports_by_file(files);
    let mut rings = BTreeSet::new();
    for mut ring in imports.keys().filter_map(|file| ring_through(file, &imports)) {
        // A ring is found once from each of its files, so it is always written from the same one.
        let first = (0..ring.len()).min_by_key(|&index| ring[index]).unwrap();
        ring.rotate_left(first);
        rings.insert(format!("{} -> {}", ring.join(" -> "), ring[0]));
    }
    rings.into_iter().collect()
}

#[test]
fn a_ring_is_found_through_re_exports_but_not_through_tests() {
    let rings_with = |parent: &str, wheel: &str| {
        rings(&[
            SourceFile::parse("main.rs", "mod car;"),
            SourceFile::parse(
                "car/mod.rs",
                &format!("pub use axle::*; pub use wheel::Wheel; {parent}"),
            ),
            SourceFile::parse("car/axle.rs", "use super::Wheel; pub struct Axle(Wheel);"),
            SourceFile::parse("car/wheel.rs", &format!("pub struct Wheel; {wheel}")),
        ])
    };
    for wheel in [
        "use super::Axle;",
        "use crate::car::axle::Axle;",
        "use super::axle; fn f() { vec![axle::Axle]; }",
    ] {
        assert_eq!(rings_with("", wheel), ["car/axle.rs -> car/wheel.rs -> car/axle.rs"]);
    }
    assert_eq!(
        rings_with("pub struct Car(Wheel);", "use super::Car;"),
        ["car/mod.rs -> car/wheel.rs -> car/mod.rs"]
    );
    assert!(rings_with("pub struct Car;", "use super::Car;").is_empty());
    assert!(rings_with("", "#[cfg(test)] mod tests { use crate::car::Axle; }").is_empty());
}

#[test]
fn no_files_import_each_other_in_a_ring() {
    let rings = rings(&source_files());
    assert!(rings.is_empty(), "these files import each other:\n{}", rings.join("\n"));
}

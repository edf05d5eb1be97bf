//! The layering that docs/architecture.md describes.

use std::collections::BTreeSet;

use crate::imports::{SourceFile, Usage, source_files};

/// Every top-level module, with those that it may import. It may name only modules above it, so they form no ring.
/// main.rs and test code may import anything.
#[rustfmt::skip]
const LAYERS: &[(&str, &str)] = &[
    ("platform", ""),
    ("domain", ""),
    ("show", "domain"),
    ("lists", "domain"),
    ("records", "domain"),
    ("live", "domain records"),
    ("network", "live"),
    ("text", "domain lists live records show"),
    ("settings", "domain text"),
    ("store", "domain live platform records settings"),
    ("failure", "platform text"),
    ("files", "domain failure lists text"),
    ("app", "domain files lists live records settings show store text"),
    ("ui", "app domain lists live records show text"),
    ("environment", "domain failure platform store text ui"),
    ("deadline", "domain failure"),
    ("export", "domain lists platform records"),
    ("cli", "deadline domain failure files lists live text"),
    ("session", "cli domain environment failure files lists platform records settings show store text ui"),
    ("commands", "cli deadline domain environment export failure files records session store text"),
    ("plain", "cli deadline domain environment export failure lists live network platform records session text"),
    ("tui", "app cli deadline domain environment failure files live network platform session show store text ui"),
];

/// These touch no file, clock, thread or source of entropy themselves. `app` reaches files only through `store` and
/// `files`, so tests can run it on records in memory.
const PURE_LAYERS: [&str; 7] = ["domain", "show", "lists", "records", "live", "app", "ui"];

const IMPURE: [&str; 12] = [
    "std::fs",
    "std::io",
    "std::env",
    "std::net::TcpListener",
    "std::net::TcpStream",
    "std::net::ToSocketAddrs",
    "std::net::UdpSocket",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "rand::rngs::SysRng",
];

/// A workbook is unzipped from bytes that are already in memory, and the zip crate takes them only as a reader.
const IN_MEMORY: [(&str, &str); 2] = [
    ("lists/workbook.rs", "std::io::Cursor"),
    ("lists/workbook.rs", "std::io::Read"),
];

fn is_impure(path: &str) -> bool {
    let is_within = |module: &&str| format!("{path}::").starts_with(&format!("{module}::"));
    let imports_all_of = |module: &&str| path.strip_suffix('*').is_some_and(|parent| module.starts_with(parent));
    IMPURE.iter().any(is_within) || IMPURE.iter().any(imports_all_of)
}

/// Each path that the layer names, after the file that names it.
fn paths_of<'a>(layer: &str, files: &'a [SourceFile]) -> Vec<(&'a SourceFile, &'a str, Usage)> {
    let mut paths = Vec::new();
    for file in files.iter().filter(|file| file.module().first() == Some(&layer)) {
        paths.extend(file.paths.iter().map(|(path, usage)| (file, path.as_str(), *usage)));
    }
    assert!(!paths.is_empty(), "no layer {layer}");
    paths
}

#[test]
fn the_table_has_every_module_below_those_that_it_imports() {
    let mut listed = BTreeSet::new();
    for &(layer, allowed) in LAYERS {
        for module in allowed.split_whitespace() {
            assert!(listed.contains(module), "{module} is not above {layer} in LAYERS");
        }
        assert!(listed.insert(layer), "{layer} is in LAYERS twice");
    }
    for file in source_files() {
        if let Some(layer) = file.module().first() {
            assert!(listed.contains(layer), "{layer} is missing from LAYERS");
        }
    }
}

#[test]
fn imports_run_one_way() {
    let files = source_files();
    for &(layer, allowed) in LAYERS {
        for (file, path, usage) in paths_of(layer, &files) {
            if let Some(module) = file.top_level_module_of(path).filter(|_| usage != Usage::Test) {
                let is_allowed = module == layer || allowed.split(' ').any(|name| name == module);
                assert!(is_allowed, "{} uses {path}", file.name);
            }
        }
    }
}

#[test]
fn an_import_is_seen_however_it_is_spelled() {
    let spellings = [
        "use crate::{store::{self}, text::Lang};",
        "use super::super::store::Store;",
        "fn f() { vec![crate::store::Store::new()]; }",
    ];
    for source in spellings {
        let file = SourceFile::parse("ui/theme.rs", source);
        let mut modules = file.paths.iter().filter_map(|(path, _)| file.top_level_module_of(path));
        assert!(modules.any(|module| module == "store"), "{source}");
    }
}

#[test]
fn the_inner_layers_are_pure() {
    let files = source_files();
    for (file, path, usage) in PURE_LAYERS.into_iter().flat_map(|layer| paths_of(layer, &files)) {
        let is_in_memory = IN_MEMORY.contains(&(&file.name, path));
        assert!(
            usage == Usage::Test || is_in_memory || !is_impure(path),
            "{} uses {path}",
            file.name
        );
    }
}

#[test]
fn impurity_is_seen_however_it_is_spelled() {
    let has_impurity = |source| {
        let file = SourceFile::parse("main.rs", source);
        file.paths.iter().any(|(path, _)| is_impure(path))
    };
    let spellings = [
        "use std::{fs, io};",
        "use std::{time::{Duration, Instant as Clock}};",
        "use std::time::*;",
        "fn f() { std::env::args(); }",
        "fn f() { format!(\"{}\", std::process::id()); }",
    ];
    for source in spellings {
        assert!(has_impurity(source), "{source}");
    }
    assert!(!has_impurity("use std::{fmt, time::Duration};"));
}

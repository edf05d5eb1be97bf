//! The layering that docs/architecture.md describes.

use std::fs;
use std::path::Path;

use crate::docs::files_under;

/// Every top-level module, with those that it may import. It may name only modules above it, so they form no ring.
const LAYERS: [(&str, &str); 9] = [
    ("domain", ""),
    ("text", "domain"),
    ("system", "domain text"),
    ("store", "domain system text"),
    ("app", "domain store system text"),
    ("ui", "app domain store text"),
    ("screens", "app domain store system text ui"),
    ("cli", "domain store system text ui"),
    ("tui", "app cli domain screens store system text ui"),
];

/// These touch no file, clock, thread or source of entropy themselves, so tests can run them on records in memory.
const PURE_LAYERS: [&str; 4] = ["domain", "app", "ui", "screens"];
const IMPURE_MODULES: [&str; 5] = ["fs", "io", "env", "process", "thread"];
const IMPURE_TYPES: [&str; 7] = [
    "TcpListener",
    "TcpStream",
    "ToSocketAddrs",
    "UdpSocket",
    "Instant",
    "SystemTime",
    "SysRng",
];
/// A workbook is unzipped from bytes that are already in memory, and the zip crate takes them only as a reader.
const IN_MEMORY: [&str; 2] = ["use std::io::{BufReader, Cursor, Read, Write};", "use std::io::Cursor;"];

/// The name of each of the layer's files, and its code without tests or comments.
fn code_of(layer: &str) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for path in files_under(&format!("src/{layer}")) {
        let within = path.strip_prefix(Path::new(env!("CARGO_MANIFEST_DIR"))).unwrap();
        let name = within.to_str().unwrap().to_owned();
        if name.ends_with(".rs") && !name.contains("test") && !name.ends_with("scenes.rs") {
            let source = fs::read_to_string(&path).unwrap();
            let lines = source.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<&str> = lines.filter(|line| !line.trim_start().starts_with("//")).collect();
            files.push((name, code.join("\n")));
        }
    }
    assert!(!files.is_empty(), "no layer {layer}");
    files
}

fn words(code: &str) -> impl Iterator<Item = &str> {
    code.split(|character: char| !character.is_alphanumeric() && character != '_')
}

/// The modules that the code names directly under that root, alone or between braces.
fn modules_under<'a>(root: &'a str, code: &'a str) -> impl Iterator<Item = &'a str> {
    code.split(root).skip(1).flat_map(|rest| {
        let paths = rest.strip_prefix('{').map_or(vec![rest], |group| {
            group.split('}').next().unwrap().split(',').collect()
        });
        paths.into_iter().filter_map(|path| words(path.trim_start()).next())
    })
}

#[test]
fn the_table_has_every_module_below_those_that_it_imports() {
    for (index, (layer, allowed)) in LAYERS.iter().enumerate() {
        let is_above = |module| LAYERS[..index].iter().any(|(other, _)| *other == module);
        assert!(allowed.split_whitespace().all(is_above), "{layer}");
    }
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    assert_eq!(entries.count(), LAYERS.len() + 1, "src has the layers and main.rs");
}

#[test]
fn imports_run_one_way() {
    for (layer, allowed) in LAYERS {
        for (name, code) in code_of(layer) {
            for module in modules_under("crate::", &code) {
                let is_allowed = module == layer || allowed.split(' ').any(|other| other == module);
                assert!(is_allowed, "{name} uses {module}");
            }
        }
    }
}

#[test]
fn the_inner_layers_are_pure() {
    for (name, code) in PURE_LAYERS.into_iter().flat_map(code_of) {
        let code = IN_MEMORY.iter().fold(code, |code, import| code.replace(import, ""));
        let module = modules_under("std::", &code).find(|module| IMPURE_MODULES.contains(module));
        let impure = module.or(words(&code).find(|word| IMPURE_TYPES.contains(word)));
        assert_eq!(impure, None, "{name}");
    }
}

#[test]
fn an_import_is_seen_however_it_is_spelled() {
    let code = "use crate::{store::Store, ui};\nuse crate::text::{Lang, quoted};\nfn f() { crate::cli::run() }";
    assert_eq!(
        modules_under("crate::", code).collect::<Vec<_>>(),
        ["store", "ui", "text", "cli"]
    );
}

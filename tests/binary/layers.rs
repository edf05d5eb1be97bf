//! The layering that docs/architecture.md describes.

use std::fs;

use syn::visit::{self, Visit};

use crate::docs::files_under;

const IMPURE: [&str; 9] = [
    "std::fs",
    "std::io",
    "std::env",
    "std::net",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime",
    "rand::rngs::SysRng",
];

/// Every path that a file names, with grouped imports spelled out.
#[derive(Default)]
struct Paths {
    found: Vec<String>,
    prefix: String,
}

impl Visit<'_> for Paths {
    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        let outer = self.prefix.clone();
        match tree {
            syn::UseTree::Path(path) => self.prefix += &format!("{}::", path.ident),
            syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
                self.found.push(format!("{outer}{ident}"));
            }
            syn::UseTree::Glob(_) => self.found.push(format!("{outer}*")),
            syn::UseTree::Group(_) => {}
        }
        visit::visit_use_tree(self, tree);
        self.prefix = outer;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Vec<String> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.found.push(segments.join("::"));
        visit::visit_path(self, path);
    }
}

fn paths_in(source: &str) -> Vec<String> {
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(source).unwrap());
    paths.found
}

fn is_impure(path: &str) -> bool {
    let is_within = |module: &&str| format!("{path}::").starts_with(&format!("{module}::"));
    let imports_all_of = |module: &&str| path.strip_suffix('*').is_some_and(|parent| module.starts_with(parent));
    IMPURE.iter().any(is_within) || IMPURE.iter().any(imports_all_of)
}

/// Each path in the layer's own code, and its file.
fn paths_of(layer: &str) -> Vec<(String, String)> {
    let mut paths = Vec::new();
    for file in files_under(&format!("src/{layer}")) {
        let name = file.file_name().unwrap().to_str().unwrap();
        if name.ends_with(".rs") && !name.starts_with("test") {
            let found = paths_in(&fs::read_to_string(&file).unwrap());
            paths.extend(found.into_iter().map(|path| (path, file.display().to_string())));
        }
    }
    assert!(!paths.is_empty(), "no layer {layer}");
    paths
}

#[test]
fn imports_run_one_way() {
    let layers = [
        ("domain", "domain"),
        ("show", "show domain"),
        ("lists", "domain"),
        ("text", "domain lists records show"),
        ("records", "domain"),
        ("store", "domain records"),
        ("app", "app domain lists records show text"),
        ("ui", "ui app domain lists records show text"),
    ];
    for (layer, allowed) in layers {
        for (path, file) in paths_of(layer) {
            if let Some(module) = path.strip_prefix("crate::").and_then(|rest| rest.split("::").next()) {
                assert!(allowed.split(' ').any(|name| name == module), "{file} uses {path}");
            }
        }
    }
}

#[test]
fn the_inner_layers_are_pure() {
    for (path, file) in ["domain", "app", "ui"].into_iter().flat_map(paths_of) {
        assert!(!is_impure(&path), "{file} uses {path}");
    }
}

#[test]
fn impurity_is_seen_however_it_is_spelled() {
    let spellings = [
        "use std::{fs, io};",
        "use std::{time::{Duration, Instant as Clock}};",
        "use std::time::*;",
        "fn f() { std::env::args(); }",
    ];
    for source in spellings {
        assert!(paths_in(source).iter().any(|path| is_impure(path)), "{source}");
    }
    assert!(
        !paths_in("use std::{fmt, time::Duration};")
            .iter()
            .any(|path| is_impure(path))
    );
}

//! Reads which paths each source file names, and works out which file each path leads to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};

use crate::docs::files_under;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Usage {
    #[default]
    Code,
    /// A `pub use` in a mod.rs.
    ReExport,
    /// Under `#[cfg(test)]`, or in a `tests` folder.
    Test,
}

#[derive(Default)]
pub struct SourceFile {
    /// Its path under src/, such as `lists/mod.rs`.
    pub name: String,
    /// Every path that the file names, with grouped imports spelled out.
    pub paths: Vec<(String, Usage)>,
    /// The path behind each name that a `use` brings in.
    imported: BTreeMap<String, String>,
    defined: BTreeSet<String>,
}

impl SourceFile {
    pub fn parse(name: &str, source: &str) -> Self {
        let mut scanner = Scanner::default();
        scanner.file.name = name.to_owned();
        if name.split('/').any(|folder| folder == "tests") {
            scanner.usage = Usage::Test;
        }
        scanner.visit_file(&syn::parse_file(source).unwrap());
        scanner.file
    }

    /// Its module's path from the crate's root, which is empty for main.rs.
    pub fn module(&self) -> Vec<&str> {
        let parts = self.name.trim_end_matches(".rs").split('/');
        parts.filter(|part| !matches!(*part, "mod" | "main")).collect()
    }

    /// The top-level module that a path leads into. Only `crate` and `super` can lead out of the file's own.
    pub fn top_level_module_of<'a>(&'a self, path: &'a str) -> Option<&'a str> {
        let mut module = self.module();
        for segment in path.split("::") {
            match segment {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                _ => module.push(segment),
            }
        }
        module.first().copied()
    }
}

#[derive(Default)]
struct Scanner {
    file: SourceFile,
    usage: Usage,
    /// The part of a `use` that stands before the braces now being read.
    prefix: String,
}

impl Scanner {
    fn note(&mut self, path: String) {
        self.file.paths.push((path, self.usage));
    }

    fn note_import(&mut self, item: &syn::Ident, known_as: &syn::Ident) {
        let path = format!("{}{item}", self.prefix).replace("::self", "");
        let name = if known_as == "self" {
            path.rsplit("::").next().unwrap().to_owned()
        } else {
            known_as.to_string()
        };
        if self.usage != Usage::Test {
            self.file.imported.insert(name, path.clone());
        }
        self.note(path);
    }
}

impl Visit<'_> for Scanner {
    fn visit_item(&mut self, item: &syn::Item) {
        let outer = self.usage;
        match item {
            syn::Item::Use(syn::ItemUse { vis, .. }) => {
                let is_public = !matches!(vis, syn::Visibility::Inherited);
                if is_public && outer == Usage::Code && self.file.name.ends_with("/mod.rs") {
                    self.usage = Usage::ReExport;
                }
            }
            syn::Item::Const(syn::ItemConst { ident, .. })
            | syn::Item::Enum(syn::ItemEnum { ident, .. })
            | syn::Item::Struct(syn::ItemStruct { ident, .. })
            | syn::Item::Trait(syn::ItemTrait { ident, .. })
            | syn::Item::Type(syn::ItemType { ident, .. }) => _ = self.file.defined.insert(ident.to_string()),
            syn::Item::Fn(function) => _ = self.file.defined.insert(function.sig.ident.to_string()),
            _ => {}
        }
        visit::visit_item(self, item);
        self.usage = outer;
    }

    fn visit_impl_item(&mut self, item: &syn::ImplItem) {
        let outer = self.usage;
        visit::visit_impl_item(self, item);
        self.usage = outer;
    }

    /// An item's attributes are visited before the rest of it, so `#[cfg(test)]` holds until the item ends.
    fn visit_attribute(&mut self, attribute: &syn::Attribute) {
        if attribute.path().is_ident("cfg") && attribute.parse_args::<syn::Ident>().is_ok_and(|name| name == "test") {
            self.usage = Usage::Test;
        }
    }

    /// The path in `pub(in crate::domain)` imports nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_use_tree(&mut self, tree: &syn::UseTree) {
        let outer = self.prefix.clone();
        match tree {
            syn::UseTree::Path(path) => self.prefix += &format!("{}::", path.ident),
            syn::UseTree::Name(name) => self.note_import(&name.ident, &name.ident),
            syn::UseTree::Rename(name) => self.note_import(&name.ident, &name.rename),
            syn::UseTree::Glob(_) => self.note(format!("{outer}*")),
            syn::UseTree::Group(_) => {}
        }
        visit::visit_use_tree(self, tree);
        self.prefix = outer;
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let segments: Vec<String> = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        self.note(segments.join("::"));
        visit::visit_path(self, path);
    }

    /// A macro's arguments are not parsed, so their text is searched for anything shaped like a path.
    fn visit_macro(&mut self, call: &syn::Macro) {
        let text = call.tokens.to_string().replace(" :: ", "::");
        let words = text.split(|character: char| !character.is_alphanumeric() && !"_:".contains(character));
        for word in words.filter(|word| word.contains("::")) {
            self.note(word.to_owned());
        }
        visit::visit_macro(self, call);
    }
}

/// Every file in src/ but those whose name starts with `test`.
pub fn source_files() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    for path in files_under("src") {
        let name = path.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if name.ends_with(".rs") && !name.rsplit('/').next().unwrap().starts_with("test") {
            files.push(SourceFile::parse(&name, &fs::read_to_string(&path).unwrap()));
        }
    }
    files
}

//! Cuts a library's prelude down to the lines that some code may use. A prelude names every topic, so
//! otherwise they would all be parsed.

use super::words;
use crate::bundle::edits::Edits;
use crate::bundle::tokens::{self, range};
use anyhow::Result;
use plumbing::files::files_below;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use syn::{Item, ItemUse, UseTree};

pub const NAME: &str = "prelude";
/// Every solution calls these, so they say nothing of a trait. The types that it makes do.
const CONSTRUCTORS: [&str; 2] = ["new", "with_capacity"];

/// The prelude of the library in `folder`, without each `use crate::` that `users` cannot need: they
/// have none of its words, and call no method of its traits. What comes from elsewhere may be any trait.
pub fn trimmed(prelude: &str, folder: &Path, users: &str) -> Result<String> {
    let (library, items) = (Library::skim(folder)?, syn::parse_file(prelude)?.items);
    if library.uses_its_prelude || !items.iter().all(|item| matches!(item, Item::Use(_))) {
        return Ok(prelude.to_string());
    }
    let (named, called) = (words::in_code(users), words::members(users));
    let is_used = |name: &String| {
        let mut methods = library.methods.get(name).into_iter().flatten();
        named.contains(name.as_str()) || methods.any(|method| called.contains(method.as_str()))
    };
    let mut edits = Edits::new(prelude);
    for item in &items {
        let Item::Use(ItemUse { tree: UseTree::Path(path), .. }) = item else { continue };
        if path.ident == "crate"
            && names(&path.tree).is_some_and(|names| !names.iter().any(is_used))
        {
            edits.delete(range(&tokens::of(item)));
        }
    }
    Ok(edits.apply())
}

/// The words of an import, or `None` if it has a glob or a `self`.
fn names(tree: &UseTree) -> Option<Vec<String>> {
    let names = match tree {
        UseTree::Path(path) => [vec![tokens::name(&path.ident)], names(&path.tree)?].concat(),
        UseTree::Name(leaf) => vec![tokens::name(&leaf.ident)],
        UseTree::Rename(leaf) => vec![tokens::name(&leaf.ident), tokens::name(&leaf.rename)],
        UseTree::Group(group) => {
            group.items.iter().map(names).collect::<Option<Vec<_>>>()?.concat()
        }
        UseTree::Glob(_) => return None,
    };
    (!names.iter().any(|name| name == "self")).then_some(names)
}

/// What a library's files tell without being parsed.
#[derive(Default)]
struct Library {
    /// For each trait, the functions and constants that follow it in its file.
    methods: HashMap<String, Vec<String>>,
    uses_its_prelude: bool,
}

impl Library {
    fn skim(folder: &Path) -> Result<Self> {
        let mut library = Self::default();
        for file in files_below(folder).filter(|file| file.extension().is_some_and(|it| it == "rs"))
        {
            let text = fs::read(&file)?;
            library.note(&String::from_utf8_lossy(&text));
        }
        Ok(library)
    }

    fn note(&mut self, text: &str) {
        if text.contains("prelude::") {
            let mut mentions = text.lines().filter(|line| line.contains("prelude::"));
            self.uses_its_prelude |= mentions.any(|line| !line.trim_start().starts_with("//"));
        }
        if !text.contains("trait ") {
            return;
        }
        for (start, name) in words::after("trait ", text) {
            let rest = &text[start..];
            let members = words::after("fn ", rest).chain(words::after("const ", rest));
            let telling = members.map(|(_, it)| it).filter(|it| !CONSTRUCTORS.contains(it));
            self.methods.entry(name.to_string()).or_default().extend(telling.map(String::from));
        }
    }
}

//! Cuts a library's prelude down to the lines that some code may use. A prelude names every topic, so
//! otherwise they would all be parsed.

use super::survey::Survey;
use super::words;
use crate::bundle::edits::Edits;
use crate::bundle::tokens::{self, range};
use anyhow::Result;
use std::collections::HashMap;
use syn::{Item, ItemUse, UseTree};

pub const NAME: &str = "prelude";
/// Every solution calls these, so they say nothing of a trait. The types that it makes do.
const CONSTRUCTORS: [&str; 2] = ["new", "with_capacity"];

/// A prelude without each `use crate::TOPIC::..` that `users` cannot need: they have none of its words,
/// and call no method of its traits. What comes from elsewhere may be any trait.
pub fn trimmed(prelude: &str, topics: &HashMap<String, Survey>, users: &str) -> Result<String> {
    let items = syn::parse_file(prelude)?.items;
    if !items.iter().all(|item| matches!(item, Item::Use(_))) {
        return Ok(prelude.to_string());
    }
    let (named, called) = (words::in_code(users), words::members(users));
    let is_called =
        |member: &String| called.contains(member.as_str()) && !CONSTRUCTORS.contains(&&**member);
    let mut edits = Edits::new(prelude);
    for item in &items {
        let Item::Use(ItemUse { tree: UseTree::Path(path), .. }) = item else { continue };
        let Some(names) = names(&path.tree).filter(|_| path.ident == "crate") else { continue };
        let Some(topic) = names.first().and_then(|name| topics.get(name)) else { continue };
        let is_used = |name: &String| {
            named.contains(name.as_str())
                || topic.members_of(name).is_none_or(|members| members.iter().any(is_called))
        };
        if !names.iter().any(is_used) {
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

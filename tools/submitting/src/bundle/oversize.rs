//! What to say of a submission that is too large even when it is compacted.

use super::assemble::shortest;
use super::crates::Role;
use super::prune::Part;
use super::tokens::{self, range};
use std::cmp::Reverse;

/// How many of the largest pieces are named.
const NAMED: usize = 6;

/// Names the largest parts, or gives `None` if the size is within the limit.
pub fn explain(parts: &[Part], size: usize, limit: usize) -> Option<String> {
    if size <= limit {
        return None;
    }
    let mut pieces = Vec::from_iter(parts.iter().flat_map(pieces));
    pieces.sort_by_key(|&(_, bytes)| Reverse(bytes));
    let lines = pieces.iter().take(NAMED).map(|(name, bytes)| format!("\n{bytes:>9}  {name}"));
    let lines = String::from_iter(lines);
    Some(format!(
        "{size} bytes is over the limit of {limit}. The largest parts are:{lines}\n\
         docs/submitting.md tells how to make room, under \"A file that is too large\""
    ))
}

/// A crate's share in bytes. That of `common` is given by topic.
fn pieces(Part { source, text, .. }: &Part) -> Vec<(String, usize)> {
    match source.role {
        Role::Provided | Role::Refused(_) | Role::Main => Vec::new(),
        Role::Solution => vec![("your own code".to_string(), text.len())],
        Role::Local if source.name == "common" => {
            let items = syn::parse_file(text).map_or(Vec::new(), |file| file.items);
            let topic = |item: &syn::Item| {
                let syn::Item::Mod(module) = item else { return None };
                let code = shortest(&text[range(&tokens::of(module))]);
                Some((format!("common::{}", module.ident), code.len()))
            };
            let mut topics = Vec::from_iter(items.iter().filter_map(topic));
            let in_topics = topics.iter().map(|(_, bytes)| bytes).sum();
            topics.push(("common".to_string(), shortest(text).len().saturating_sub(in_topics)));
            topics
        }
        Role::Local | Role::Foreign { .. } => vec![(source.name.clone(), shortest(text).len())],
    }
}

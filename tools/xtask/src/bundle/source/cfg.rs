//! Settles the `cfg` predicates that cargo would, and leaves the rest to the judge's compiler.

use crate::bundle::edits::Edits;
use crate::bundle::tokens::{commas, inside, range, word};
use proc_macro2::TokenTree;

/// Whether a predicate holds in a submission, or `None` if that depends on the judge.
pub fn holds(predicate: &[TokenTree], features: &[&str]) -> Option<bool> {
    match (word(predicate.first())?.as_str(), &predicate[1..]) {
        ("test" | "doc" | "doctest" | "docsrs" | "false", []) => Some(false),
        ("true", []) => Some(true),
        ("feature", [_, TokenTree::Literal(name)]) => {
            Some(features.contains(&name.to_string().trim_matches('"')))
        }
        (operator @ ("all" | "any" | "not"), [TokenTree::Group(group)]) => {
            let parts: Vec<_> = commas(&inside(group)).map(|part| holds(part, features)).collect();
            let decisive = operator != "all";
            let result = match () {
                () if parts.contains(&Some(decisive)) => decisive,
                () if parts.contains(&None) => return None,
                () => !decisive,
            };
            Some(result != (operator == "not"))
        }
        _ => None,
    }
}

/// Replaces each settled part of a predicate by `all()` or `any()`: true and false on any compiler.
pub fn settle(predicate: &[TokenTree], features: &[&str], edits: &mut Edits) {
    match (holds(predicate, features), predicate) {
        (Some(truth), _) => edits.replace(range(predicate), if truth { "all()" } else { "any()" }),
        (None, [_, TokenTree::Group(group)]) => {
            commas(&inside(group)).for_each(|part| settle(part, features, edits));
        }
        _ => {}
    }
}

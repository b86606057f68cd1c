//! Settles the `cfg` predicates that cargo would, and leaves the rest to the judge's compiler.

use super::{Options, Origin};
use crate::bundle::edits::Edits;
use crate::bundle::tokens::{commas, inside, range, word};
use proc_macro2::TokenTree;

/// Whether a predicate holds in a submission, or `None` if that depends on the judge.
pub fn holds(predicate: &[TokenTree], options: &Options) -> Option<bool> {
    match (word(predicate.first())?.as_str(), &predicate[1..]) {
        ("test" | "doc" | "doctest" | "docsrs" | "false", []) => Some(false),
        ("true", []) => Some(true),
        // Judges optimise, which turns these off. Saying so here drops the code that is for local runs.
        ("debug_assertions", []) if options.origin == Origin::Library => Some(false),
        (name, []) if options.cfgs.iter().any(|set| set == name) => Some(true),
        (name, [_, value]) if options.cfgs.contains(&format!("{name}={value}")) => Some(true),
        ("feature", [_, TokenTree::Literal(name)]) => {
            Some(options.features.contains(&name.to_string().trim_matches('"')))
        }
        (operator @ ("all" | "any" | "not"), [TokenTree::Group(group)]) => {
            let parts: Vec<_> = commas(&inside(group)).map(|part| holds(part, options)).collect();
            let decisive = operator != "all";
            let is_decided = parts.contains(&Some(decisive));
            if !is_decided && parts.contains(&None) {
                return None;
            }
            let result = is_decided == decisive;
            Some(result != (operator == "not"))
        }
        _ => None,
    }
}

/// Replaces each settled part of a predicate by `all()` or `any()`: true and false on any compiler.
pub fn settle(predicate: &[TokenTree], options: &Options, edits: &mut Edits) {
    match (holds(predicate, options), predicate) {
        (Some(truth), _) => edits.replace(range(predicate), if truth { "all()" } else { "any()" }),
        (None, [_, TokenTree::Group(group)]) => {
            commas(&inside(group)).for_each(|part| settle(part, options, edits));
        }
        _ => {}
    }
}

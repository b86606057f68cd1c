//! Which words in a function are its own variables. A variable called `counts` or `is_prime` must not
//! bring in the function of that name from a glob.

use crate::bundle::tokens::{commas, group, inside, is_punct, is_word, starts_with_colons, word};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::BTreeSet;

/// The offsets of the words that surely mean a parameter or a variable of `let`. Other variables, such
/// as those of a closure, are missed, which can only keep too much.
pub fn offsets(tokens: &[TokenTree]) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    scan(tokens, &BTreeSet::new(), &mut found);
    found
}

fn scan(tokens: &[TokenTree], outer: &BTreeSet<String>, found: &mut BTreeSet<usize>) {
    // What a `let` declares is not in scope until its `;`, nor a parameter outside the body.
    let (mut known, mut declared, mut parameters) = (outer.clone(), Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let before = at.checked_sub(1).map(|before| &tokens[before]);
        let starts_a_statement =
            before.is_none() || is_punct(before, ';') || group(before, Delimiter::Brace).is_some();
        match token {
            TokenTree::Group(body) if body.delimiter() == Delimiter::Brace => {
                let within = known.iter().cloned().chain(parameters.drain(..)).collect();
                scan(&inside(body), &within, found);
            }
            TokenTree::Group(inner) => scan(&inside(inner), &known, found),
            _ if is_punct(Some(token), ';') => {
                known.extend(declared.drain(..));
                parameters.clear();
            }
            _ if is_word(Some(token), "let") && starts_a_statement => {
                declared = variables(&tokens[at + 1..], found);
            }
            _ if is_word(Some(token), "fn") && word(tokens.get(at + 1)).is_some() => {
                let list = group(tokens.get(at + 2), Delimiter::Parenthesis).map(inside);
                let list = list.unwrap_or_default();
                let typed = commas(&list).filter(|it| it.iter().any(|it| is_punct(Some(it), ':')));
                parameters = typed.flat_map(|parameter| variables(parameter, found)).collect();
            }
            _ if word(Some(token)).is_some_and(|name| known.contains(&name)) => {
                found.insert(token.span().byte_range().start);
            }
            _ => {}
        }
    }
}

/// The variables of the pattern that `tokens` start with, if it is made of names, tuples and arrays.
fn variables(tokens: &[TokenTree], found: &mut BTreeSet<usize>) -> Vec<String> {
    let tokens = &tokens[usize::from(is_word(tokens.first(), "mut"))..];
    let ends_here = match tokens.get(1) {
        None => true,
        next => ":=;".chars().any(|mark| is_punct(next, mark)) && !starts_with_colons(&tokens[1..]),
    };
    match (tokens.first().filter(|_| ends_here), word(tokens.first())) {
        (Some(TokenTree::Group(parts)), _) => {
            commas(&inside(parts)).flat_map(|part| variables(part, found)).collect()
        }
        (Some(token), Some(name)) if name.starts_with(char::is_lowercase) => {
            found.insert(token.span().byte_range().start);
            vec![name]
        }
        _ => Vec::new(),
    }
}

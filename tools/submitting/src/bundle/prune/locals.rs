//! Which words in a function are its own variables. A variable called `counts` or `is_prime` must not
//! bring in the function of that name from a glob.

use crate::bundle::tokens::{
    commas, ends_item, group, inside, is_punct, is_word, starts_with_colons, word,
};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::BTreeSet;

/// The offsets of the words that surely mean a parameter, or a variable of `let` or `for`. Other
/// variables, such as those of a closure, are missed, which can only keep too much.
pub fn offsets(tokens: &[TokenTree]) -> BTreeSet<usize> {
    let mut found = BTreeSet::new();
    scan(tokens, Vec::new(), &mut found);
    found
}

fn scan(tokens: &[TokenTree], mut in_scope: Vec<TokenTree>, found: &mut BTreeSet<usize>) {
    let (mut after_the_statement, mut in_the_next_block) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        let (before, rest) = (tokens[..at].last(), &tokens[at + 1..]);
        match (token, word(Some(token)).as_deref()) {
            (TokenTree::Group(inner), _) => {
                let mut within = in_scope.clone();
                if inner.delimiter() == Delimiter::Brace {
                    within.append(&mut in_the_next_block);
                }
                scan(&inside(inner), within, found);
            }
            _ if is_punct(Some(token), ';') => {
                in_scope.append(&mut after_the_statement);
                in_the_next_block.clear();
            }
            (_, Some("let")) if before.is_none_or(ends_item) => {
                after_the_statement = variables(rest)
            }
            (_, Some("for")) => in_the_next_block = loop_variables(rest),
            (_, Some("fn")) => in_the_next_block = parameters(rest),
            (_, Some(name)) if in_scope.iter().any(|variable| is_word(Some(variable), name)) => {
                found.insert(offset(token));
            }
            _ => {}
        }
        found.extend(after_the_statement.iter().chain(&in_the_next_block).map(offset));
    }
}

fn offset(token: &TokenTree) -> usize {
    token.span().byte_range().start
}

/// `tokens` follow `fn`.
fn parameters(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let list = group(tokens.get(1), Delimiter::Parenthesis).map(inside).unwrap_or_default();
    let has_a_type = |part: &&[TokenTree]| part.iter().any(|token| is_punct(Some(token), ':'));
    commas(&list).filter(has_a_type).flat_map(variables).collect()
}

/// `tokens` follow `for`. There are none unless the next block is surely the loop's body.
fn loop_variables(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let is_block = |token: &TokenTree| group(Some(token), Delimiter::Brace).is_some();
    let head = &tokens[..tokens.iter().position(is_block).unwrap_or(0)];
    let may_take_a_block =
        |token: &TokenTree| ["if", "match"].iter().any(|keyword| is_word(Some(token), keyword));
    let ends_in_a_value = head.last().is_some_and(|last| match last {
        TokenTree::Ident(name) => name != "in" && name != "unsafe",
        _ => !matches!(last, TokenTree::Punct(_)),
    });
    match head.iter().position(|token| is_word(Some(token), "in")) {
        Some(end) if ends_in_a_value && !head.iter().any(may_take_a_block) => {
            variables(&head[..end])
        }
        _ => Vec::new(),
    }
}

/// The variables of the pattern that `tokens` start with, if it is made of names, tuples and arrays.
fn variables(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let ends_the_pattern = |rest: &[TokenTree]| {
        let is_mark = ":=;".chars().any(|mark| is_punct(rest.first(), mark));
        rest.is_empty() || is_mark && !starts_with_colons(rest)
    };
    match tokens {
        [first, rest @ ..] if is_word(Some(first), "mut") || is_punct(Some(first), '&') => {
            variables(rest)
        }
        [_, rest @ ..] if !ends_the_pattern(rest) => Vec::new(),
        [TokenTree::Group(parts), ..] => commas(&inside(parts)).flat_map(variables).collect(),
        [first, ..] if word(Some(first)).is_some_and(|it| it.starts_with(char::is_lowercase)) => {
            vec![first.clone()]
        }
        _ => Vec::new(),
    }
}

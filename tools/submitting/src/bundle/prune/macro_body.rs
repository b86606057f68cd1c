//! Finds the methods that a macro writes, which can be dropped from the macro like any others.

use crate::bundle::tokens::{ends_item, group, inside, is_punct, is_word, word};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::BTreeMap;

/// A method of an `impl`, whose name the macro spells out.
pub struct Method {
    pub name: String,
    /// The trait that it belongs to, unless the `impl` is inherent.
    pub trait_name: Option<String>,
    pub tokens: Vec<TokenTree>,
}

/// The methods in the rules of a `macro_rules!`, and all its other tokens.
pub fn split(rules: &[TokenTree]) -> (Vec<Method>, Vec<TokenTree>) {
    let mut search = Search::default();
    for rule in rules.split_inclusive(|token| is_punct(Some(token), ';')) {
        match rule {
            [TokenTree::Group(matcher), _, _, TokenTree::Group(body), ..] => {
                search.depths.clear();
                search.note_variables(&inside(matcher), 0);
                search.rest.push(rule[0].clone());
                let body = search.items(&inside(body), 0);
                search.rest.push(regrouped(Delimiter::Brace, body));
            }
            _ => search.rest.extend_from_slice(rule),
        }
    }
    (search.methods, search.rest)
}

#[derive(Default)]
struct Search {
    /// How many repetitions each of the rule's variables stands in.
    depths: BTreeMap<String, usize>,
    methods: Vec<Method>,
    rest: Vec<TokenTree>,
}

impl Search {
    fn note_variables(&mut self, matcher: &[TokenTree], depth: usize) {
        for (at, token) in matcher.iter().enumerate() {
            let follows_dollar = at > 0 && is_punct(matcher.get(at - 1), '$');
            match token {
                TokenTree::Group(group) => {
                    self.note_variables(&inside(group), depth + usize::from(follows_dollar))
                }
                _ if follows_dollar => {
                    self.depths.extend(word(Some(token)).map(|name| (name, depth)))
                }
                _ => {}
            }
        }
    }

    /// Item-level tokens within `depth` repetitions, without their methods.
    fn items(&mut self, tokens: &[TokenTree], depth: usize) -> Vec<TokenTree> {
        let (mut left, mut item_start) = (Vec::new(), 0);
        for (at, token) in tokens.iter().enumerate() {
            let is_repetition = at > 0 && is_punct(tokens.get(at - 1), '$');
            let TokenTree::Group(inner) = token else {
                item_start = if is_punct(Some(token), ';') { at + 1 } else { item_start };
                left.push(token.clone());
                continue;
            };
            let is_block = inner.delimiter() == Delimiter::Brace;
            let head = &tokens[item_start..at];
            left.push(if is_repetition {
                regrouped(inner.delimiter(), self.items(&inside(inner), depth + 1))
            } else if is_block && self.is_plain_impl(head, depth) {
                regrouped(Delimiter::Brace, self.without_methods(&inside(inner), trait_name(head)))
            } else {
                token.clone()
            });
            item_start = if is_block { at + 1 } else { item_start };
        }
        left
    }

    /// Whether this is the header of an `impl` that is inherent, or that spells out its trait. A repetition
    /// needs a variable that repeats, so within one the header must have such a variable.
    fn is_plain_impl(&self, head: &[TokenTree], depth: usize) -> bool {
        let start = head.iter().position(|token| is_word(Some(token), "impl"));
        let is_attribute = |token: &TokenTree| !matches!(token, TokenTree::Ident(_));
        let Some(start) = start.filter(|&start| head[..start].iter().all(is_attribute)) else {
            return false;
        };
        let variables = head[start..].windows(2).filter(|pair| is_punct(pair.first(), '$'));
        let names = Vec::from_iter(variables.map(|pair| word(pair.get(1))));
        // A repetition in the header could bring a `for` with it.
        let is_inherent =
            !names.contains(&None) && !head.iter().any(|token| is_word(Some(token), "for"));
        let repeats = |name: &String| self.depths.get(name).is_some_and(|&own| own >= depth);
        (is_inherent || trait_name(head).is_some())
            && (depth == 0 || names.iter().flatten().any(repeats))
    }

    fn without_methods(
        &mut self,
        body: &[TokenTree],
        trait_name: Option<String>,
    ) -> Vec<TokenTree> {
        let mut left = Vec::new();
        let mut items = body.split_inclusive(ends_item).peekable();
        while let Some(item) = items.next() {
            // Braces before `>` or `,` are a constant in the signature, and not the body.
            let goes_on = items
                .peek()
                .is_some_and(|next| is_punct(next.first(), '>') || is_punct(next.first(), ','));
            match method_name(item).filter(|_| !goes_on) {
                Some(name) => self.methods.push(Method {
                    name,
                    trait_name: trait_name.clone(),
                    tokens: item.to_vec(),
                }),
                None => left.extend_from_slice(item),
            }
        }
        left
    }
}

/// The trait in the header of an `impl`, if it is a single word that no variable stands for.
fn trait_name(head: &[TokenTree]) -> Option<String> {
    let keyword = head.iter().position(|token| is_word(Some(token), "for"))?;
    let [.., before, name] = &head[..keyword] else { return None };
    word(Some(name)).filter(|_| is_word(Some(before), "impl") || is_punct(Some(before), '>'))
}

/// The name of an item that is a function with nothing but plain attributes and qualifiers before it.
fn method_name(item: &[TokenTree]) -> Option<String> {
    let keyword = item.iter().position(|token| is_word(Some(token), "fn"))?;
    let is_plain = |token: &TokenTree| match token {
        TokenTree::Ident(ident) => {
            ["pub", "const", "unsafe"].iter().any(|qualifier| ident == qualifier)
        }
        TokenTree::Group(_) => true,
        _ => is_punct(Some(token), '#'),
    };
    // Where a variable stands for the body, the braces are those of the function or macro call after it.
    let starts_another = |token| is_word(Some(token), "fn") || is_punct(Some(token), '!');
    let has_body = group(item.last(), Delimiter::Brace).is_some()
        && !item[keyword + 1..].iter().any(starts_another);
    word(item.get(keyword + 1)).filter(|_| has_body && item[..keyword].iter().all(is_plain))
}

fn regrouped(delimiter: Delimiter, tokens: Vec<TokenTree>) -> TokenTree {
    proc_macro2::Group::new(delimiter, tokens.into_iter().collect()).into()
}

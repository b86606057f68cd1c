//! Finds the methods that a macro writes, which can be dropped from the macro like any others.

use crate::bundle::tokens::{ends_item, group, inside, is_punct, is_word, word};
use proc_macro2::{Delimiter, TokenTree};
use std::collections::BTreeMap;

/// A method of an inherent `impl`, whose name the macro spells out.
pub struct Method {
    pub name: String,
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
            left.push(if is_repetition {
                regrouped(inner.delimiter(), self.items(&inside(inner), depth + 1))
            } else if is_block && self.is_inherent_impl(&tokens[item_start..at], depth) {
                regrouped(Delimiter::Brace, self.without_methods(&inside(inner)))
            } else {
                token.clone()
            });
            item_start = if is_block { at + 1 } else { item_start };
        }
        left
    }

    /// A repetition needs a variable that repeats, so the header must have one that stays.
    fn is_inherent_impl(&self, head: &[TokenTree], depth: usize) -> bool {
        let start = head.iter().position(|token| is_word(Some(token), "impl"));
        let is_attribute = |token: &TokenTree| !matches!(token, TokenTree::Ident(_));
        let Some(start) = start.filter(|&start| head[..start].iter().all(is_attribute)) else {
            return false;
        };
        let variables = head[start..].windows(2).filter(|pair| is_punct(pair.first(), '$'));
        // A repetition in the header could bring a `for` with it.
        let Some(names) = variables.map(|pair| word(pair.get(1))).collect::<Option<Vec<_>>>()
        else {
            return false;
        };
        let repeats = |name: &String| self.depths.get(name).is_some_and(|&own| own >= depth);
        !head.iter().any(|token| is_word(Some(token), "for"))
            && (depth == 0 || names.iter().any(repeats))
    }

    fn without_methods(&mut self, body: &[TokenTree]) -> Vec<TokenTree> {
        let mut left = Vec::new();
        let mut items = body.split_inclusive(ends_item).peekable();
        while let Some(item) = items.next() {
            // Braces before `>` or `,` are a constant in the signature, and not the body.
            let goes_on = items
                .peek()
                .is_some_and(|next| is_punct(next.first(), '>') || is_punct(next.first(), ','));
            match method_name(item).filter(|_| !goes_on) {
                Some(name) => self.methods.push(Method { name, tokens: item.to_vec() }),
                None => left.extend_from_slice(item),
            }
        }
        left
    }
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
    let has_body = group(item.last(), Delimiter::Brace).is_some();
    word(item.get(keyword + 1)).filter(|_| has_body && item[..keyword].iter().all(is_plain))
}

fn regrouped(delimiter: Delimiter, tokens: Vec<TokenTree>) -> TokenTree {
    proc_macro2::Group::new(delimiter, tokens.into_iter().collect()).into()
}

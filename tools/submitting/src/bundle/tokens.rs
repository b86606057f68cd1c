//! Questions about tokens. Macro bodies have no syntax tree, so some work is done at this level.

use proc_macro2::{Delimiter, Group, Spacing, TokenTree};
use std::ops::Range;

pub fn is_punct(token: Option<&TokenTree>, mark: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == mark)
}

pub fn is_word(token: Option<&TokenTree>, word: &str) -> bool {
    matches!(token, Some(TokenTree::Ident(ident)) if ident == word)
}

/// An identifier without its `r#`.
pub fn word(token: Option<&TokenTree>) -> Option<String> {
    match token? {
        TokenTree::Ident(ident) => Some(name(ident)),
        _ => None,
    }
}

pub fn name(ident: &syn::Ident) -> String {
    ident.to_string().trim_start_matches("r#").to_string()
}

pub fn group(token: Option<&TokenTree>, delimiter: Delimiter) -> Option<&Group> {
    match token? {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// Whether the tokens start with `::`.
pub fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(first), ..] if first.as_char() == ':' && first.spacing() == Spacing::Joint)
        && is_punct(tokens.get(1), ':')
}

/// Whether a token is the `;` or the braces with which an item ends.
pub fn ends_item(token: &TokenTree) -> bool {
    is_punct(Some(token), ';') || group(Some(token), Delimiter::Brace).is_some()
}

/// 1 if the token at `at` opens angle brackets, -1 if it closes them, or else 0, as in `->`.
pub fn angle_step(tokens: &[TokenTree], at: usize) -> i32 {
    let closes = is_punct(tokens.get(at), '>') && !is_punct(tokens[..at].last(), '-');
    i32::from(is_punct(tokens.get(at), '<')) - i32::from(closes)
}

pub fn inside(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

/// The items of a comma-separated list.
pub fn commas(tokens: &[TokenTree]) -> impl Iterator<Item = &[TokenTree]> {
    tokens.split(|token| is_punct(Some(token), ',')).filter(|part| !part.is_empty())
}

/// The bytes from the first token to the last, of which there must be at least one.
pub fn range(tokens: &[TokenTree]) -> Range<usize> {
    tokens[0].span().byte_range().start..tokens[tokens.len() - 1].span().byte_range().end
}

/// The tokens of a node of the syntax tree.
pub fn of(node: &impl quote::ToTokens) -> Vec<TokenTree> {
    node.to_token_stream().into_iter().collect()
}

pub fn marks_a_topic(attribute: &syn::Attribute) -> bool {
    attribute.meta.require_list().is_ok_and(|list| list.tokens.to_string() == r#"alias = "topic""#)
}

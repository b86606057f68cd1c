//! What item-level tokens declare. For a macro this stands in for expanding it.

use super::mentions::{Mentions, Path};
use crate::bundle::crates::CrateId;
use crate::bundle::tokens::{group, inside, is_punct, is_word, word};
use proc_macro2::{Delimiter, TokenTree};

/// The part of an `impl` that says what it is for: the trait and the type, without their bounds.
#[derive(Clone, Debug)]
pub struct Header {
    pub paths: Vec<Path>,
    /// Whether the trait is `Index` or `IndexMut`, which is left out of the paths.
    pub is_indexing: bool,
    pub has_variables: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Outline {
    pub names: Vec<String>,
    /// Whether some item takes its name from a macro variable.
    pub names_an_argument: bool,
    /// Whether such an item is other than a type, and so may have a name in lower case.
    pub names_a_value: bool,
    pub has_trait: bool,
    pub has_macro: bool,
    pub impls: Vec<Header>,
    /// For an expansion, the paths that any macro in it is given.
    pub arguments: Vec<Path>,
}

impl Outline {
    pub fn of(tokens: &[TokenTree], home: CrateId) -> Self {
        let mut outline = Self::default();
        outline.scan(tokens, home);
        outline
    }

    pub fn extend(&mut self, other: &Self) {
        self.names.extend_from_slice(&other.names);
        self.impls.extend_from_slice(&other.impls);
        self.names_an_argument |= other.names_an_argument;
        self.names_a_value |= other.names_a_value;
        self.has_trait |= other.has_trait;
        self.has_macro |= other.has_macro;
    }

    fn scan(&mut self, mut tokens: &[TokenTree], home: CrateId) {
        while let Some((token, rest)) = tokens.split_first() {
            let ends_head = |token: &TokenTree| {
                is_punct(Some(token), ';') || group(Some(token), Delimiter::Brace).is_some()
            };
            let head = || &rest[..rest.iter().position(ends_head).unwrap_or(rest.len())];
            let skipped = match word(Some(token)).as_deref() {
                _ if is_punct(Some(token), '$') || is_punct(Some(token), '\'') => {
                    usize::from(word(rest.first()).is_some())
                }
                Some("impl") => {
                    self.impls.push(header(head(), home));
                    head().len() + 1
                }
                Some("const")
                    if ["fn", "unsafe", "_"].iter().any(|next| is_word(rest.first(), next)) =>
                {
                    0
                }
                Some(
                    keyword @ ("struct" | "enum" | "union" | "trait" | "type" | "fn" | "const"
                    | "static" | "mod" | "macro_rules"),
                ) => {
                    let is_filler = |token| {
                        is_word(token, "mut") || is_word(token, "ref") || is_punct(token, '!')
                    };
                    let name = rest.get(usize::from(is_filler(rest.first())));
                    self.names.extend(word(name));
                    self.names_an_argument |= is_punct(name, '$');
                    let is_type = ["struct", "enum", "union", "trait", "type"].contains(&keyword);
                    self.names_a_value |= is_punct(name, '$') && !is_type;
                    self.has_trait |= keyword == "trait";
                    self.has_macro |= keyword == "macro_rules";
                    // What a macro within declares is declared wherever that macro is called.
                    head().len() + usize::from(!["mod", "macro_rules"].contains(&keyword))
                }
                _ => {
                    if let TokenTree::Group(group) = token {
                        self.scan(&inside(group), home);
                    }
                    0
                }
            };
            tokens = rest.get(skipped..).unwrap_or_default();
        }
    }
}

/// `tokens` run from just after `impl` to the opening brace.
fn header(tokens: &[TokenTree], home: CrateId) -> Header {
    let (mut generics, mut depth, mut length) = (Vec::new(), 0, 0);
    while length < tokens.len() && (depth > 0 || length == 0 && is_punct(tokens.first(), '<')) {
        let (token, next) = (tokens.get(length), tokens.get(length + 1));
        depth += i32::from(is_punct(token, '<'));
        depth -=
            i32::from(is_punct(token, '>') && !is_punct(tokens.get(length.saturating_sub(1)), '-'));
        if depth == 1 && (is_punct(token, '<') || is_punct(token, ',') || is_word(token, "const")) {
            generics.extend(word(next));
        }
        length += 1;
    }
    let mut subject =
        tokens[length..].split(|token| is_word(Some(token), "where")).next().unwrap_or_default();
    // `bag[key.into()]` uses a type that it never names, and without the `impl` it would go on to
    // compile through `Deref`. So for indexing only the indexed type counts.
    let is_index =
        |token: &TokenTree| is_word(Some(token), "Index") || is_word(Some(token), "IndexMut");
    let split = subject.iter().position(|token| is_word(Some(token), "for")).unwrap_or(0);
    // Nobody can give `Vec` or a slice another `Deref`, so there the index's type counts after all.
    let is_of_std = is_word(subject.get(split + 1), "Vec")
        || group(subject.get(split + 1), Delimiter::Bracket).is_some();
    let is_indexing = subject[..split].iter().any(is_index) && !is_of_std;
    if is_indexing {
        subject = &subject[split..];
    }
    let mut paths = Mentions::of(subject, home).paths;
    paths.retain(|path| !generics.contains(&path.segments[0]));
    let has_variables = subject.iter().any(|token| token.to_string().contains('$'));
    Header { paths, is_indexing, has_variables }
}

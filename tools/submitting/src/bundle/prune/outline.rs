//! Lists the names and `impl`s that some tokens declare, by reading each item's keyword and skipping
//! its body. It needs no syntax tree, so for a macro it stands in for expanding it.

use super::mentions::{Mentions, Path};
use crate::bundle::crates::CrateId;
use crate::bundle::tokens::{angle_step, ends_item, group, inside, is_punct, is_word, word};
use proc_macro2::{Delimiter, TokenTree};

const TYPE_KEYWORDS: [&str; 5] = ["struct", "enum", "union", "trait", "type"];
const VALUE_KEYWORDS: [&str; 3] = ["fn", "const", "static"];
/// The bodies of these items are read too. What a macro declares is declared wherever it is called.
const NESTING_KEYWORDS: [&str; 2] = ["mod", "macro_rules"];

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
    /// Whether a macro variable names an item that is no type, and so may be in lower case.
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
            let taken = self.read(token, rest, home);
            tokens = rest.get(taken..).unwrap_or_default();
        }
    }

    /// Records the item that `token` starts, if any, and gives how many tokens of `rest` to skip.
    fn read(&mut self, token: &TokenTree, rest: &[TokenTree], home: CrateId) -> usize {
        let keyword = word(Some(token)).unwrap_or_default();
        let (keyword, next) = (keyword.as_str(), rest.first());
        // An item's head is what stands between its keyword and its body or `;`.
        let head = || rest.split(ends_item).next().unwrap_or_default();
        if let TokenTree::Group(group) = token {
            self.scan(&inside(group), home);
        } else if is_punct(Some(token), '$') || is_punct(Some(token), '\'') {
            // A macro variable or a lifetime may be spelt as a keyword: `$type`, `'static`.
            return usize::from(word(next).is_some());
        } else if keyword == "const" && ["fn", "unsafe", "_"].iter().any(|it| is_word(next, it)) {
            return 0;
        } else if keyword == "impl" {
            self.impls.push(header(head(), home));
            return head().len() + 1;
        } else if NESTING_KEYWORDS.contains(&keyword) {
            self.declare(keyword, rest);
            return head().len();
        } else if TYPE_KEYWORDS.contains(&keyword) || VALUE_KEYWORDS.contains(&keyword) {
            self.declare(keyword, rest);
            return head().len() + 1;
        }
        0
    }

    /// Records an item's name, given the tokens after its keyword.
    fn declare(&mut self, keyword: &str, tokens: &[TokenTree]) {
        let mut name = tokens.first();
        if is_word(name, "mut") || is_word(name, "ref") || is_punct(name, '!') {
            name = tokens.get(1);
        }
        self.names.extend(word(name));
        self.names_an_argument |= is_punct(name, '$');
        self.names_a_value |= is_punct(name, '$') && !TYPE_KEYWORDS.contains(&keyword);
        self.has_trait |= keyword == "trait";
        self.has_macro |= keyword == "macro_rules";
    }
}

/// Reads the tokens between `impl` and the opening brace.
fn header(tokens: &[TokenTree], home: CrateId) -> Header {
    let (generics, rest) = split_generics(tokens);
    let subject = rest.split(|token| is_word(Some(token), "where")).next().unwrap_or_default();
    let indexed = indexed_type(subject);
    let subject = indexed.unwrap_or(subject);
    let mut paths = Mentions::of(subject, home).paths;
    paths.retain(|path| !generics.contains(&path.segments[0]));
    let has_variables = subject.iter().any(|token| token.to_string().contains('$'));
    Header { paths, is_indexing: indexed.is_some(), has_variables }
}

/// The names in a leading `<T: Bound, const N: usize>`, and the tokens after it.
fn split_generics(tokens: &[TokenTree]) -> (Vec<String>, &[TokenTree]) {
    let (mut names, mut depth) = (Vec::new(), 0);
    for at in 0..tokens.len() {
        let token = tokens.get(at);
        if depth == 0 && !(at == 0 && is_punct(token, '<')) {
            return (names, &tokens[at..]);
        }
        depth += angle_step(tokens, at);
        if depth == 1 && (is_punct(token, '<') || is_punct(token, ',') || is_word(token, "const")) {
            names.extend(word(tokens.get(at + 1)));
        }
    }
    (names, &[])
}

/// The `Bag` of `Index<Key> for Bag`, where that alone decides whether the `impl` is kept.
///
/// `bag[key.into()]` uses a `Key` that it never names, and without the `impl` it would go on to
/// compile through `Deref`. Nobody can give `Vec` or a slice another `Deref`, so there `Key` counts.
fn indexed_type(subject: &[TokenTree]) -> Option<&[TokenTree]> {
    let split = subject.iter().position(|token| is_word(Some(token), "for"))?;
    let (of_trait, of_type) = (&subject[..split], &subject[split + 1..]);
    let is_index = |token| is_word(Some(token), "Index") || is_word(Some(token), "IndexMut");
    let first = of_type.first();
    let is_of_std = is_word(first, "Vec") || group(first, Delimiter::Bracket).is_some();
    (of_trait.iter().any(is_index) && !is_of_std).then_some(of_type)
}

//! Finds the `impl`s that stand inside a function or a constant. They apply everywhere, even if
//! what holds them is never used.

use super::outline::{Header, Outline};
use crate::bundle::crates::CrateId;
use crate::bundle::tokens::{self, name};
use proc_macro2::TokenTree;
use syn::visit::{self, Visit};
use syn::Item;

/// The headers of the `impl`s within an item, but for those of a type or trait declared there.
pub fn impls(item: &[TokenTree], home: CrateId) -> Vec<Header> {
    let mut search = Search { home, headers: Vec::new(), declared: Vec::new() };
    if has_impl(item) {
        // An associated function or constant reads as a free one too.
        if let Ok(item) = syn::parse2(item.iter().cloned().collect()) {
            search.visit_item(&item);
        }
    }
    let Search { mut headers, declared, .. } = search;
    headers.retain(|header| header.paths.iter().all(|path| !declared.contains(&path.segments[0])));
    headers
}

fn has_impl(tokens: &[TokenTree]) -> bool {
    tokens.iter().any(|token| match token {
        TokenTree::Group(group) => has_impl(&tokens::inside(group)),
        _ => tokens::is_word(Some(token), "impl"),
    })
}

struct Search {
    home: CrateId,
    headers: Vec<Header>,
    declared: Vec<String>,
}

impl Visit<'_> for Search {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Impl(_) => self.headers.extend(Outline::of(&tokens::of(item), self.home).impls),
            Item::Struct(syn::ItemStruct { ident, .. })
            | Item::Enum(syn::ItemEnum { ident, .. })
            | Item::Trait(syn::ItemTrait { ident, .. }) => self.declared.push(name(ident)),
            _ => {}
        }
        visit::visit_item(self, item);
    }
}

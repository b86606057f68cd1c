//! Says the same in fewer tokens: with no commas at the ends of lists, and with neighbouring imports
//! joined. Macros and their arguments stay as they are, as any token there may matter.

use super::edits::Edits;
use super::tokens::{self, range};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::token::Comma;
use syn::visit::{self, Visit};
use syn::{Item, ItemUse, UsePath, UseTree};

/// Text that is not a list of items comes back unchanged.
pub fn shorten(code: &str) -> String {
    let Ok(file) = syn::parse_file(code) else { return code.to_string() };
    let mut shortener = Shortener(Edits::new(code));
    shortener.visit_file(&file);
    shortener.0.apply()
}

struct Shortener<'a>(Edits<'a>);

impl<'a> Shortener<'a> {
    fn drop_comma(&mut self, comma: Option<&Comma>) {
        if let Some(comma) = comma {
            self.0.replace(comma.span.byte_range(), "");
        }
    }

    fn drop_last_comma<T>(&mut self, list: &Punctuated<T, Comma>) {
        self.drop_comma(list.pairs().next_back().and_then(|last| last.punct().copied()));
    }

    fn text_of(&self, node: &impl ToTokens) -> &'a str {
        &self.0.text[range(&tokens::of(node))]
    }

    /// An import's text up to its first `::`, and the paths after that.
    fn split_import(&self, item: &Item) -> Option<(&'a str, Vec<&'a str>)> {
        let Item::Use(ItemUse { attrs, tree: UseTree::Path(path), .. }) = item else { return None };
        let UsePath { colon2_token, tree, .. } = path;
        let start = range(&tokens::of(item)).start..colon2_token.spans[1].byte_range().end;
        let paths = match &**tree {
            UseTree::Group(group) => group.items.iter().map(|it| self.text_of(it)).collect(),
            only => vec![self.text_of(only)],
        };
        attrs.is_empty().then_some((&self.0.text[start], paths))
    }

    /// `use std::a; use std::b;` becomes `use std::{a,b};`.
    fn join_imports(&mut self, items: &[Item]) {
        let split = Vec::from_iter(items.iter().map(|item| (item, self.split_import(item))));
        let runs = split.chunk_by(|one, next| match (&one.1, &next.1) {
            (Some((start, _)), Some((next_start, _))) => start == next_start,
            _ => false,
        });
        for run in runs {
            let [(first, Some((start, _))), .., (last, _)] = run else { continue };
            let imports = run.iter().flat_map(|(_, import)| import);
            let paths = Vec::from_iter(imports.flat_map(|(_, paths)| paths).copied());
            let whole = range(&tokens::of(first)).start..range(&tokens::of(last)).end;
            self.0.replace(whole, format!("{start}{{{}}};", paths.join(",")));
        }
    }
}

macro_rules! lists {
    ($($method:ident: $node:ident.$list:ident,)*) => {$(
        fn $method(&mut self, node: &syn::$node) {
            self.drop_last_comma(&node.$list);
            visit::$method(self, node);
        }
    )*};
}

impl Visit<'_> for Shortener<'_> {
    // Tuples are not among these, as `(a,)` needs its comma.
    lists! {
        visit_expr_array: ExprArray.elems,
        visit_expr_call: ExprCall.args,
        visit_expr_method_call: ExprMethodCall.args,
        visit_fields_named: FieldsNamed.named,
        visit_item_enum: ItemEnum.variants,
        visit_use_group: UseGroup.items,
        visit_where_clause: WhereClause.predicates,
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        if signature.variadic.is_none() {
            self.drop_last_comma(&signature.inputs);
        }
        visit::visit_signature(self, signature);
    }

    fn visit_expr_struct(&mut self, literal: &syn::ExprStruct) {
        if literal.dot2_token.is_none() {
            self.drop_last_comma(&literal.fields);
        }
        visit::visit_expr_struct(self, literal);
    }

    fn visit_expr_match(&mut self, matching: &syn::ExprMatch) {
        self.drop_comma(matching.arms.last().and_then(|arm| arm.comma.as_ref()));
        visit::visit_expr_match(self, matching);
    }

    fn visit_file(&mut self, file: &syn::File) {
        self.join_imports(&file.items);
        visit::visit_file(self, file);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if let Some((_, items)) = &module.content {
            self.join_imports(items);
        }
        visit::visit_item_mod(self, module);
    }
}

#[cfg(test)]
mod tests {
    use super::shorten;

    #[test]
    fn a_comma_goes_only_where_it_means_nothing() {
        assert_eq!(
            shorten("struct S{a:u8,} fn f(a:u8,){match g([a,],){_=>S{a,},}}"),
            "struct S{a:u8} fn f(a:u8){match g([a]){_=>S{a}}}"
        );
        let needed = "fn f((a,):(u8,)){m!{a,};m!(a,);g((a,),S{a,..b})}";
        assert_eq!(shorten(needed), needed);
    }

    #[test]
    fn neighbouring_imports_are_joined_if_they_start_alike() {
        assert_eq!(
            shorten("mod m{use std::a::*;use std::{self,b as c,};use x::y;}"),
            "mod m{use std::{a::*,self,b as c};use x::y;}"
        );
        let apart =
            "use a::b;pub use a::c;#[cfg(x)]use a::d;#[cfg(x)]use a::e;use a::f;use ::a::g;";
        assert_eq!(shorten(apart), apart);
    }
}

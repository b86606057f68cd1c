//! Rewrites what only an old edition takes into what means the same in every edition.

use crate::bundle::edits::Edits;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ExprMatch, ItemUse, Pat, PatIdent, PatReference, UseTree};

/// The starts of a path that mean the same in edition 2015.
const TIMELESS_ROOTS: [&str; 6] = ["std", "core", "alloc", "crate", "self", "super"];

/// In edition 2015, an import and a path that starts with `::` both start at the crate's root.
pub fn leave_2015(file: &syn::File, edits: &mut Edits) {
    Roots(edits).visit_file(file);
}

struct Roots<'a, 'text>(&'a mut Edits<'text>);

impl Visit<'_> for Roots<'_, '_> {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let first = match &item.tree {
            UseTree::Path(path) => Some(&path.ident),
            UseTree::Name(name) => Some(&name.ident),
            UseTree::Rename(rename) => Some(&rename.ident),
            UseTree::Glob(_) | UseTree::Group(_) => None,
        };
        if first.is_some_and(|first| TIMELESS_ROOTS.iter().any(|root| first == root)) {
            return;
        }
        match &item.leading_colon {
            Some(colons) => self.0.insert(colons.span().byte_range().start, "crate"),
            None => self.0.insert(item.tree.span().byte_range().start, "crate::"),
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        let is_timeless = TIMELESS_ROOTS.iter().any(|root| path.segments[0].ident == root);
        if let (Some(colons), false) = (&path.leading_colon, is_timeless) {
            // After `<T>`, the colons lead to an associated item.
            let start = colons.span().byte_range().start;
            if !self.0.text[..start].ends_with('>') {
                self.0.insert(start, "crate");
            }
        }
        visit::visit_path(self, path);
    }
}

/// Edition 2024 forbids `ref` in a pattern that looks through a reference implicitly. Types are not
/// known here, but another arm that starts with `&` or `&mut` proves what is being matched, and
/// then the arm can say the same.
pub fn spell_out_references(matching: &ExprMatch, edits: &mut Edits) {
    let explicit = matching.arms.iter().find_map(|arm| match &arm.pat {
        Pat::Reference(reference) => Some(reference.mutability.map_or("", |_| "mut ")),
        _ => None,
    });
    let Some(mutability) = explicit else { return };
    for arm in &matching.arms {
        let mut bindings = Bindings::default();
        bindings.visit_pat(&arm.pat);
        if bindings.has_ref
            && matches!(arm.pat, Pat::Struct(_) | Pat::TupleStruct(_) | Pat::Tuple(_))
        {
            edits.insert(arm.pat.span().byte_range().start, format!("&{mutability}"));
            bindings.implicit.iter().for_each(|&at| edits.insert(at, format!("ref {mutability}")));
        }
    }
}

#[derive(Default)]
struct Bindings {
    has_ref: bool,
    implicit: Vec<usize>,
}

impl Visit<'_> for Bindings {
    fn visit_pat_ident(&mut self, binding: &PatIdent) {
        self.has_ref |= binding.by_ref.is_some();
        let is_constant = binding.ident.to_string().starts_with(char::is_uppercase);
        if binding.by_ref.is_none() && binding.mutability.is_none() && !is_constant {
            self.implicit.push(binding.ident.span().byte_range().start);
        }
        visit::visit_pat_ident(self, binding);
    }

    fn visit_pat_reference(&mut self, _: &PatReference) {}
}

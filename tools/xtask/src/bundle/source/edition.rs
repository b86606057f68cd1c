//! Rewrites the patterns that edition 2024 rejects into ones that mean the same in every edition.

use crate::bundle::edits::Edits;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{ExprMatch, Pat, PatIdent, PatReference};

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

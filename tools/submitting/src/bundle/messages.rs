//! Takes the messages out of assertions. A judge shows none, and a failed assertion still names its condition.

use super::edits::Edits;
use super::tokens::{self, range};
use syn::punctuated::Punctuated;
use syn::token::Comma;
use syn::visit::Visit;
use syn::{Expr, Macro};

/// Text that is not a list of items, or that has an `assert!` of its own, comes back unchanged.
pub fn without_messages(code: &str) -> String {
    let Ok(file) = syn::parse_file(code) else { return code.to_string() };
    let mut remover = Remover { edits: Edits::new(code), is_assert_redefined: false };
    remover.visit_file(&file);
    if remover.is_assert_redefined {
        return code.to_string();
    }
    remover.edits.apply()
}

struct Remover<'a> {
    edits: Edits<'a>,
    is_assert_redefined: bool,
}

impl Visit<'_> for Remover<'_> {
    fn visit_item_macro(&mut self, item: &syn::ItemMacro) {
        self.is_assert_redefined |= item.ident.as_ref().is_some_and(|name| name == "assert");
    }

    fn visit_macro(&mut self, call: &Macro) {
        if !call.path.is_ident("assert") {
            return;
        }
        let arguments = call.parse_body_with(Punctuated::<Expr, Comma>::parse_terminated);
        if let Some(condition) = arguments.as_ref().ok().and_then(Punctuated::first) {
            let condition = &self.edits.text[range(&tokens::of(condition))];
            self.edits.replace(
                call.delimiter.span().open().byte_range().end
                    ..call.delimiter.span().close().byte_range().start,
                condition,
            );
        }
    }
}

#[cfg(test)]
mod tests {
    use super::without_messages;

    #[test]
    fn only_the_condition_of_an_assertion_stays() {
        assert_eq!(
            without_messages(
                "fn f() { assert!(\n g::<A, B>(\"a, b\"),\n \"{}\", x,\n); m!(a, \"b\") }"
            ),
            "fn f() { assert!(g::<A, B>(\"a, b\")); m!(a, \"b\") }"
        );
        let own = "macro_rules! assert { ($a:expr, $b:expr) => {} } fn f() { assert!(a, b); }";
        assert_eq!(without_messages(own), own);
    }
}

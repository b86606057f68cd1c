//! What a contestant may have left in a solution by mistake.

use super::tokens::{inside, is_punct, is_word};
use anyhow::{bail, Result};
use proc_macro2::{TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{Block, Expr, Ident, Stmt};
use workspace::files::first_place;
use workspace::{MainFile, Member};

const SUSPECTS: [(&str, &str); 2] = [
    ("dbg", "it prints on the judge too, which takes time; `common::debug!` does not"),
    ("todo", "it crashes if an input reaches it"),
];

/// A line for each such macro that is in the submission's `solution`.
pub fn warnings(problem: &Member, solution: &str) -> Vec<String> {
    let mut warnings = Vec::new();
    for (name, why) in SUSPECTS.into_iter().filter(|(name, _)| first_call(solution, name).is_some())
    {
        let place = first_place(&problem.folder.join("src"), |text| first_call(text, name));
        let place = place.unwrap_or(problem.name.clone());
        warnings.push(format!("{place}: a `{name}!` is left in the solution; {why}"));
    }
    warnings
}

/// The line of the first call of a macro.
fn first_call(code: &str, name: &str) -> Option<usize> {
    fn search(tokens: &[TokenTree], name: &str) -> Option<usize> {
        tokens.iter().enumerate().find_map(|(at, token)| match token {
            TokenTree::Group(group) => search(&inside(group), name),
            _ => {
                let has_arguments = matches!(tokens.get(at + 2), Some(TokenTree::Group(_)));
                let is_call = is_word(Some(token), name)
                    && is_punct(tokens.get(at + 1), '!')
                    && has_arguments;
                is_call.then(|| token.span().start().line)
            }
        })
    }
    search(&Vec::from_iter(code.parse::<TokenStream>().ok()?), name)
}

/// Fails if a function that `main.rs` names always comes to a `todo!()`.
pub fn require_solved(problem: &Member, solution: &str) -> Result<()> {
    let mut stubs = Stubs::default();
    stubs.visit_file(&syn::parse_file(solution)?);
    let is_stub = |name: &&String| stubs.stubs.contains(name) && !stubs.written.contains(name);
    if let Some(name) = MainFile::of(problem).functions().find(is_stub) {
        bail!("it is not solved yet: `{name}` is still a `todo!()`");
    }
    Ok(())
}

/// Functions by name.
#[derive(Default)]
struct Stubs {
    stubs: Vec<String>,
    written: Vec<String>,
}

impl Stubs {
    fn note(&mut self, name: &Ident, body: &Block) {
        let is_todo = |statement: &Stmt| match statement {
            Stmt::Macro(call) => call.mac.path.is_ident("todo"),
            Stmt::Expr(Expr::Macro(call), _) => call.mac.path.is_ident("todo"),
            _ => false,
        };
        let mut has_return = HasReturn(false);
        has_return.visit_block(body);
        let is_stub = body.stmts.iter().any(is_todo) && !has_return.0;
        if is_stub { &mut self.stubs } else { &mut self.written }.push(name.to_string());
    }
}

impl Visit<'_> for Stubs {
    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        self.note(&function.sig.ident, &function.block);
    }

    fn visit_impl_item_fn(&mut self, function: &syn::ImplItemFn) {
        self.note(&function.sig.ident, &function.block);
    }
}

/// Whether a body has a way out before its end.
struct HasReturn(bool);

impl Visit<'_> for HasReturn {
    fn visit_expr(&mut self, expression: &Expr) {
        self.0 |= matches!(expression, Expr::Return(_));
        visit::visit_expr(self, expression);
    }
}

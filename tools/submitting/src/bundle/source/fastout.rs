//! Stands in for proconio's `#[fastout]`, which is a procedural macro, on a judge that lacks it.

use crate::bundle::edits::Edits;
use crate::bundle::tokens::{self, range};
use syn::visit::{self, Visit};
use syn::{Attribute, Block, ImplItemFn, ItemFn, ItemUse, UseTree};

const NAME: &str = "fastout";
/// The function's own `print!` and `println!` go to a buffer, which is flushed when it returns.
const BUFFERING: &str = r#"
    // In place of #[fastout].
    let mut buffered_stdout = ::std::io::BufWriter::new(::std::io::stdout().lock());
    #[allow(unused_macros)]
    macro_rules! print {
        ($($text:tt)*) => { ::std::io::Write::write_fmt(&mut buffered_stdout, format_args!($($text)*)).unwrap() };
    }
    #[allow(unused_macros)]
    macro_rules! println {
        () => { print!("\n") };
        ($($text:tt)*) => { print!("{}\n", format_args!($($text)*)) };
    }"#;

pub fn replace(file: &syn::File, edits: &mut Edits) {
    Fastout(edits).visit_file(file);
}

struct Fastout<'a, 'text>(&'a mut Edits<'text>);

impl Fastout<'_, '_> {
    fn function(&mut self, attributes: &[Attribute], body: &Block) {
        let is_fastout =
            |it: &&Attribute| it.path().segments.last().is_some_and(|it| it.ident == NAME);
        if let Some(attribute) = attributes.iter().find(is_fastout) {
            self.0.delete(range(&tokens::of(attribute)));
            self.0.insert(body.brace_token.span.open().byte_range().end, BUFFERING);
        }
    }

    fn import(&mut self, tree: &UseTree, is_in_proconio: bool) {
        match tree {
            UseTree::Path(path) => {
                self.import(&path.tree, is_in_proconio || path.ident == "proconio")
            }
            UseTree::Group(group) => {
                for branch in group.items.pairs() {
                    if is_only_fastout(branch.value(), is_in_proconio) {
                        self.0.delete(range(&tokens::of(&branch)));
                    } else {
                        self.import(branch.value(), is_in_proconio);
                    }
                }
            }
            _ => {}
        }
    }
}

fn is_only_fastout(tree: &UseTree, is_in_proconio: bool) -> bool {
    match tree {
        UseTree::Path(path) => {
            is_only_fastout(&path.tree, is_in_proconio || path.ident == "proconio")
        }
        UseTree::Name(name) => is_in_proconio && name.ident == NAME,
        _ => false,
    }
}

impl Visit<'_> for Fastout<'_, '_> {
    fn visit_item_fn(&mut self, function: &ItemFn) {
        self.function(&function.attrs, &function.block);
        visit::visit_item_fn(self, function);
    }

    fn visit_impl_item_fn(&mut self, function: &ImplItemFn) {
        self.function(&function.attrs, &function.block);
        visit::visit_impl_item_fn(self, function);
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        if is_only_fastout(&item.tree, false) {
            self.0.delete(range(&tokens::of(item)));
        } else {
            self.import(&item.tree, false);
        }
    }
}

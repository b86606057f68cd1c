//! The changes to a file that apply inside macro bodies too: `cfg` predicates, included files, a
//! library's doc comments, and `gen`, which is a keyword in edition 2024.

use super::{cfg, flatten, Options, Origin};
use crate::bundle::edits::Edits;
use crate::bundle::tokens::{commas, group, inside, is_punct, is_word, range, word};
use proc_macro2::{Delimiter, Literal, TokenTree};
use std::fs;
use std::path::{Path, PathBuf};

pub fn expand(tokens: &[TokenTree], file: &Path, options: &Options, edits: &mut Edits) {
    for (at, token) in tokens.iter().enumerate() {
        let behind = |count| at.checked_sub(count).map(|at| &tokens[at]);
        match token {
            TokenTree::Punct(mark)
                if mark.as_char() == '#' && options.origin == Origin::Library =>
            {
                // A doc comment is lexed as an attribute whose every token spans the comment.
                let span = mark.span().byte_range();
                if edits.text[span.clone()].starts_with('/') {
                    edits.delete(span);
                }
            }
            TokenTree::Ident(ident)
                if ident == "gen" && options.escapes_gen && !is_punct(behind(1), '\'') =>
            {
                edits.insert(ident.span().byte_range().start, "r#");
            }
            TokenTree::Group(arguments) => {
                let arguments = inside(arguments);
                let called = word(behind(2)).filter(|_| is_punct(behind(1), '!'));
                if let Some(value) =
                    called.as_ref().and_then(|name| call(name, &arguments, file, options))
                {
                    let is_qualified = behind(5).is_some_and(|root| {
                        is_word(Some(root), "std") || is_word(Some(root), "core")
                    });
                    let start =
                        if is_qualified && is_punct(behind(3), ':') { at - 5 } else { at - 2 };
                    let ends_items = value.ends_with('\n') && is_punct(tokens.get(at + 1), ';');
                    edits.replace(range(&tokens[start..=at + usize::from(ends_items)]), value);
                }
                let is_attribute = at == 1
                    && group(Some(token), Delimiter::Parenthesis).is_some()
                    && (is_word(behind(1), "cfg") || is_word(behind(1), "cfg_attr"));
                if called.as_deref() == Some("stringify") {
                    continue;
                }
                if is_attribute || called.as_deref() == Some("cfg") {
                    commas(&arguments).take(1).for_each(|first| cfg::settle(first, options, edits));
                }
                // A macro that may turn its arguments into text must get them as they are written.
                let may_quote = called.is_some_and(|name| quotes_its_arguments(edits.text, &name));
                let escapes_gen = options.escapes_gen && !may_quote;
                expand(&arguments, file, &Options { escapes_gen, ..options.clone() }, edits);
            }
            _ => {}
        }
    }
}

fn quotes_its_arguments(text: &str, name: &str) -> bool {
    text.split("macro_rules!")
        .any(|it| it.trim_start().starts_with(name) && it.contains("stringify!"))
}

/// The value of a built-in macro that would differ or fail on a judge. Items end in a line break.
///
/// A file that cannot be read is left for `rustc` to report, if the code is still there by then.
fn call(name: &str, arguments: &[TokenTree], file: &Path, options: &Options) -> Option<String> {
    let path = || -> Option<PathBuf> {
        Some(file.parent()?.join(string(commas(arguments).next()?, options)?))
    };
    match name {
        "cfg" => cfg::holds(commas(arguments).next()?, options).map(|truth| truth.to_string()),
        "include_str" => Some(Literal::string(&fs::read_to_string(path()?).ok()?).to_string()),
        "include_bytes" => Some(Literal::byte_string(&fs::read(path()?).ok()?).to_string()),
        "include" => {
            let path = path().filter(|path| path != file)?;
            let expression =
                || Some(format!("{{{}\n}}", fs::read_to_string(&path).ok()?.trim_end()));
            flatten(&path, options).ok().map(|items| items + "\n").or_else(expression)
        }
        _ => None,
    }
}

/// A string literal, `env!("CARGO_MANIFEST_DIR")`, or a `concat!` of those.
fn string(tokens: &[TokenTree], options: &Options) -> Option<String> {
    match tokens {
        [literal] => Some(syn::parse2::<syn::LitStr>(literal.clone().into()).ok()?.value()),
        [TokenTree::Ident(name), _, TokenTree::Group(arguments)] => {
            let text: Option<String> =
                commas(&inside(arguments)).map(|part| string(part, options)).collect();
            match name.to_string().as_str() {
                "concat" => text,
                "env" if text? == "CARGO_MANIFEST_DIR" => {
                    Some(options.folder.to_str()?.to_string())
                }
                _ => None,
            }
        }
        _ => None,
    }
}

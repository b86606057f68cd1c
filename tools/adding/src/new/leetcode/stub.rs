//! The Rust stub in the site's editor.

use super::{examples, names, regex, CLASS};
use crate::new::draft::Method;
use crate::new::statement::{identifier, MAX_NESTING, MAX_PARAMS};
use anyhow::{anyhow, bail, ensure, Context, Error, Result};
use regex_lite::Captures;
use std::ops::Range;
use text::literal::Type;
use text::{clip, line_of};

/// One method on plain values.
pub struct Stub {
    pub method: Method,
    /// Where its `impl` is in the text.
    pub span: Range<usize>,
}

/// Each `impl` that is not commented out. It need not start a line, as a copy of the page may end with no
/// line end, and one of the editor may have the lines' numbers.
fn openings(text: &str) -> impl Iterator<Item = Captures<'_>> {
    let all = regex!(r"(?m)^[ \t\d]*//.*$|impl\s+(\w+)\s*\{").captures_iter(text);
    all.filter(|found| found.get(1).is_some())
}

pub fn is_in(text: &str) -> bool {
    openings(text).next().is_some()
}

/// The method as the driver sees it: `fn add(a: i32, b: i32) -> i32`.
pub fn spell(Method { name, params, returns }: &Method) -> String {
    let params = Vec::from_iter(params.iter().map(|(name, of)| format!("{name}: {of}")));
    format!("fn {name}({}) -> {returns}", params.join(", "))
}

fn unsupported(shape: &str) -> Error {
    anyhow!(
        "the stub {shape}, and only one method that takes and returns plain values is supported"
    )
}

impl Stub {
    pub fn find(text: &str) -> Result<Option<Self>> {
        let mut openings = openings(text);
        let Some(first) = openings.next() else { return Ok(None) };
        let start = first.get(0).map_or(0, |whole| whole.start());
        let end =
            examples::heading().find_at(text, start).map_or(text.len(), |heading| heading.start());
        let span = start..start + block_length(&text[start..end]);
        let is_alone = openings.next().is_none();
        let read = || {
            ensure!(&first[1] == CLASS, unsupported("is a class of several methods"));
            ensure!(is_alone, "another stub follows this one; give one problem at a time");
            method(&text[span.clone()])
        };
        let method = read().with_context(|| format!("line {}", line_of(text, start)))?;
        Ok(Some(Self { method, span }))
    }
}

/// The length of the text up to the brace that closes its first one. If none does, it is the length up to
/// its second, which ends the method's signature.
fn block_length(text: &str) -> usize {
    let mut depth = 0;
    for (at, brace) in text.match_indices(['{', '}']) {
        depth += if brace == "{" { 1 } else { -1 };
        if depth == 0 {
            return at + 1;
        }
    }
    text.match_indices('{').nth(1).map_or(0, |(at, _)| at + 1)
}

fn method(block: &str) -> Result<Method> {
    let function = regex!(r"(?m)^[^/\n]*?(pub\s+)?\bfn\s+(\w+)\s*\(([^()]*)\)\s*(?:->([^{]*))?\{");
    let mut functions = Vec::from_iter(function.captures_iter(block));
    // A solution that is begun may have helpers, which are not `pub`.
    if functions.iter().any(|parts| parts.get(1).is_some()) {
        functions.retain(|parts| parts.get(1).is_some());
    }
    let parts = match &functions[..] {
        [] => bail!("the stub is cut off before the end of its signature"),
        [only] => only,
        _ => bail!(unsupported("is a class of several methods")),
    };
    let (mut given, mut types) = (Vec::new(), Vec::new());
    for param in parts[3].split(',').map(str::trim).filter(|param| !param.is_empty()) {
        let (name, written) = param.split_once(':').ok_or_else(|| unsupported("takes `self`"))?;
        types.push(plain_type(written)?);
        given.push(identifier(name.trim_start_matches("mut ").trim_start_matches("r#").trim())?);
    }
    let returns = plain_type(parts.get(4).ok_or_else(|| unsupported("returns nothing"))?.as_str())?;
    ensure!(
        !parts[0].contains("unsafe "),
        unsupported("is `unsafe`, as it calls a function of the site's")
    );
    ensure!(
        (1..=MAX_PARAMS).contains(&given.len()),
        "a method must have from 1 to {MAX_PARAMS} parameters"
    );
    let name = identifier(&parts[2])?;
    ensure!(!names::is_keyword(&name), "`{name}` cannot be a method's name");
    let given = names::parameters(&Vec::from_iter(given.iter().map(String::as_str)));
    Ok(Method { name, params: given.into_iter().zip(types).collect(), returns })
}

fn plain_type(written: &str) -> Result<Type> {
    let bare: String = written.split_whitespace().collect();
    if let Some(plain) = parse_type(&bare, 0) {
        return Ok(plain);
    }
    Err(unsupported(&if bare.contains("TreeNode") {
        "has a tree".to_string()
    } else if bare.contains("ListNode") {
        "has a linked list".to_string()
    } else if bare.starts_with("&mut") {
        "changes its argument in place through `&mut`".to_string()
    } else {
        format!("has the type `{}`", clip(written.trim(), 40))
    }))
}

fn parse_type(text: &str, depth: usize) -> Option<Type> {
    let item = text.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>'));
    Some(match (item, text) {
        (Some(item), _) if depth < MAX_NESTING => parse_type(item, depth + 1)?.array(),
        (_, "i32") => Type::INT,
        (_, "i64") => Type::LONG,
        (_, "u32") => Type::Integer { signed: false, bits: 32 },
        (_, "f64") => Type::Double,
        (_, "bool") => Type::Bool,
        (_, "char") => Type::Char,
        (_, "String") => Type::Text,
        _ => return None,
    })
}

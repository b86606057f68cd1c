//! Method signatures as TopCoder writes them for Java, C++, C#, Python and Visual Basic.

use super::regex;
use crate::new::draft::Method;
use anyhow::{bail, ensure, Context, Result};
use text::clip;
use text::literal::Type;

pub const MAX_PARAMS: usize = 12;
pub const MAX_NESTING: usize = 8;

/// What the lines above the signature say: Python's signature has no types of its own.
pub struct Declared<'a> {
    pub params: &'a str,
    pub returns: &'a str,
}

pub fn method(signature: &str, declared: Option<Declared>) -> Result<Method> {
    let parts = regex!(
        r"(?s)^\s*(?:(?:public|static) +)*([^(]*?)([\w$]+)\s*\((.*?)\)(?:\s+As\s+(.*?))?[\s;:]*$"
    );
    let parts = parts.captures(signature).with_context(|| {
        format!("`{}` is not a signature such as `int f(int[] a)`", clip(signature.trim(), 60))
    })?;
    let is_python = parts[1].trim() == "def";
    let params = list(&parts[3]).skip(usize::from(is_python)).map(|param| {
        let typed_after = regex!(r"(?s)^(?P<name>\S+)\s+As\s+(?P<type>.*)$").captures(param);
        let found =
            typed_after.or_else(|| regex!(r"(?s)^(?P<type>.*?)(?P<name>[\w$]+)$").captures(param));
        let found = found.with_context(|| format!("`{}` is not a parameter", clip(param, 40)))?;
        Ok((identifier(&found["name"])?, found["type"].to_string()))
    });
    let (names, written): (Vec<_>, Vec<_>) = params.collect::<Result<_>>()?;
    ensure!(
        names.len() <= MAX_PARAMS,
        "{} parameters are over the limit of {MAX_PARAMS}",
        names.len()
    );

    let returns = parts.get(4).map_or(&parts[1], |after| after.as_str());
    let own = || types(written.iter().map(String::as_str).chain([returns]));
    let mut all = match declared.map(|lines| types(list(lines.params).chain([lines.returns]))) {
        Some(declared) if is_python => declared?,
        None if is_python => bail!("a Python signature has no types; write it as `int f(int[] a)`"),
        Some(Ok(declared)) if own()? != declared => {
            bail!("the signature disagrees with the Parameters and Returns lines")
        }
        _ => own()?,
    };
    let returns = all.pop().filter(|_| all.len() == names.len());
    let returns = returns.context("the signature and the Parameters line differ in length")?;
    Ok(Method {
        name: identifier(&parts[2])?,
        params: names.into_iter().zip(all).collect(),
        returns,
    })
}

/// Only this much of a statement's text may become code or a path.
pub fn identifier(text: &str) -> Result<String> {
    ensure!(
        regex!(r"^[A-Za-z_$][\w$]{0,99}$").is_match(text),
        "`{}` is not an identifier",
        clip(text, 40)
    );
    Ok(text.to_string())
}

fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty())
}

fn types<'a>(texts: impl Iterator<Item = &'a str>) -> Result<Vec<Type>> {
    let one = |text: &str| {
        let bare = regex!(r"\s|&|\bconst\b|std::").replace_all(text, "").to_lowercase();
        ensure!(!bare.is_empty(), "the signature lacks a type or a parameter's name");
        parse_type(&bare, 0)
            .with_context(|| format!("`{}` is not a TopCoder type", clip(text.trim(), 40)))
    };
    texts.map(one).collect()
}

fn parse_type(text: &str, depth: usize) -> Option<Type> {
    let arrays = [("", "[]"), ("", "()"), ("vector<", ">"), ("tuple(", ")")];
    let item = arrays.iter().find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    Some(match (item, text) {
        (Some(item), _) if depth < MAX_NESTING => parse_type(item, depth + 1)?.array(),
        (_, "int" | "integer") => Type::INT,
        (_, "long" | "longlong" | "longinteger") => Type::LONG,
        (_, "double" | "float") => Type::Double,
        (_, "char" | "character" | "string(char)") => Type::Char,
        (_, "bool" | "boolean") => Type::Bool,
        (_, "string") => Type::Text,
        _ => return None,
    })
}

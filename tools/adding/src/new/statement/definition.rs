//! A statement's Definition section.

use super::regex;
use super::signature::{self, identifier, Declared};
use crate::new::draft::Method;
use anyhow::{ensure, Context, Result};
use regex_lite::Captures;
use text::clip;

/// How many starts of a Definition are tried. It bounds the work on a file of nothing but labels.
const MAX_CANDIDATES: usize = 1000;
const MAX_LENGTH: usize = 16_000;

pub struct Definition {
    pub class: String,
    pub method: Method,
    /// Where the signature ends.
    pub end: usize,
}

impl Definition {
    /// Only the labels in their full order count, as prose has the same words. Of several, the last
    /// is the real one: the oldest statements also describe their class in prose.
    pub fn find(text: &str) -> Result<Option<Self>> {
        let mut all = candidates(text);
        let Some((start, last)) = all.next() else { return Ok(None) };
        if let Some((before, earlier)) =
            all.next().filter(|(_, earlier)| earlier["class"] != last["class"])
        {
            let has_examples = regex!(r"(?m)^\s*0\)\s*$").is_match(&text[before..start]);
            let (first, second) = (clip(&earlier["class"], 40), clip(&last["class"], 40));
            ensure!(
                !has_examples,
                "this holds two statements, {first} and {second}; give one at a time"
            );
        }

        let written =
            last.name("signature").context("the Definition is cut off in its signature")?.as_str();
        let read = |line_break| {
            let declared = last.name("params").zip(last.name("returns"));
            let declared = declared.map(|(params, returns)| Declared {
                params: params.as_str(),
                returns: returns.as_str(),
            });
            let method = signature::method(&written.replace('\n', line_break), declared)?;
            ensure!(
                method.name == last["method"],
                "the signature is not of `{}`",
                clip(&last["method"], 40)
            );
            Ok(method)
        };
        // A hard wrap may fall inside a word, or at a space that an editor has since trimmed.
        let method = read("").or_else(|_| read(" ")).context("in the Definition")?;
        let class = identifier(&last["class"]).context("in the Definition")?;
        Ok(Some(Self { class, method, end: start + last[0].len() }))
    }
}

/// Each place where the labels stand in order, the last first. Every "Class" is tried by itself, so
/// that a match which starts in prose cannot swallow the real one.
fn candidates(text: &str) -> impl Iterator<Item = (usize, Captures<'_>)> {
    let pattern = regex!(concat!(
        r"^Class\s*[:\s]\s*(?P<class>\S+)\s+Method\s*[:\s]\s*(?P<method>\S+)\s+",
        r"(?:Parameters\s*:?(?P<params>[^:]*?)\bReturns\s*:?(?P<returns>[^:]*?))?Method\s+[Ss]ignature\s*:?",
        r"(?P<signature>[^()]*\((?:[^()]|\(\))*\)(?:[ \t]+As[ \t]+\w+(?:\(\))?)?)?",
    ));
    let starts = text.rmatch_indices("Class").map(|(start, _)| start).take(MAX_CANDIDATES);
    let starts = starts.filter(|&start| !text[..start].ends_with(char::is_alphanumeric));
    starts.filter_map(|start| {
        let end = (start + MAX_LENGTH..text.len()).find(|&end| text.is_char_boundary(end));
        Some((start, pattern.captures(&text[start..end.unwrap_or(text.len())])?))
    })
}

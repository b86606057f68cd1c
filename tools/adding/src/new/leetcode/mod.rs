//! Reads a LeetCode problem: the text of its page and its Rust stub, in either order.
//!
//! Of the page, only the title and the examples' values are kept. Its prose may hide a sentence that is no
//! part of the problem.

mod examples;
mod order;
mod stub;

use super::draft::{Draft, Shape};
use super::{names, regex};
use anyhow::{Context, Result};
use stub::Stub;
use workspace::Origin;

const JUDGE: &str = "leetcode";
const SITE: &str = "LeetCode";
const CLASS: &str = "Solution";
/// How many lines after a title its difficulty may stand, past such words as `Solved`.
const LINES_TO_DIFFICULTY: usize = 3;

/// Whether a text has a stub, or a page's examples.
pub fn is_meant(text: &str) -> bool {
    stub::is_in(text) || examples::are_in(text)
}

pub fn read(text: &str) -> Result<Draft> {
    let Stub { method, span } = Stub::find(text)?.context(
        "this is a LeetCode page without its Rust stub; choose Rust in the site's editor, and paste \
         its `impl Solution` with the page",
    )?;
    // The page's lines keep their numbers.
    let gap = "\n".repeat(text[span.clone()].matches('\n').count());
    let page = [&text[..span.start], &gap, &text[span.end..]].concat();
    let (examples, mut notes) = examples::read(&page, &method)?;
    let any_order = order::allowed(&page, &method.returns, &examples);
    notes.extend(order::note(any_order));

    let title = title(&page);
    let (name, stub) =
        (names::slug(title.map_or(&method.name, |title| title.words)), stub::spell(&method));
    let mut draft = Draft::new(CLASS, Shape::Class { method, examples });
    draft.settings.judge = Some(JUDGE.to_string());
    draft.settings.stub = Some(stub);
    draft.settings.any_order = any_order;
    let origin = title.map(|title| Origin {
        title: title.line.into(),
        contest: SITE.into(),
        url: String::new(),
    });
    Ok(Draft { name: Some(name), origin, notes, ..draft })
}

#[derive(Clone, Copy)]
struct Title<'a> {
    /// Such as `1. Two Sum`, or `Q1. Two Sum` in a contest.
    line: &'a str,
    /// Without the number.
    words: &'a str,
}

/// A numbered line is the title if it is the page's first or has the difficulty under it. Any other is
/// part of a list in the prose.
fn title(page: &str) -> Option<Title<'_>> {
    let numbered = regex!(r"^(?:Q|LC[PRS] ?|面试题 ?)?\d[\d.]*\. +(.{1,120})$");
    let lines = Vec::from_iter(
        page.lines().map(str::trim).filter(|line| line.contains(char::is_alphanumeric)),
    );
    let is_difficulty = |line: &&str| regex!(r"^(Easy|Medium|Hard|简单|中等|困难)$").is_match(line);
    let under = lines.iter().position(is_difficulty).unwrap_or(0);
    let above = lines[under.saturating_sub(LINES_TO_DIFFICULTY)..under].iter().rev();
    above
        .chain(lines.first())
        .find_map(|&line| Some(Title { line, words: numbered.captures(line)?.get(1)?.as_str() }))
}

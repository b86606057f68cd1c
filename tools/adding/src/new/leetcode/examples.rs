//! A page's examples. An example is taken whole or named as left out.

use super::regex;
use crate::new::draft::{Example, Method};
use anyhow::{bail, ensure, Result};
use judge::cases::leetcode::{answer, arguments, find_answer, next_part, Label, Part};
use regex_lite::Regex;
use text::line_of;
use text::literal::{Fault, Notation, Reader, Signature, Value};

/// A page has a handful. The limit bounds the work on a file of nothing but labels.
const MAX_EXAMPLES: usize = 100;

/// `Example 1:` or `示例 1：`, with its number if it has one.
pub fn heading() -> &'static Regex {
    regex!(r"(?m)^[ \t*]*(?:Example|示例) *(\d*) *(?:[:：]|$)")
}

pub fn are_in(text: &str) -> bool {
    let is_input = |line| Label::starting(line).is_some_and(|label| label.part == Part::Input);
    heading().captures_iter(text).any(|found| !found[1].is_empty()) && text.lines().any(is_input)
}

/// The whole examples, numbered from 1 as on the page, and notes on the rest.
pub fn read(page: &str, method: &Method) -> Result<(Vec<Example>, Vec<String>)> {
    refuse_a_second_page(page)?;
    let params = method.params.iter().map(|(_, of)| of.clone()).collect();
    let signature = Signature { params, returns: method.returns.clone(), notation: Notation::Json };
    let mut reader = Reader::in_notation(page, Notation::Json);
    let (mut examples, mut notes, mut number) = (Vec::new(), Vec::new(), 0);
    // Where the last numbered heading is, until an input follows it.
    let mut unanswered_heading = None;
    loop {
        let part = next_part(&mut reader);
        let heading = heading().find(reader.line());
        if reader.rest().is_empty() || heading.is_some() {
            if let Some(offset) = unanswered_heading.take() {
                number += 1;
                notes.push(left_out(
                    page,
                    number,
                    &Fault { offset, cause: "it has no `Input:`".into() },
                ));
            }
        }
        ensure!(number <= MAX_EXAMPLES, "over the limit of {MAX_EXAMPLES} examples");
        if reader.rest().is_empty() {
            return Ok((examples, notes));
        } else if let Some(heading) = heading {
            unanswered_heading =
                heading.as_str().contains(char::is_numeric).then(|| reader.offset());
            reader.advance(heading.end());
        } else if part == Some(Part::Input) && is_example(reader.line()) {
            (unanswered_heading, number) = (None, number + 1);
            match example(&mut reader.clone(), &signature) {
                Ok((args, expected)) => examples.push(Example { number, args, expected }),
                Err(fault) => notes.push(left_out(page, number, &fault)),
            }
            reader.skip_line();
        } else {
            reader.skip_line();
        }
    }
}

/// Another problem's examples may well have this one's types. Some pages call their second example
/// `Example 1` too, so only one that follows the constraints or an `Example 2` starts another page.
fn refuse_a_second_page(page: &str) -> Result<()> {
    let Some(first) = heading().find(page) else { return Ok(()) };
    let end =
        regex!(r"(?m)^[ \t*]*(Constraints|提示|Example 2|示例 ?2)").find_at(page, first.end());
    let mut later = heading()
        .captures_iter(page)
        .filter(|found| &found[1] == "1")
        .flat_map(|found| found.get(0));
    match later.find(|heading| end.is_some_and(|end| heading.start() > end.start())) {
        Some(again) => bail!(
            "line {}: the examples start again here; give one problem at a time",
            line_of(page, again.start())
        ),
        None => Ok(()),
    }
}

/// A copy of the whole page may also have the result of a run, whose `Input` has no colon and whose
/// `Output` is not the right answer.
fn is_example(line: &str) -> bool {
    Label::starting(line).is_some_and(|label| label.has_colon)
}

fn example(reader: &mut Reader, signature: &Signature) -> Result<(Vec<Value>, Value), Fault> {
    let args = arguments(reader, signature)?;
    if !find_answer(reader)? {
        return Err(reader.expected("`Output:`"));
    }
    Ok((args, answer(reader, &signature.returns)?))
}

fn left_out(page: &str, number: usize, fault: &Fault) -> String {
    format!("example {number} is left out: line {}: {}", line_of(page, fault.offset), fault.cause)
}

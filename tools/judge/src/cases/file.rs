//! A class's case file: the Examples section of a statement. A problem whose cases are in JSON may
//! also have them [as LeetCode shows them](leetcode).

use super::labels::{header, returns_label, SEPARATOR};
use super::leetcode::{self, next_part, Part};
use super::{malformed, Case, Data, Expected, Location, MAX_CASE_FILE};
use anyhow::{anyhow, Result};
use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;
use text::line_of;
use text::literal::{is_space, Fault, Notation, Reader, Signature};
use workspace::display::shown;
use workspace::files;

/// One case of a file, in canonical literals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub label: String,
    pub line: usize,
    /// A line for each argument.
    pub input: String,
    pub expected: Expected,
}

/// A case as a file holds it. Its `input` and its answer are in `notation` already.
pub fn spell(label: &str, input: &str, expected: &str, notation: Notation) -> String {
    format!("{label})\n{input}{} {expected}\n", answer_label(notation))
}

/// What stands before an answer.
pub(crate) fn answer_label(notation: Notation) -> &'static str {
    match notation {
        Notation::TopCoder => "Returns:",
        Notation::Json => "Output:",
    }
}

pub(super) fn load(path: &Path, name: &str, signature: &Signature) -> Result<Vec<Case>> {
    let text = files::read_text(path, MAX_CASE_FILE)?;
    let entries = parse(&text, signature).map_err(|fault| placed(&fault, &text, &shown(path)))?;
    let file: Arc<Path> = path.into();
    let cases = entries.into_iter().map(|entry| Case {
        name: format!("{name}::{}", entry.label),
        location: Location { file: file.clone(), line: entry.line },
        input: Data::Held(entry.input.into()),
        expected: entry.expected,
        package_rules: Default::default(),
    });
    Ok(cases.collect())
}

/// A fault as `file:line: cause`.
pub(crate) fn placed(fault: &Fault, text: &str, file: &str) -> anyhow::Error {
    anyhow!("{file}:{}: {}", line_of(text, fault.offset.min(text.trim_end().len())), fault.cause)
}

/// Reads every case. Other text is skipped unless it looks like a case or part of one.
pub fn parse(text: &str, signature: &Signature) -> Result<Vec<Entry>, Fault> {
    let mut reader = Reader::in_notation(text, signature.notation);
    let mut entries: Vec<Entry> = Vec::new();
    let (mut line, mut counted) = (1, 0);
    loop {
        reader.skip_space();
        let is_at_an_input =
            signature.notation == Notation::Json && next_part(&mut reader) == Some(Part::Input);
        let label = header(reader.line());
        if reader.rest().is_empty() {
            break;
        } else if label.is_some() || is_at_an_input {
            line += line_of(&text[counted..], reader.offset() - counted) - 1;
            counted = reader.offset();
            let label = label.map_or_else(|| format!("line-{line}"), String::from);
            let (input, expected) = match signature.notation {
                Notation::TopCoder => body(&mut reader, &label, signature)?,
                Notation::Json => leetcode::stored_case(&mut reader, signature)?,
            };
            entries.push(Entry { label, line, input, expected });
        } else if is_part_of_a_case(&reader, signature) {
            let place = match entries.last() {
                Some(entry) => format!("after case `{}`", entry.label),
                None => "before the first case".to_string(),
            };
            return Err(reader.fault(format!(
                "this text {place} reads as another case or its `{}`; give it a header such \
                 as `1)` on its own line, or put `#` before it if it is an explanation",
                answer_label(signature.notation)
            )));
        }
        reader.skip_line();
    }
    if entries.is_empty() {
        return Err(Reader::new(text).fault("no cases; a case starts with a line such as `0)`"));
    }
    Ok(entries)
}

/// Whether the text from this line on is a case or the remains of one, and so no explanation.
fn is_part_of_a_case(reader: &Reader, signature: &Signature) -> bool {
    signature.notation == Notation::Json && leetcode::starts_a_case(reader, signature)
        || malformed::starts_a_case(reader, signature)
}

/// One case as it is typed or pasted, where the header and the `Returns:` may be left out.
pub(crate) fn parse_one(
    text: &str,
    signature: &Signature,
    has_answer: bool,
) -> Result<(String, Expected), Fault> {
    let mut reader = Reader::in_notation(text, signature.notation);
    reader.skip_space();
    if header(reader.line()).is_some() {
        reader.skip_line();
    }
    let (input, expected) = match signature.notation {
        Notation::TopCoder => typed_case(&mut reader, signature, has_answer)?,
        Notation::Json => leetcode::typed_case(&mut reader, signature, has_answer)?,
    };
    reader.skip_space();
    while !reader.rest().is_empty() {
        if !has_answer || header(reader.line()).is_some() || is_part_of_a_case(&reader, signature) {
            return Err(reader.expected("just one case"));
        }
        reader.skip_line();
        reader.skip_space();
    }
    Ok((input, expected))
}

fn typed_case(
    reader: &mut Reader,
    signature: &Signature,
    has_answer: bool,
) -> Result<(String, Expected), Fault> {
    let start = reader.clone();
    let input = arguments(reader, &start, "the case", signature)?;
    reader.skip_space();
    if !has_answer {
        return Ok((input, Expected::Unchecked));
    }
    let separator = reader.rest().len() - reader.rest().trim_start_matches(SEPARATOR).len();
    reader.advance(returns_label(reader.rest()).unwrap_or(separator));
    Ok((input, answer(reader, signature)?))
}

/// The input and the expected answer of the case whose header the reader is at.
fn body(
    reader: &mut Reader,
    label: &str,
    signature: &Signature,
) -> Result<(String, Expected), Fault> {
    let (start, case) = (reader.clone(), format!("case `{label}`"));
    reader.skip_line();
    let input = arguments(reader, &start, &case, signature)?;
    reader.skip_space();
    match returns_label(reader.rest()) {
        Some(length) => reader.advance(length),
        None if has_ended(reader) => {
            return Err(start.fault(format!("{case} has no `Returns:` line")))
        }
        None => {
            let count = signature.params.len();
            return Err(reader.expected(format!("`Returns:` after {count} argument(s)")));
        }
    }
    Ok((input, answer(reader, signature)?))
}

fn arguments(
    reader: &mut Reader,
    start: &Reader,
    case: &str,
    signature: &Signature,
) -> Result<String, Fault> {
    let (mut input, count) = (String::new(), signature.params.len());
    for (index, param) in signature.params.iter().enumerate() {
        reader.skip_space_before(param);
        if has_ended(reader) || returns_label(reader.rest()).is_some() {
            return Err(
                start.fault(format!("{case} has {index} of the method's {count} arguments"))
            );
        }
        let value = reader
            .value(param)
            .map_err(|fault| fault.within(&format!("argument {}:", index + 1)))?;
        // A comma may end the line; anywhere else it could be a decimal or thousands mark.
        if reader.line().trim_end_matches(is_space) == "," {
            reader.skip_line();
        }
        let _ = writeln!(input, "{value}");
    }
    Ok(input)
}

fn answer(reader: &mut Reader, signature: &Signature) -> Result<Expected, Fault> {
    if let Some(marked) = Expected::take_mark(reader) {
        return Ok(marked);
    }
    let value = reader.value(&signature.returns).map_err(|fault| fault.within("`Returns:`"))?;
    match reader.line().trim_start_matches(is_space).chars().next() {
        None | Some('#') => Ok(Expected::Answer(Data::Held(value.to_string().into()))),
        Some(_) => Err(reader.expected("the end of the line after the answer")),
    }
}

fn has_ended(reader: &Reader) -> bool {
    reader.rest().is_empty() || header(reader.line()).is_some()
}

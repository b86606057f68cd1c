//! A class's case file: the Examples section of a statement.

use super::{Case, Data, Location, MAX_CASE_FILE};
use crate::literal::{is_space, Fault, Reader, Signature};
use crate::text::{self, line_of, shown};
use anyhow::{anyhow, Result};
use std::fmt::Write;
use std::path::Path;
use std::sync::Arc;

/// One case of a file, in canonical literals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub label: String,
    pub line: usize,
    /// A line for each argument.
    pub input: String,
    pub expected: String,
}

/// A case as a file holds it; `input` has a line for each argument.
pub fn spell(label: &str, input: &str, expected: &str) -> String {
    format!("{label})\n{input}Returns: {expected}\n")
}

pub(super) fn load(path: &Path, name: &str, signature: &Signature) -> Result<Vec<Case>> {
    let text = text::read_text(path, MAX_CASE_FILE)?;
    let entries = parse(&text, signature).map_err(|Fault { offset, cause }| {
        let offset = offset.min(text.trim_end().len());
        anyhow!("{}:{}: {cause}", shown(path), line_of(&text, offset))
    })?;
    let file: Arc<Path> = path.into();
    let cases = entries.into_iter().map(|entry| Case {
        name: format!("{name}::{}", entry.label),
        location: Location { file: file.clone(), line: entry.line },
        input: Data::Held(entry.input.into()),
        expected: Data::Held(entry.expected.into()),
    });
    Ok(cases.collect())
}

/// Reads every case. Other text is skipped unless it looks like part of a case.
pub fn parse(text: &str, signature: &Signature) -> Result<Vec<Entry>, Fault> {
    let mut reader = Reader::new(text);
    let mut entries: Vec<Entry> = Vec::new();
    let (mut line, mut counted) = (1, 0);
    loop {
        reader.skip_space();
        if reader.rest().is_empty() {
            break;
        } else if let Some(label) = header(reader.line()) {
            line += line_of(&text[counted..], reader.offset() - counted) - 1;
            counted = reader.offset();
            let (input, expected) = body(&mut reader, label, signature)?;
            entries.push(Entry { label: label.to_string(), line, input, expected });
        } else if hides_a_case(reader.line()) {
            let what = match entries.last() {
                Some(entry) => format!("a second `Returns:` in case `{}`", entry.label),
                None => "`Returns:` before the first case".to_string(),
            };
            return Err(
                reader.fault(what + "; each case needs a header such as `0)` on its own line")
            );
        }
        reader.skip_line();
    }
    if entries.is_empty() {
        return Err(Reader::new(text).fault("no cases; a case starts with a line such as `0)`"));
    }
    Ok(entries)
}

/// The input and the expected answer of the case whose header the reader is at.
fn body(
    reader: &mut Reader,
    label: &str,
    signature: &Signature,
) -> Result<(String, String), Fault> {
    let start = reader.clone();
    let count = signature.params.len();
    let has_ended = |reader: &Reader| reader.rest().is_empty() || header(reader.line()).is_some();
    let within = |what: String| move |fault: Fault| Fault { cause: what + &fault.cause, ..fault };
    reader.skip_line();

    let mut input = String::new();
    for (index, param) in signature.params.iter().enumerate() {
        reader.skip_space();
        if has_ended(reader) || returns_label(reader.rest()).is_some() {
            let cause = format!("case `{label}` has {index} of the method's {count} arguments");
            return Err(start.fault(cause));
        }
        let value = reader.value(param).map_err(within(format!("argument {}: ", index + 1)))?;
        // A comma may end the line; anywhere else it could be a decimal or thousands mark.
        if reader.line().trim_end_matches(is_space) == "," {
            reader.skip_line();
        }
        let _ = writeln!(input, "{value}");
    }

    reader.skip_space();
    match returns_label(reader.rest()) {
        Some(length) => reader.advance(length),
        None if has_ended(reader) => {
            return Err(start.fault(format!("case `{label}` has no `Returns:` line")));
        }
        None => return Err(reader.expected(format!("`Returns:` after {count} argument(s)"))),
    }
    let expected = reader.value(&signature.returns).map_err(within("`Returns:` ".to_string()))?;
    match reader.line().trim_start_matches(is_space).chars().next() {
        None | Some('#') => Ok((input, expected.to_string())),
        Some(_) => Err(reader.expected("the end of the line after the answer")),
    }
}

fn is_label(text: &str) -> bool {
    text.starts_with(char::is_alphanumeric)
        && text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c))
}

fn header(line: &str) -> Option<&str> {
    line.trim_matches(is_space).strip_suffix(')').filter(|label| is_label(label))
}

/// The length of `Returns:` at the start of `text`.
fn returns_label(text: &str) -> Option<usize> {
    let rest = text.get(.."returns".len()).filter(|word| word.eq_ignore_ascii_case("returns"));
    let rest = text[rest?.len()..].trim_start_matches(is_space).strip_prefix([':', '：'])?;
    Some(text.len() - rest.len())
}

/// Whether skipping this line as an explanation could drop a case: `| Returns: 5 |`, or a whole
/// case on one line.
fn hides_a_case(line: &str) -> bool {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_label = line.split_once(')').filter(|(label, _)| is_label(label));
    returns_label(line).is_some()
        || after_label.is_some_and(|(_, rest)| rest.to_lowercase().contains("returns:"))
}

//! Tells an explanation from a case that has lost its form, which must not be skipped as one.

use super::labels::{is_label, returns_label};
use text::literal::{is_space, Reader, Signature, Type};

/// What people write between the arguments and the answer, besides `Returns:`.
const ANSWER_MARKS: [&str; 8] =
    ["returns", "return", "output", "answer", "expected", "=>", "->", "="];

/// Whether the text from this line on is a case, or the remains of one.
pub(super) fn starts_a_case(reader: &Reader, signature: &Signature) -> bool {
    let line = reader.line();
    let words = line.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_label = words.split_once(')').filter(|(label, _)| is_label(label));
    if returns_label(words).is_some()
        || after_label.is_some_and(|(_, rest)| rest.to_lowercase().contains("returns:"))
        || ends_in_an_answer(line, signature)
    {
        return true;
    }
    // The arguments start the line, or follow a label such as `1.` or `Example 2:`.
    let label_ends = line.match_indices([')', '.', ':', '(', '|']).take(2).map(|(at, _)| at + 1);
    std::iter::once(0).chain(label_ends).any(|start| {
        let mut reader = reader.clone();
        reader.advance(start);
        reads_as_a_case(reader, signature)
    })
}

/// `Returns 1` alone, or `Returns: 1` straight after a literal.
fn ends_in_an_answer(line: &str, signature: &Signature) -> bool {
    let Some(start) = line.to_ascii_lowercase().rfind("returns") else { return false };
    let before = line[..start].trim_end_matches(is_space);
    let mut reader = Reader::new(&line[start..]);
    let is_placed = before.is_empty() && line[start..].starts_with('R')
        || returns_label(reader.rest()).is_some() && !before.ends_with(char::is_alphabetic);
    is_placed && takes_an_answer(&mut reader, signature)
}

fn reads_as_a_case(mut reader: Reader, signature: &Signature) -> bool {
    if reader.line().trim_matches(is_space).is_empty() {
        return false;
    }
    for param in &signature.params {
        if reader.value(param).is_err() {
            return false;
        }
        reader.eat(&[',', ')']);
    }
    // A number or one array is what explanations are made of, so it needs an answer to be a case.
    let is_bracketed = |param: &Type| matches!(param, Type::Array(_) | Type::Text);
    let is_unmistakable = signature.params.len() > 1 && signature.params.iter().any(is_bracketed);
    let is_prose = reader.line().trim_start_matches(is_space).starts_with(char::is_alphabetic);
    reader.skip_space();
    let is_marked = !reader.rest().starts_with('=') || signature.params.len() > 1;
    is_marked && takes_an_answer(&mut reader, signature) || is_unmistakable && !is_prose
}

/// Takes a mark and a value of the method's type, if they are all that is left of a line.
fn takes_an_answer(reader: &mut Reader, signature: &Signature) -> bool {
    let starts_with = |mark: &&str| {
        reader.rest().get(..mark.len()).is_some_and(|it| it.eq_ignore_ascii_case(mark))
    };
    let Some(mark) = ANSWER_MARKS.into_iter().find(starts_with) else { return false };
    reader.advance(mark.len());
    reader.skip_space();
    reader.eat(&[':', '：']);
    reader.value(&signature.returns).is_ok()
        && reader.line().trim_matches(|c| is_space(c) || c == '|').is_empty()
}

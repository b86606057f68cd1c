//! A statement's Examples section. An example is taken whole or named as left out.

use super::plain::quoted;
use super::regex;
use crate::new::draft::{Example, Method};
use std::collections::BTreeMap;
use text::literal::{is_space, Fault, Reader, Type, Value};

/// The whole examples in the text after the definition, and notes on the rest. The text numbers its
/// first example `first`.
pub fn read(text: &str, method: &Method, first: usize) -> (Vec<Example>, Vec<String>) {
    let heading = regex!(r"(?im)^\W*?Examples?:?[ \t]*$").find(text);
    let mut reader = Reader::wrapped(&text[heading.map_or(0, |heading| heading.end())..]);
    let (mut examples, mut notes, mut left_out) =
        (Vec::<Example>::new(), Vec::new(), BTreeMap::new());
    // The lowest number that the next example can have, and the number that it should have.
    let (mut lowest, mut due) = (first, first);
    while !reader.rest().is_empty() {
        let header = regex!(r"^\s*(\d{1,3})\)(\s*$)?").captures(reader.line());
        let header = header.and_then(|found| {
            Some((found[1].parse().ok()?, found[0].len(), found.get(2).is_some()))
        });
        let mut body = reader.clone();
        body.advance(header.map_or(0, |(_, length, _)| length));
        match header.map(|(number, _, alone)| (number, alone, example(&mut body, method))) {
            Some((number, _, Ok((args, expected)))) if number >= lowest => {
                for missing in due..number {
                    left_out.insert(missing, "it is not there".to_string());
                }
                left_out.remove(&number);
                if has_doubtful_wrap(&reader.rest()[..body.offset() - reader.offset()]) {
                    notes.push(format!("example {number} has a string that runs over a line end; it is joined with no space, so check it"));
                }
                examples.push(Example { number: number - first, args, expected });
                (reader, lowest, due) = (body, number + 1, number + 1);
            }
            Some((number, _, Ok(_))) => {
                notes.push(format!("an example numbered {number} is out of order, and is left out"))
            }
            // An explanation may have a numbered list, but not one that carries on the count.
            Some((number, true, Err(fault))) if (lowest..=due).contains(&number) => {
                left_out.insert(number, fault.cause);
                due = due.max(number + 1);
            }
            None if due == lowest && result(&mut body, &method.returns).is_ok() => {
                notes.push(format!(
                    "a `Returns:` before example {due} has no number above it, and is left out"
                ));
            }
            _ => {}
        }
        reader.skip_line();
    }
    notes.dedup();
    notes.extend(
        left_out.iter().map(|(number, why)| format!("example {number} is left out: {why}")),
    );
    (examples, notes)
}

fn example(reader: &mut Reader, method: &Method) -> Result<(Vec<Value>, Value), Fault> {
    let mut args = Vec::new();
    for (name, of) in &method.params {
        reader.skip_space_before(of);
        if reader.rest().is_empty() || reader.rest().starts_with("Returns") {
            return Err(reader.fault(format!("it has no value for `{name}`")));
        }
        args.push(
            literal(reader, of)
                .map_err(|fault| reader.fault(format!("`{name}`: {}", fault.cause)))?,
        );
        reader.eat(&[',']);
    }
    reader.skip_space();
    Ok((args, result(reader, &method.returns)?))
}

fn result(reader: &mut Reader, of: &Type) -> Result<Value, Fault> {
    let label = regex!(r"(?i)^\s*Returns\b\s*:?").find(reader.line());
    reader.advance(label.ok_or_else(|| reader.expected("`Returns:`"))?.end());
    let value = literal(reader, of)?;
    // A comment or docstring may end right here.
    match reader.line().trim_matches(is_space) {
        "" | "*/" | r#"""""# | "'''" => Ok(value),
        _ => Err(reader.expected("the end of the line")),
    }
}

/// A literal, without the stray characters that TopCoder let authors type after an array.
fn literal(reader: &mut Reader, of: &Type) -> Result<Value, Fault> {
    let value = reader.value(of)?;
    let rest = reader.line().trim_end_matches(is_space);
    let is_stray = rest.chars().count() == 1
        || !rest.contains(|c: char| c.is_alphanumeric() || "{[\"'".contains(c));
    if matches!(of, Type::Array(_)) && is_stray {
        reader.advance(rest.len());
    }
    Ok(value)
}

/// Whether a line ends inside a string with no space on either side. FileEdit keeps the space at
/// which it wraps, but an editor may have trimmed it since.
fn has_doubtful_wrap(example: &str) -> bool {
    quoted(example).any(|literal| regex!(r"[^ ]\n[^ ]").is_match(literal.as_str()))
}

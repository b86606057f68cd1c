//! Whether an answer matches the expected one, and where it first does not.

mod difference;
mod order;

pub use difference::Difference;
pub use order::AnyOrder;

use crate::literal::{Notation, Value};
use crate::{clip, line_of};
use difference::{around, CUT};

/// How lenient a comparison is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rules {
    /// Unset, a class's doubles get TopCoder's and printed numbers none.
    pub tolerance: Option<f64>,
    /// An absolute error that a class's doubles may have, whatever the tolerance.
    pub float_error: f64,
    pub ignore_case: bool,
    pub any_order: AnyOrder,
    pub lines: Lines,
}

/// What line breaks count for, from the most lenient to the strictest. Those at the end never count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Lines {
    #[default]
    Ignored,
    /// Each line must have the same words, but blank lines are passed over.
    NotBlank,
    All,
}

const TOPCODER_TOLERANCE: f64 = 1e-9;
/// An array that is longer than this when written out is shown an element to a line.
const LONG_ARRAY: usize = 100;
/// How many bytes of a token are shown before the place that differs, and how many characters in all.
const TOKEN_LEAD: usize = 20;
const TOKEN_WIDTH: usize = 40;

/// TopCoder's rule: within the tolerance, absolute or relative to the expected value.
pub fn close(expected: f64, actual: f64, tolerance: f64) -> bool {
    if expected.is_finite() {
        (expected - actual).abs() <= tolerance * expected.abs().max(1.0)
    } else {
        expected == actual || expected.is_nan() && actual.is_nan()
    }
}

fn same_value(expected: &Value, actual: &Value, rules: Rules) -> bool {
    match (expected, actual) {
        (Value::Double(expected), Value::Double(actual)) => {
            close(*expected, *actual, rules.tolerance.unwrap_or(TOPCODER_TOLERANCE))
                || (expected - actual).abs() <= rules.float_error
        }
        (Value::Array(expected), Value::Array(actual)) => {
            expected.len() == actual.len()
                && expected.iter().zip(actual).all(|(e, a)| same_value(e, a, rules))
        }
        (Value::Text(_) | Value::Char(_), _) if rules.ignore_case => {
            expected.to_string().to_lowercase() == actual.to_string().to_lowercase()
        }
        _ => expected == actual,
    }
}

/// Compares a class's answers, and shows a difference in `notation`.
pub fn values(
    expected: Value,
    actual: Value,
    rules: Rules,
    notation: Notation,
) -> Option<Difference> {
    let [expected, actual] = &[expected, actual].map(|answer| rules.any_order.sorted(answer));
    if same_value(expected, actual, rules) {
        return None;
    }
    let mut notes = Vec::new();
    if rules.any_order != AnyOrder::None {
        notes.push("they differ even when both are sorted".to_string());
    }
    let (mut left, mut right) = (notation.spell(expected), notation.spell(actual));
    if let (Value::Array(expected), Value::Array(actual)) = (expected, actual) {
        if left.len().max(right.len()) > LONG_ARRAY {
            let pairs = expected.iter().zip(actual);
            let index = pairs.take_while(|(e, a)| same_value(e, a, rules)).count();
            let lengths = format!("{} elements expected, {} given", expected.len(), actual.len());
            let near = |items: &[Value]| {
                let near = items.iter().enumerate().take(index + 3).skip(index.saturating_sub(2));
                let lines = near.map(|(at, item)| format!("[{at}] {}\n", notation.spell(item)));
                String::from_iter(lines) + if items.len() > index + 3 { CUT } else { "" }
            };
            notes.push(format!("first difference at element {index}; {lengths}"));
            (left, right) = (near(expected), near(actual));
        }
    }
    Some(Difference::of_texts(notes.join("; "), &left, &right))
}

fn same_token(expected: &[u8], actual: &[u8], rules: Rules) -> bool {
    if expected == actual {
        return true;
    }
    let (Ok(expected), Ok(actual)) = (str::from_utf8(expected), str::from_utf8(actual)) else {
        return false;
    };
    match (rules.tolerance, expected.parse::<f64>(), actual.parse()) {
        // With no tolerance to blur them, whole numbers must not be rounded to doubles either.
        (Some(0.0), ..) if is_whole(expected) && is_whole(actual) => {
            expected.parse::<i128>().is_ok_and(|number| actual.parse() == Ok(number))
        }
        (Some(tolerance), Ok(number), Ok(actual)) if number.is_finite() => {
            close(number, actual, tolerance)
        }
        _ => rules.ignore_case && expected.to_lowercase() == actual.to_lowercase(),
    }
}

fn is_whole(token: &str) -> bool {
    token.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'-' | b'+'))
}

/// Whether two printed answers differ in the value of a whole number, which is no rounding error.
pub fn differ_in_whole_numbers(expected: &[u8], actual: &[u8]) -> bool {
    let exact = Rules { tolerance: Some(0.0), ..Rules::default() };
    split(expected).zip(split(actual)).any(|(wanted, given)| {
        let both = [wanted, given].iter().all(|token| str::from_utf8(token).is_ok_and(is_whole));
        both && !same_token(wanted, given, exact)
    })
}

/// Compares printed answers token by token.
pub fn tokens(expected: &[u8], actual: &[u8], rules: Rules) -> Option<Difference> {
    let (mut left, mut right) = (pieces(expected, rules), pieces(actual, rules));
    let (wanted, given) = loop {
        match (left.next(), right.next()) {
            (None, None) => return None,
            (Some(wanted), Some(given)) if same_token(wanted, given, rules) => {}
            unequal => break unequal,
        }
    };
    let pairs = wanted.unwrap_or(&[]).iter().zip(given.unwrap_or(&[]));
    let shared = pairs.take_while(|(wanted, given)| wanted == given).count();
    let describe = |text: &[u8], token: Option<&[u8]>| {
        let Some(token) = token else {
            return ("the end of the output".to_string(), text.trim_ascii_end().len());
        };
        let offset = token.as_ptr() as usize - text.as_ptr() as usize;
        (quoted(token, shared), offset + shared)
    };
    let ((wanted, left), (given, right)) = (describe(expected, wanted), describe(actual, given));
    Some(Difference {
        note: format!("output line {}: expected {wanted}, found {given}", line_of(actual, right)),
        expected: around(expected, left),
        actual: around(actual, right),
    })
}

/// A token, cut to show the byte at `differs_at`.
fn quoted(token: &[u8], differs_at: usize) -> String {
    if token == b"\n" {
        return "the end of the line".to_string();
    }
    let start = difference::character_start(token, differs_at.saturating_sub(TOKEN_LEAD));
    let enough = &token[start..token.len().min(start + 4 * (TOKEN_WIDTH + 1))];
    let lead = if start > 0 { "…" } else { "" };
    format!("`{lead}{}`", clip(&String::from_utf8_lossy(enough), TOKEN_WIDTH))
}

/// The tokens, with each line end as one more where lines are compared.
fn pieces(text: &[u8], rules: Rules) -> impl Iterator<Item = &[u8]> {
    let lines = text.trim_ascii_end().split_inclusive(|&byte| byte == b'\n');
    lines.flat_map(move |line| {
        let counts = line.ends_with(b"\n")
            && match rules.lines {
                Lines::Ignored => false,
                Lines::NotBlank => split(line).next().is_some(),
                Lines::All => true,
            };
        split(line).chain(counts.then(|| &line[line.len() - 1..]))
    })
}

pub fn split(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    const VERTICAL_TAB: u8 = 0x0B;
    let is_gap = |byte: &u8| byte.is_ascii_whitespace() || *byte == VERTICAL_TAB;
    text.split(is_gap).filter(|token| !token.is_empty())
}
